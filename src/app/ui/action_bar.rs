//! The one row of buttons beneath the cards. Whatever does not belong in it, or does not fit, is in
//! the "More" dialog.

use std::time::Duration;

use super::{
    prelude::*,
    widgets::{ButtonStyle, Placement},
};
use crate::app::screen::shown_seconds;

/// A button with a label grows to fill the bar, but by no more than this.
const MAX_GROWTH: f32 = 110.0;
/// How much of its padding a button can do without.
const SPARED_PADDING: f32 = 6.0;
/// The main button's label may take two lines, if the button stays this wide.
const WRAPPED_WIDTH: f32 = 84.0;

/// Shows the bar, and returns the actions that are left for the "More" dialog.
pub fn show(ui: &mut Ui, view: &View, actions: Vec<Action>) -> Vec<Action> {
    let area = ui.max_rect();
    let (mut overflow, in_bar): (Vec<_>, Vec<_>) =
        actions.into_iter().partition(|action| action.placement == Placement::MoreDialog);
    let mut row: Vec<(Action, f32)> = in_bar
        .into_iter()
        .map(|action| {
            let width = widgets::natural_width(ui, view, &action);
            (action, width)
        })
        .collect();
    // "More" always has the move list to offer, except in an exercise.
    let can_give_way = row.iter().any(|(action, _)| action.placement == Placement::BarIfRoom);
    let will_overflow = can_give_way && least_width(&row) > area.width();
    if view.stage.exercise().is_none() || !overflow.is_empty() || will_overflow {
        let more = Action::new(MessageId::More, Dialog::More);
        row.push((more.icon(Icon::More), MIN_TOUCH_SIZE));
    }
    while least_width(&row) > area.width()
        && let Some(last) =
            row.iter().rposition(|(action, _)| action.placement == Placement::BarIfRoom)
    {
        overflow.insert(0, row.remove(last).0);
    }
    // Any button but the main one goes too, rather than have a word broken.
    let can_go =
        |(action, _): &(Action, f32)| action.icon.is_none() && action.style != ButtonStyle::Primary;
    while row.iter().map(|(action, _)| tightest_width(ui, view, action) + GAP).sum::<f32>() - GAP
        > area.width()
        && row.last().is_some_and(|(last, _)| last.label.message_id() == MessageId::More)
        && let Some(last) = row.iter().rposition(can_go)
    {
        overflow.insert(0, row.remove(last).0);
    }
    stretch_labelled_buttons(&mut row, area.width());

    let mut left = area.center().x - total_width(&row) / 2.0;
    for (action, width) in &row {
        let rect = Rect::from_min_size((left, area.top()).into(), vec2(*width, area.height()));
        // The id follows the label, so that Enter never presses a button that has taken the place
        // of the one that had the focus.
        let id = Id::new(("action", view.translate(action.label.clone())));
        let id = action.guard.map_or(id, |guard| id.with(guard.number));
        if action.guard.is_some_and(|guard| has_just_appeared(ui, id, guard.disabled_for)) {
            widgets::button(ui, view, id, rect, &action.clone().enabled(false));
        } else {
            widgets::button(ui, view, id, rect, action);
        }
        left += width + GAP;
    }
    overflow.into_iter().map(Action::without_icon).collect()
}

/// Whether the button is so new that a press on it was probably meant for the one that it replaced.
fn has_just_appeared(ui: &Ui, id: Id, within: Duration) -> bool {
    let now = shown_seconds(ui.ctx());
    let key = id.with("appeared at");
    if widgets::was_missing_last_frame(ui, id) {
        ui.data_mut(|data| data.insert_temp(key, now));
    }
    let is_new = ui
        .data(|data| data.get_temp::<f64>(key))
        .is_some_and(|then| now - then < within.as_secs_f64());
    if is_new {
        ui.ctx().request_repaint();
    }
    is_new
}

fn total_width(row: &[(Action, f32)]) -> f32 {
    row.iter().map(|(_, width)| width + GAP).sum::<f32>() - GAP
}

/// The width of the row once its labels have given up their padding, and the main button's has wrapped.
fn least_width(row: &[(Action, f32)]) -> f32 {
    let spared = |(action, width): &(Action, f32)| match action.style {
        _ if action.icon.is_some() => 0.0,
        ButtonStyle::Primary => (width - WRAPPED_WIDTH).clamp(SPARED_PADDING, width / 3.0),
        _ => SPARED_PADDING,
    };
    total_width(row) - row.iter().map(spared).sum::<f32>()
}

/// The width at which a button still holds its longest word, in small letters.
fn tightest_width(ui: &Ui, view: &View, action: &Action) -> f32 {
    let label =
        if action.icon.is_some() { String::new() } else { view.translate(action.label.clone()) };
    let width_of =
        |word: &str| widgets::text_width(ui, word.into(), theme::bold(10.0)) + SPARED_PADDING;
    widgets::unbreakable_words(&label).map(width_of).fold(MIN_TOUCH_SIZE, f32::max)
}

/// Shares out any spare width evenly. If there is too little, the widest buttons give up the most,
/// because their labels can wrap.
fn stretch_labelled_buttons(row: &mut [(Action, f32)], available: f32) {
    let spare = available - total_width(row);
    let mut widths: Vec<&mut f32> = row
        .iter_mut()
        .filter(|(action, _)| action.icon.is_none())
        .map(|(_, width)| width)
        .collect();
    let growth = (spare / widths.len() as f32).min(MAX_GROWTH);
    let above_minimum: f32 = widths.iter().map(|width| **width - MIN_TOUCH_SIZE).sum();
    let share_lost = (-spare / above_minimum.max(1.0)).min(1.0);
    for width in &mut widths {
        **width += if spare >= 0.0 { growth } else { -share_lost * (**width - MIN_TOUCH_SIZE) };
    }
}
