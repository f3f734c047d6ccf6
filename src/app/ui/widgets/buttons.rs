//! Buttons and other controls that can be pressed.

use bevy_egui::egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, accesskit, vec2,
};

use super::{
    action::{Action, ButtonStyle},
    text::{FittedText, text_width},
};
use crate::app::{
    screen::{Press, read_press},
    theme::{self, CORNER_RADIUS, FOCUS_WIDTH, HasPalette, MIN_TOUCH_SIZE},
    ui::view::View,
};

const LABEL_SIZE: f32 = 15.0;
/// The space at each side of a label, in a button that is as wide as it would like to be.
pub(super) const LABEL_PADDING: f32 = 10.0;

/// Makes `rect` clickable, paints its highlight and focus ring, and names it for screen readers.
/// Returns whether it was pressed.
pub fn pressable(ui: &mut Ui, id: Id, rect: Rect, name: &str) -> bool {
    let info = || WidgetInfo::labeled(WidgetType::Button, true, name);
    read_press(&add_control(ui, id, rect, Color32::TRANSPARENT, info), ()).is_some()
}

fn add_control(
    ui: &Ui,
    id: Id,
    rect: Rect,
    fill: Color32,
    info: impl Fn() -> WidgetInfo,
) -> Response {
    let palette = ui.palette();
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(info);
    // A screen reader on a phone presses a control without focusing it first.
    if ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
        response.request_focus();
    }
    let hover_fill = if fill == palette.primary {
        fill.lerp_to_gamma(Color32::WHITE, 0.2)
    } else {
        palette.button_highlight
    };
    paint_background(ui, &response, if response.hovered() { hover_fill } else { fill });
    response
}

fn paint_background(ui: &Ui, response: &Response, fill: Color32) {
    let palette = ui.palette();
    ui.painter().rect_filled(response.rect, CORNER_RADIUS, fill);
    if response.has_focus() {
        // The inner ring keeps the outer one visible on an amber button.
        outline(ui, response.rect, Stroke::new(2.0 * FOCUS_WIDTH, palette.background));
        outline(ui, response.rect, Stroke::new(FOCUS_WIDTH, palette.text));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

fn outline(ui: &Ui, rect: Rect, stroke: Stroke) {
    ui.painter().rect_stroke(rect, CORNER_RADIUS, stroke, StrokeKind::Inside);
}

pub fn button(ui: &mut Ui, view: &View, id: Id, rect: Rect, action: &Action) {
    let label = add_button(ui, view, id, rect, action, LABEL_SIZE);
    if let ButtonStyle::Switch { is_on } = action.style {
        let track = paint_switch(ui, rect, is_on);
        label.left(ui, rect.with_min_x(rect.left() + LABEL_PADDING).with_max_x(track.left() - 4.0));
    } else if let Some(icon) = action.icon {
        icon.paint(ui, rect.center(), label.colour);
    } else {
        let margin = if rect.width() < 76.0 { 3.0 } else { 6.0 };
        label.centre(ui, rect.shrink2(vec2(margin, 1.0)));
    }
}

/// A button with its label along the bottom. Returns the space above the label, in which the caller
/// paints a picture, and the label's colour.
pub fn picture_button(
    ui: &mut Ui,
    view: &View,
    id: Id,
    rect: Rect,
    action: &Action,
) -> (Rect, Color32) {
    let is_tall = rect.height() > 1.5 * theme::button_height(ui);
    let (size, margin) = match (is_tall, rect.width() > 54.0) {
        (true, true) => (13.0, 4.0),
        (true, false) => (11.0, 4.0),
        (false, _) => (11.0, 2.0),
    };
    let label = add_button(ui, view, id, rect, action, size);
    let colour = label.colour;
    let inside = rect.shrink2(vec2(3.0, margin));
    let (picture, label_rect) =
        inside.split_top_bottom_at_y(inside.bottom() - theme::scaled(ui, size) - 4.0);
    label.centre(ui, label_rect);
    (picture, colour)
}

/// The width at which a button shows its label on one line, at full size.
pub fn natural_width(ui: &Ui, view: &View, action: &Action) -> f32 {
    match action.icon {
        Some(_) => MIN_TOUCH_SIZE,
        None => {
            let font = theme::bold(theme::scaled(ui, LABEL_SIZE));
            let label_width = text_width(ui, view.translate(action.label.clone()), font);
            (label_width + 2.0 * LABEL_PADDING).max(MIN_TOUCH_SIZE)
        }
    }
}

/// Adds everything of a button except its label, which is returned for the caller to place.
fn add_button(ui: &Ui, view: &View, id: Id, rect: Rect, action: &Action, size: f32) -> FittedText {
    let palette = ui.palette();
    let label = view.translate(action.label.clone());
    if !action.is_enabled {
        // A disabled button can still have the focus, so that Enter cannot fall through to the
        // board.
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, false, &label));
        paint_background(ui, &response, Color32::TRANSPARENT);
        if !response.has_focus() {
            outline(ui, rect, Stroke::new(1.0, palette.button_highlight));
        }
        // Disabled text must stay readable, but a disabled icon can be faded further.
        let fading = if action.icon.is_some() { 0.5 } else { 0.0 };
        return FittedText::regular(
            label,
            size,
            palette.muted.lerp_to_gamma(palette.background, fading),
        );
    }

    let is_chosen = matches!(
        action.style,
        ButtonStyle::Choice { is_on: true } | ButtonStyle::QuietChoice { is_on: true }
    );
    let (fill, text_colour, is_bold) = match action.style {
        _ if is_chosen => (palette.tint(palette.selected), palette.selected, true),
        ButtonStyle::Primary => (palette.primary, palette.on_primary, true),
        ButtonStyle::Tab { is_open: true } => (palette.button, palette.text, true),
        ButtonStyle::Quiet | ButtonStyle::Tab { is_open: false } => {
            (Color32::TRANSPARENT, palette.muted, false)
        }
        ButtonStyle::QuietChoice { .. } => (Color32::TRANSPARENT, palette.text, false),
        ButtonStyle::Plain | ButtonStyle::Choice { .. } | ButtonStyle::Switch { .. } => {
            (palette.button, palette.text, false)
        }
    };
    let name =
        action.spoken_name.clone().map_or_else(|| label.clone(), |name| view.translate(name));
    let response = add_control(ui, id, rect, fill, || WidgetInfo {
        selected: action.is_selected(),
        ..WidgetInfo::labeled(WidgetType::Button, true, &name)
    });
    ui.ctx().accesskit_node_builder(id, |node| {
        if let Some(group) = action.group {
            node.set_description(view.translate(group));
        }
        if matches!(action.style, ButtonStyle::Switch { .. }) {
            node.set_role(accesskit::Role::Switch);
        }
    });
    if is_chosen && !response.has_focus() {
        outline(ui, rect, Stroke::new(1.5, palette.selected));
    }

    let is_pressed = match read_press(&response, &name) {
        Some(Press::Single) => true,
        Some(Press::Repeat) => action.may_repeat(),
        None => false,
    };
    if is_pressed {
        view.send(action.request.clone());
        // With no control in focus, the arrow keys and Enter go to the board.
        if action.leads_to_board() {
            response.surrender_focus();
            super::dialog_focus::forget_opener(ui.ctx());
        }
    }
    FittedText::regular(label, size, text_colour).bold_if(is_bold)
}

/// Paints a switch at the right end of `button`, and returns its track.
fn paint_switch(ui: &Ui, button: Rect, is_on: bool) -> Rect {
    const TRACK: Vec2 = vec2(34.0, 20.0);
    let palette = ui.palette();
    let centre = button.right_center() - vec2(LABEL_PADDING + TRACK.x / 2.0, 0.0);
    let track = Rect::from_center_size(centre, TRACK);
    let radius = TRACK.y / 2.0;
    let travel = vec2(TRACK.x / 2.0 - radius, 0.0);
    if is_on {
        ui.painter().rect_filled(track, radius, palette.selected);
        ui.painter().circle_filled(centre + travel, radius - 3.0, palette.card);
    } else {
        ui.painter().rect_stroke(
            track,
            radius,
            Stroke::new(1.5, palette.muted),
            StrokeKind::Inside,
        );
        ui.painter().circle_filled(centre - travel, radius - 5.0, palette.muted);
    }
    track
}
