//! Arrangements of buttons: in rows, beside a text, and on both sides of a number.

use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};

use super::{
    action::Action,
    buttons::{LABEL_PADDING, button, natural_width, pressable},
    containers::grid,
    text::FittedText,
};
use crate::{
    app::{
        model::Request,
        theme::{self, CORNER_RADIUS, GAP, HasPalette, MIN_TOUCH_SIZE},
        ui::view::View,
    },
    text::{MessageId, phrase},
};

/// Buttons of one size, in rows of at most `columns`. Larger text gets fewer columns.
pub fn actions(ui: &mut Ui, view: &View, actions: &[Action], columns: usize) {
    let mut columns = columns;
    if theme::scaled(ui, 1.0) > 1.1 {
        let widths = actions.iter().map(|action| natural_width(ui, view, action));
        let widest = widths.fold(MIN_TOUCH_SIZE, f32::max) - LABEL_PADDING;
        columns = columns.min(((ui.available_width() + GAP) / (widest + GAP)) as usize);
    }
    row_of_actions(ui, view, actions, columns);
}

/// Like [`actions`], with exactly this many columns. A label that is too long wraps or shrinks.
pub fn row_of_actions(ui: &mut Ui, view: &View, actions: &[Action], columns: usize) {
    let cells = grid(ui, actions.len(), columns, theme::button_height(ui));
    for (action, (id, rect)) in actions.iter().zip(cells) {
        button(ui, view, id, rect, action);
    }
}

/// Like [`actions`], for the options of one choice. A screen reader says `group` with each option.
pub fn options(
    ui: &mut Ui,
    view: &View,
    group: MessageId,
    options: impl IntoIterator<Item = Action>,
    columns: usize,
) {
    let options: Vec<Action> = options.into_iter().map(|option| option.in_group(group)).collect();
    actions(ui, view, &options, columns);
}

/// Shows `content` with a button, if there is one: at its upper right, or beneath it in a narrow card.
pub fn with_button(
    ui: &mut Ui,
    view: &View,
    action: Option<Action>,
    content: impl FnOnce(&mut Ui),
) {
    /// This lets a banner with two buttons stay in one row on a phone that is held sideways.
    const MIN_CONTENT_WIDTH: f32 = 90.0;
    let Some(action) = action else { return content(ui) };
    let width = natural_width(ui, view, &action);
    let height = theme::button_height(ui);
    let area = ui.available_rect_before_wrap();
    if area.width() - width < theme::scaled(ui, MIN_CONTENT_WIDTH) {
        content(ui);
        return actions(ui, view, &[action], 1);
    }
    let rect = Rect::from_min_size(area.right_top() - vec2(width, 0.0), vec2(width, height));
    ui.scope_builder(UiBuilder::new().max_rect(area.with_max_x(rect.left() - GAP)), |ui| {
        ui.set_min_height(height);
        content(ui);
    });
    button(ui, view, ui.next_auto_id().with("beside"), rect, &action);
}

/// Shows a label and a value between a minus and a plus button. A button whose request is `None` is
/// disabled.
pub fn stepper(
    ui: &mut Ui,
    view: &View,
    label: MessageId,
    value: String,
    [less, more]: [Option<Request>; 2],
) {
    const VALUE_WIDTH: f32 = 52.0;
    let palette = ui.palette();
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui)));
    let (row, more_rect) = row.split_left_right_at_x(row.right() - MIN_TOUCH_SIZE);
    let (row, value_rect) = row.split_left_right_at_x(row.right() - theme::scaled(ui, VALUE_WIDTH));
    let (row, less_rect) = row.split_left_right_at_x(row.right() - MIN_TOUCH_SIZE);
    FittedText::regular(view.translate(label), 15.0, palette.text)
        .left(ui, row.with_max_x(row.right() - GAP));
    FittedText::bold(value.clone(), 16.0, palette.text).centre(ui, value_rect);

    for (request, rect, sign, name) in
        [(less, less_rect, "−", MessageId::StepLess), (more, more_rect, "+", MessageId::StepMore)]
    {
        let name = view.translate(phrase(name).nest("label", label).with("value", &value));
        let (fill, text_colour) = match request {
            Some(_) => (palette.button, palette.text),
            None => (palette.card, palette.muted),
        };
        ui.painter().rect_filled(rect, CORNER_RADIUS, fill);
        if pressable(ui, id.with(sign), rect, &name)
            && let Some(request) = request
        {
            view.send(request);
        }
        FittedText::bold(sign.into(), 20.0, text_colour).centre(ui, rect);
    }
}
