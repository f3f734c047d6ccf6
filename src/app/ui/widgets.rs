//! The few kinds of control that every panel is built from.

use std::{fmt::Debug, hash::Hash, sync::Arc};

use bevy_egui::egui::{
    Align, Color32, CursorIcon, FontId, Frame, Galley, Id, Margin, Rect, Response, RichText,
    ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType, text::LayoutJob,
    vec2,
};

use super::{
    View,
    theme::{self, GAP, ROUNDING, TOUCH},
};
use crate::{app::request::Request, text::Phrase};

/// A button, and what pressing it asks for.
#[derive(Clone)]
pub struct Action {
    pub label: Phrase,
    pub request: Request,
    pub look: Look,
    pub is_enabled: bool,
    /// Where buttons are few, the lowest ranks keep theirs.
    pub rank: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Primary,
    /// A switch or a choice, and whether it is on.
    Choice(bool),
    Tab(bool),
}

impl Action {
    pub fn new(label: impl Into<Phrase>, request: Request) -> Self {
        Self { label: label.into(), request, look: Look::Plain, is_enabled: true, rank: 0 }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn chosen(self, is_on: bool) -> Self {
        Self { look: Look::Choice(is_on), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn rank(self, rank: u8) -> Self {
        Self { rank, ..self }
    }
}

pub fn within<T>(ui: &mut Ui, name: &str, rect: Rect, show: impl FnOnce(&mut Ui) -> T) -> T {
    // A fixed id keeps the focus on a control while the parts around it come and go.
    show(&mut ui.new_child(UiBuilder::new().id(Id::new(name)).max_rect(rect)))
}

/// Scrolls if it must, from the top again whenever `subject` changes. Returns the room that it wanted.
pub fn scrolling(ui: &mut Ui, subject: impl Hash + Debug, show: impl FnOnce(&mut Ui)) -> Rect {
    let (subject, id) = (Id::new(subject), ui.id().with("subject"));
    let mut area = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, subject), subject)) != subject
    {
        area = area.vertical_scroll_offset(0.0);
    }
    let shown = area.show(ui, show);
    shown.inner_rect.with_max_y(shown.inner_rect.top() + shown.content_size.y)
}

pub fn card<T>(ui: &mut Ui, fill: Color32, show: impl FnOnce(&mut Ui) -> T) -> T {
    let margin = if ui.available_width() < 340.0 {
        Margin::symmetric(12, 9)
    } else {
        Margin::symmetric(16, 12)
    };
    let frame = Frame::new().fill(fill).corner_radius(ROUNDING).inner_margin(margin);
    let content = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        show(ui)
    };
    frame.show(ui, content).inner
}

pub fn heading(ui: &mut Ui, text: String, colour: Color32) {
    let size = if ui.available_width() < 200.0 { 16.0 } else { 19.0 };
    ui.label(RichText::new(text).font(theme::bold(size)).color(colour));
}

pub fn paragraph(ui: &mut Ui, text: String, colour: Color32) {
    let size: f32 = if ui.available_width() < 320.0 { 13.0 } else { 14.0 };
    let lay_out = |narrowing: u8| {
        let width = ui.available_width() - f32::from(narrowing) * size / 2.0;
        let mut job = LayoutJob::simple(text.clone(), theme::regular(size), colour, width);
        job.sections
            .iter_mut()
            .for_each(|section| section.format.line_height = Some((size * 1.38).round()));
        ui.painter().layout_job(job)
    };
    // egui will start a line with Chinese punctuation, so the text is narrowed until it does not.
    let reads_well = |galley: &Arc<Galley>| {
        galley
            .rows
            .iter()
            .filter_map(|row| row.glyphs.first())
            .all(|glyph| !"，：；！？）”".contains(glyph.chr))
    };
    let galley = (0..8).map(lay_out).find(reads_well).unwrap_or_else(|| lay_out(0));
    ui.label(galley);
}

/// Anything that can be pressed: its ground, its focus ring, and its name for a screen reader.
pub fn pressable(ui: &mut Ui, id: Id, rect: Rect, name: &str, fill: Color32) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let lit = if fill == theme::AMBER {
        fill.lerp_to_gamma(Color32::WHITE, 0.2)
    } else {
        theme::BUTTON_LIT
    };
    paint_ground(ui, &response, if response.hovered() { lit } else { fill });
    response
}

fn paint_ground(ui: &Ui, response: &Response, fill: Color32) {
    let painter = ui.painter();
    painter.rect_filled(response.rect, ROUNDING, fill);
    if response.has_focus() {
        // The dark inner ring keeps the light one visible on an amber button.
        for (width, colour) in
            [(2.0 * theme::FOCUS_WIDTH, theme::GROUND), (theme::FOCUS_WIDTH, theme::TEXT)]
        {
            painter.rect_stroke(
                response.rect,
                ROUNDING,
                Stroke::new(width, colour),
                StrokeKind::Inside,
            );
        }
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

pub fn button(ui: &mut Ui, view: &View, id: Id, rect: Rect, action: &Action) {
    let label = view.say(action.label.clone());
    let (fill, ink, font): (_, _, fn(f32) -> FontId) = match action.look {
        _ if !action.is_enabled => {
            (theme::CARD.lerp_to_gamma(theme::BUTTON, 0.3), theme::MUTED, theme::regular)
        }
        Look::Primary => (theme::AMBER, theme::GROUND, theme::bold),
        Look::Choice(true) => (theme::tint(theme::WIN), theme::WIN, theme::bold),
        Look::Tab(true) => (theme::BUTTON, theme::TEXT, theme::bold),
        Look::Tab(false) => (Color32::TRANSPARENT, theme::MUTED, theme::regular),
        Look::Plain | Look::Choice(false) => (theme::BUTTON, theme::TEXT, theme::regular),
    };
    // A disabled button keeps its focus stop, so that Enter cannot fall through to the board.
    let response = if action.is_enabled {
        pressable(ui, id, rect, &label, fill)
    } else {
        ui.interact(rect, id, Sense::click())
    };
    if !action.is_enabled {
        paint_ground(ui, &response, fill);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, false, &label));
    } else if let Look::Choice(is_on) | Look::Tab(is_on) = action.look {
        ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(is_on.into()));
    }
    if action.look == Look::Choice(true) && !response.has_focus() {
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(1.0, theme::WIN), StrokeKind::Inside);
    }
    fitted_text(
        ui,
        rect.shrink2(vec2(if rect.width() < 66.0 { 3.0 } else { 7.0 }, 0.0)),
        Align::Center,
        label,
        font(15.0),
        ink,
    );
    // A second Undo is meant, but a second new game or skipped puzzle is a slip of the finger.
    let is_slip = response.double_clicked()
        && !matches!(action.request, Request::Undo | Request::Redo | Request::ChangeSettings(_));
    if response.clicked() && action.is_enabled && !is_slip {
        view.ask(action.request.clone());
    }
}

/// One line in the middle of `rect`'s height. It shrinks to fit, and only then wraps.
pub fn fitted_text(
    ui: &Ui,
    rect: Rect,
    align: Align,
    text: String,
    font: FontId,
    colour: Color32,
) -> Rect {
    // A single word is never broken, however small that makes it.
    let smallest: f32 = if text.contains(' ') || text.chars().count() > 12 { 13.0 } else { 9.0 };
    let natural = ui.painter().layout_no_wrap(text.clone(), font.clone(), colour).size().x;
    let size = (font.size * rect.width() / natural.max(1.0))
        .floor()
        .clamp(smallest.min(font.size), font.size);
    let mut job =
        LayoutJob::simple(text, FontId::new(size, font.family), colour, rect.width() + 2.0);
    job.halign = align;
    let galley = ui.painter().layout_job(job);
    let anchor =
        rect.left_center() + vec2(rect.width() * align.to_factor(), -galley.size().y / 2.0);
    let taken = galley.rect.translate(anchor.to_vec2());
    ui.painter().galley(anchor, galley, colour);
    taken
}

/// Equal cells in rows of `columns`, across the whole width.
pub fn grid(ui: &mut Ui, count: usize, columns: usize, height: f32) -> Vec<(Id, Rect)> {
    let columns = columns.max(1);
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let (id, all) = ui.allocate_space(vec2(
        ui.available_width(),
        count.div_ceil(columns) as f32 * (height + GAP) - GAP,
    ));
    let corner = |index: usize| {
        all.min
            + vec2(
                (index % columns) as f32 * (width + GAP),
                (index / columns) as f32 * (height + GAP),
            )
    };
    (0..count)
        .map(|index| (id.with(index), Rect::from_min_size(corner(index), vec2(width, height))))
        .collect()
}

pub fn actions(ui: &mut Ui, view: &View, actions: &[Action], columns: usize) {
    for (action, (id, rect)) in actions.iter().zip(grid(ui, actions.len(), columns, TOUCH)) {
        button(ui, view, id, rect, action);
    }
}

/// Shows `content` with a button, if there is one, at its upper right.
pub fn with_button(
    ui: &mut Ui,
    view: &View,
    action: Option<Action>,
    content: impl FnOnce(&mut Ui),
) {
    let Some(action) = action else { return content(ui) };
    let width = ui
        .painter()
        .layout_no_wrap(view.say(action.label.clone()), theme::bold(15.0), theme::TEXT)
        .size()
        .x
        + 24.0;
    let area = ui.available_rect_before_wrap();
    let rect = Rect::from_min_size(
        area.right_top() - vec2(width.max(TOUCH), 0.0),
        vec2(width.max(TOUCH), TOUCH),
    );
    ui.scope_builder(UiBuilder::new().max_rect(area.with_max_x(rect.left() - GAP)), |ui| {
        ui.set_min_height(TOUCH);
        content(ui);
    });
    button(ui, view, ui.next_auto_id().with("beside"), rect, &action);
}

/// A label, a value, and buttons that ask for one less and one more where that is allowed.
pub fn stepper(
    ui: &mut Ui,
    view: &View,
    label: &'static str,
    value: String,
    steps: [Option<Request>; 2],
) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    let place = |from_right: f32, width: f32| {
        Rect::from_min_size(row.right_top() - vec2(from_right, 0.0), vec2(width, TOUCH))
    };
    let (less, number, more) =
        (place(2.0 * TOUCH + 60.0, TOUCH), place(TOUCH + 60.0, 60.0), place(TOUCH, TOUCH));
    fitted_text(
        ui,
        row.with_max_x(less.left() - GAP),
        Align::Min,
        view.say(label),
        theme::regular(15.0),
        theme::TEXT,
    );
    fitted_text(ui, number, Align::Center, value.clone(), theme::bold(16.0), theme::TEXT);
    for (step, (rect, sign, name)) in
        steps.into_iter().zip([(less, "−", "step-less"), (more, "+", "step-more")])
    {
        let name = view.say(Phrase::from(name).nest("label", label).with("value", &value));
        let (fill, ink) =
            if step.is_some() { (theme::BUTTON, theme::TEXT) } else { (theme::CARD, theme::MUTED) };
        if pressable(ui, id.with(sign), rect, &name, fill).clicked() {
            step.into_iter().for_each(|request| view.ask(request));
        }
        fitted_text(ui, rect, Align::Center, sign.into(), theme::bold(20.0), ink);
    }
}
