//! Buttons and other controls that can be pressed.

use bevy_egui::egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    action::{Action, ButtonStyle},
    containers::grid,
    icons::Icon,
    pictures::tick,
    text::FittedText,
};
use crate::{
    app::{
        model::Request,
        screen::{Press, read_press},
        theme::{self, CORNER_RADIUS, FOCUS_WIDTH, GAP, HasPalette, MIN_TOUCH_SIZE},
        ui::view::View,
    },
    text::{MessageId, phrase},
};

/// Makes `rect` clickable, paints its background and focus ring, and names it for screen readers.
/// Returns whether it was pressed.
pub fn pressable(ui: &mut Ui, id: Id, rect: Rect, name: &str, fill: Color32) -> bool {
    let info = || WidgetInfo::labeled(WidgetType::Button, true, name);
    read_press(&add_control(ui, id, rect, fill, info), ()).is_some()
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
    let palette = ui.palette();
    let label = view.translate(action.label.clone());
    if !action.is_enabled {
        // A disabled button can still have the focus, so that Enter cannot fall through to the
        // board.
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, false, &label));
        paint_background(ui, &response, palette.background.lerp_to_gamma(palette.button, 0.45));
        // Disabled text must stay readable, but a disabled icon can be faded further.
        let faded = palette.muted.lerp_to_gamma(palette.background, 0.5);
        let text_colour = if action.icon.is_some() { faded } else { palette.muted };
        return paint_icon_or_label(
            ui,
            rect,
            action.icon,
            FittedText::regular(label, 15.0, text_colour),
        );
    }

    let (fill, text_colour, is_bold) = match action.style {
        ButtonStyle::Primary => (palette.primary, palette.on_primary, true),
        ButtonStyle::Choice { is_on: true } => (palette.tint(palette.win), palette.win, true),
        ButtonStyle::Tab { is_open: true } => (palette.button, palette.text, true),
        ButtonStyle::Quiet | ButtonStyle::Tab { is_open: false } => {
            (Color32::TRANSPARENT, palette.muted, false)
        }
        ButtonStyle::Plain | ButtonStyle::Choice { is_on: false } => {
            (palette.button, palette.text, false)
        }
    };
    let name = if action.is_ticked {
        view.translate(phrase(MessageId::SetupBeaten).with("name", &label))
    } else {
        label.clone()
    };
    let response = add_control(ui, id, rect, fill, || WidgetInfo {
        selected: action.is_selected(),
        hint_text: action.group.map(|group| view.translate(group)),
        ..WidgetInfo::labeled(WidgetType::Button, true, &name)
    });
    if let Some(group) = action.group {
        ui.ctx().accesskit_node_builder(id, |node| node.set_description(view.translate(group)));
    }
    if action.style == (ButtonStyle::Choice { is_on: true }) && !response.has_focus() {
        outline(ui, rect, Stroke::new(1.0, palette.win));
    }
    paint_icon_or_label(
        ui,
        rect,
        action.icon,
        FittedText::regular(label, 15.0, text_colour).bold_if(is_bold),
    );
    if action.is_ticked {
        tick(ui, Rect::from_center_size(rect.right_top() + vec2(-9.0, 9.0), vec2(13.0, 13.0)));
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
        }
    }
}

fn paint_icon_or_label(ui: &Ui, rect: Rect, icon: Option<Icon>, label: FittedText) {
    if let Some(icon) = icon {
        icon.paint(ui, rect.center(), label.colour);
    } else {
        let margin = if rect.width() < 76.0 { 3.0 } else { 7.0 };
        label.centre(ui, rect.shrink2(vec2(margin, 0.0)));
    }
}

/// Buttons of one size, in rows of `columns`.
pub fn actions(ui: &mut Ui, view: &View, actions: &[Action], columns: usize) {
    for (action, (id, rect)) in actions.iter().zip(grid(ui, actions.len(), columns, MIN_TOUCH_SIZE))
    {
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
    const MIN_CONTENT_WIDTH: f32 = 125.0;
    let Some(action) = action else { return content(ui) };
    let label = view.translate(action.label.clone());
    let label = ui.painter().layout_no_wrap(label, theme::bold(15.0), Color32::PLACEHOLDER);
    let width = if action.icon.is_some() {
        MIN_TOUCH_SIZE
    } else {
        (label.size().x + 24.0).max(MIN_TOUCH_SIZE)
    };
    let area = ui.available_rect_before_wrap();
    if area.width() - width < theme::prose_size(ui, MIN_CONTENT_WIDTH) {
        content(ui);
        return actions(ui, view, &[action], 1);
    }
    let rect =
        Rect::from_min_size(area.right_top() - vec2(width, 0.0), vec2(width, MIN_TOUCH_SIZE));
    ui.scope_builder(UiBuilder::new().max_rect(area.with_max_x(rect.left() - GAP)), |ui| {
        ui.set_min_height(MIN_TOUCH_SIZE);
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
    const VALUE_WIDTH: f32 = 60.0;
    let palette = ui.palette();
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), MIN_TOUCH_SIZE));
    let (row, more_rect) = row.split_left_right_at_x(row.right() - MIN_TOUCH_SIZE);
    let (row, value_rect) = row.split_left_right_at_x(row.right() - VALUE_WIDTH);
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
        if pressable(ui, id.with(sign), rect, &name, fill)
            && let Some(request) = request
        {
            view.send(request);
        }
        FittedText::bold(sign.into(), 20.0, text_colour).centre(ui, rect);
    }
}
