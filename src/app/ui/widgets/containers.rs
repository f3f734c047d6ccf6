//! Areas that hold other widgets.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Align, Frame, Id, Key, Margin, Pos2, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, pos2,
    style::ScrollAnimation, vec2,
};

use crate::app::theme::{CORNER_RADIUS, GAP, HasPalette};

pub fn within<T>(ui: &mut Ui, name: &str, rect: Rect, show: impl FnOnce(&mut Ui) -> T) -> T {
    // A fixed id keeps the focus on a control while the parts around it come and go.
    show(&mut ui.new_child(UiBuilder::new().id(Id::new(name)).max_rect(rect)))
}

/// A vertical scroll area that returns to the top whenever `subject` changes.
pub fn scrolling(ui: &mut Ui, subject: impl Hash + Debug, show: impl FnOnce(&mut Ui)) {
    let subject = Id::new(subject);
    let id = ui.id().with("subject");
    let last_subject =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, subject), subject));
    let mut area = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
    if last_subject != subject {
        area = area.vertical_scroll_offset(0.0);
    }
    area.show(ui, |ui| {
        show(ui);
        scroll_with_keys(ui);
    });
}

/// Lets Page Up and Page Down scroll the area that contains `ui`, unless a dialog covers it. Text
/// cannot take the focus, so the keyboard has no other way to scroll it.
pub fn scroll_with_keys(ui: &Ui) {
    if !ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id())) {
        return;
    }
    for (key, direction) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, direction * ui.clip_rect().height() * 0.8));
        }
    }
}

/// Scrolls to `rect` when its list appears or is resized, and whenever `current` changes. At other
/// times the player may scroll freely.
pub fn scroll_into_view(ui: &Ui, list: Id, current: impl Hash + Debug, rect: Rect) {
    #[derive(Clone, Copy)]
    struct ListState {
        pass: u64,
        current: Id,
        height: f32,
    }

    // A dialog's first pass only measures it.
    if ui.is_sizing_pass() {
        return;
    }
    let current = Id::new(current);
    let now =
        ListState { pass: ui.ctx().cumulative_pass_nr(), current, height: ui.clip_rect().height() };
    match ui.data(|data| data.get_temp::<ListState>(list)) {
        Some(last) if last.pass + 1 >= now.pass && (last.height - now.height).abs() < 1.0 => {
            if last.current != current {
                ui.scroll_to_rect(rect, None);
            }
        }
        _ => {
            ui.scroll_to_rect_animation(rect, Some(Align::Center), ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
    ui.data_mut(|data| data.insert_temp(list, now));
}

/// Whether the widget with this id has just appeared. It must be called in every frame that shows it.
pub fn was_missing_last_frame(ui: &Ui, id: Id) -> bool {
    let pass = ui.ctx().cumulative_pass_nr();
    let last_pass =
        ui.data_mut(|data| data.get_temp_mut_or(id.with("last pass"), None::<u64>).replace(pass));
    last_pass.is_none_or(|last_pass| last_pass + 1 < pass)
}

/// Paints the background of a card whose size is already known.
pub fn paint_card(ui: &Ui, rect: Rect) {
    let outline = Stroke::new(1.0, ui.palette().card_outline);
    ui.painter().rect(rect, CORNER_RADIUS, ui.palette().card, outline, StrokeKind::Inside);
}

pub fn card<T>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> T) -> T {
    let margin = match ui.available_width() {
        ..200.0 => Margin::same(8),
        ..340.0 => Margin::symmetric(12, 9),
        _ => Margin::symmetric(16, 12),
    };
    let outline = Stroke::new(1.0, ui.palette().card_outline);
    let frame = Frame::new()
        .fill(ui.palette().card)
        .stroke(outline)
        .corner_radius(CORNER_RADIUS)
        .inner_margin(margin);
    let content = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        show(ui)
    };
    frame.show(ui, content).inner
}

/// Equal cells in rows of `columns`, across the whole width.
pub fn grid(ui: &mut Ui, count: usize, columns: usize, height: f32) -> Vec<(Id, Rect)> {
    let columns = columns.max(1);
    let size = vec2((ui.available_width() + GAP) / columns as f32 - GAP, height);
    let total_height = count.div_ceil(columns) as f32 * (height + GAP) - GAP;
    let (id, all) = ui.allocate_space(vec2(ui.available_width(), total_height));
    let cell = |index: usize| {
        let steps = vec2((index % columns) as f32, (index / columns) as f32);
        (id.with(index), Rect::from_min_size(all.min + steps * (size + vec2(GAP, GAP)), size))
    };
    (0..count).map(cell).collect()
}

/// Allocates a row that is at least `least_width` wide. On the narrowest phones it reaches into the margins, on both
/// sides of the middle of the screen.
pub fn allocate_wide(ui: &mut Ui, least_width: f32, height: f32) -> (Id, Rect) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), height));
    if row.width() >= least_width {
        return (id, row);
    }
    let centre = pos2(ui.ctx().content_rect().center().x, row.center().y);
    let wide = Rect::from_center_size(centre, vec2(least_width, height));
    let clip = ui.clip_rect();
    ui.set_clip_rect(clip.union(Rect::from_x_y_ranges(wide.x_range(), clip.y_range())));
    (id, wide)
}

pub fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, vec2(side, side))
}
