//! The list of moves. Pressing a move shows the position after it.

use bevy_egui::egui::{Color32, Id, Rect, ScrollArea, Ui, vec2};

use super::{
    view::View,
    widgets::{self, FittedText},
};
use crate::{
    app::{
        model::HistoryRequest,
        theme::{self, MIN_TOUCH_SIZE},
    },
    coach::grade::Grade,
    rules::{Side, Timeline},
    text::{MessageId, phrase},
};

const PADDING: f32 = 6.0;
const NUMBER_WIDTH: f32 = 28.0;
const MIN_MOVE_WIDTH: f32 = 52.0;

/// Shows the list on a card that fills `ui`, if at least one row fits.
pub fn card(ui: &mut Ui, view: &View) {
    let inside = ui.max_rect().shrink(PADDING);
    if inside.height() >= MIN_TOUCH_SIZE && inside.width() >= NUMBER_WIDTH + 2.0 * MIN_MOVE_WIDTH {
        ui.painter().rect_filled(ui.max_rect(), theme::CORNER_RADIUS, view.palette.card);
        widgets::within(ui, "move list", inside, |ui| {
            let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            area.show(ui, |ui| show(ui, view));
        });
    }
}

/// Shows the list without a card, and scrolls the enclosing area to keep the current move visible.
pub fn show(ui: &mut Ui, view: &View) {
    let Some(timeline) = view.stage.timeline() else { return };
    let is_over = view.stage.on_board().is_some_and(|game| game.final_result().is_some());
    // The order of the moves would give away the marks' ages.
    let is_hidden = view.stage.hides_age(&view.preferences) && !is_over;
    if is_hidden || timeline.whole().plies() == 0 {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), MIN_TOUCH_SIZE));
        let text =
            view.translate(if is_hidden { MessageId::MovesHidden } else { MessageId::MovesNone });
        FittedText::regular(text, 14.0, view.palette.muted).left(ui, rect.shrink2(vec2(10.0, 0.0)));
    } else {
        moves(ui, view, timeline);
    }
}

fn moves(ui: &mut Ui, view: &View, timeline: &Timeline) {
    let plies = timeline.whole().plies();
    let width = ui.available_width();
    let pairs_in_row = ((width / (NUMBER_WIDTH + 2.0 * MIN_MOVE_WIDTH)) as usize).max(1);
    let pair_width = width / pairs_in_row as f32;
    let move_width = (pair_width - NUMBER_WIDTH) / 2.0;
    let (id, all) =
        ui.allocate_space(vec2(width, plies.div_ceil(2 * pairs_in_row) as f32 * MIN_TOUCH_SIZE));
    let rect_of = |ply: usize| {
        let (row, column) = (ply / 2 / pairs_in_row, ply / 2 % pairs_in_row);
        let left = column as f32 * pair_width + NUMBER_WIDTH + (ply % 2) as f32 * move_width;
        Rect::from_min_size(
            all.min + vec2(left, row as f32 * MIN_TOUCH_SIZE),
            vec2(move_width, MIN_TOUCH_SIZE),
        )
    };
    for ply in 0..plies {
        let rect = rect_of(ply);
        if ply.is_multiple_of(2) {
            let margin = rect.with_min_x(rect.left() - NUMBER_WIDTH).with_max_x(rect.left() - 4.0);
            FittedText::regular((ply / 2 + 1).to_string(), 13.0, view.palette.muted)
                .right(ui, margin);
        }
        move_button(ui, view, id.with(ply), rect, timeline, ply);
    }
    widgets::scroll_into_view(
        ui,
        id,
        timeline.cursor(),
        rect_of(timeline.cursor().saturating_sub(1)),
    );
}

fn move_button(ui: &mut Ui, view: &View, id: Id, rect: Rect, timeline: &Timeline, ply: usize) {
    let palette = &view.palette;
    let cell = timeline.whole().moves()[ply];
    let is_current = ply + 1 == timeline.cursor();
    let name = phrase(MessageId::MoveName)
        .with("side", Side::after(ply))
        .count("number", ply / 2 + 1)
        .with("cell", cell);
    let fill = if is_current { palette.button } else { Color32::TRANSPARENT };
    if widgets::pressable(ui, id, rect, &view.translate(name), fill) {
        view.send(HistoryRequest::Jump(ply + 1));
    }

    let reviewed = view.coach.report.as_ref().and_then(|report| report.review.get(ply));
    let (annotation, text_colour) = match reviewed.map(|played| played.grade) {
        Some(grade @ (Grade::Blunder | Grade::MissedWin)) => ("??", palette.grade(grade)),
        Some(grade @ Grade::Mistake) => ("?", palette.grade(grade)),
        Some(grade @ Grade::Inaccuracy) => ("?!", palette.grade(grade)),
        _ if ply < timeline.cursor() => ("", palette.text),
        _ => ("", palette.muted),
    };
    FittedText::regular(format!("{cell}{annotation}"), 15.0, text_colour)
        .bold_if(is_current)
        .centre(ui, rect);
}
