//! The graph of who was ahead at each ply, as a filled curve with X above the axis and O below. Proved
//! results are filled more strongly than estimates. A click or a drag goes to that ply.

use bevy_egui::egui::{Align2, Mesh, Sense, Shape, lerp, pos2, remap_clamp};

use crate::{
    app::{screen::read_press, theme::Palette, ui::prelude::*},
    coach::review::{Advantage, Review},
    rules::Side,
};

const LEGEND_WIDTH: f32 = 26.0;
/// A graph at least this high has room for move numbers beneath it.
const MIN_HEIGHT_FOR_NUMBERS: f32 = 76.0;
const NUMBERS_HEIGHT: f32 = 14.0;
const MIN_NUMBER_SPACING: f32 = 34.0;
/// The curve is made of straight pieces that are about this wide.
const PIECE_WIDTH: f32 = 2.0;
const PROVED_OPACITY: f32 = 0.62;
const ESTIMATED_OPACITY: f32 = 0.34;

/// Converts between plies and heights, and places on the screen.
#[derive(Clone, Copy)]
struct Axes {
    rect: Rect,
    last_ply: f32,
}

impl Axes {
    fn place(self, ply: f32, height: f32) -> Pos2 {
        let across = lerp(self.rect.x_range(), ply / self.last_ply);
        pos2(across, self.rect.center().y - height * self.rect.height() / 2.0)
    }

    fn ply_at(self, place: Pos2) -> usize {
        remap_clamp(place.x, self.rect.x_range(), 0.0..=self.last_ply).round() as usize
    }
}

pub fn show(ui: &mut Ui, view: &View, review: &Review, cursor: usize) {
    let palette = &view.palette;
    let whole = ui.max_rect();
    let mut rect = whole.shrink2(vec2(4.0, 7.0)).with_min_x(whole.left() + LEGEND_WIDTH);
    let has_numbers = whole.height() >= MIN_HEIGHT_FOR_NUMBERS;
    if has_numbers {
        rect.max.y -= NUMBERS_HEIGHT - 3.0;
    }
    let axes = Axes { rect, last_ply: review.plies().max(1) as f32 };

    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (side, half) in [(Side::X, upper), (Side::O, lower)] {
        let colours = palette.side(side);
        ui.painter().rect_filled(half, 0.0, colours.mark.gamma_multiply(0.06));
        let legend = half.with_min_x(whole.left() + 4.0).with_max_x(rect.left() - 2.0);
        FittedText::bold(side.to_string(), 13.0, colours.text).centre(ui, legend);
    }
    if has_numbers {
        number_moves(ui, axes, palette);
    }
    let axis = Stroke::new(1.0, palette.muted.gamma_multiply(0.6));
    ui.painter().hline(rect.x_range(), rect.center().y, axis);

    let advantages = review.graph();
    for (ply, pair) in advantages.windows(2).enumerate() {
        if let [Some(from), Some(to)] = *pair {
            paint_step(ui, axes, ply as f32, [from, to], palette);
        }
    }
    let point = |ply: usize| Some(axes.place(ply as f32, advantages.get(ply).copied()??.height));
    let cursor_line = Stroke::new(1.5, palette.text);
    ui.painter().vline(axes.place(cursor as f32, 0.0).x, rect.y_range(), cursor_line);
    let costly = review.moves().filter(|(_, played)| played.is_costly());
    for centre in costly.filter_map(|(ply, _)| point(ply + 1)) {
        ui.painter().circle(centre, 4.0, palette.loss, Stroke::new(1.5, palette.card));
    }
    if let Some(centre) = point(cursor) {
        ui.painter().circle_stroke(centre, 5.0, cursor_line);
    }

    // The graph takes no focus, because keyboard users have the move list.
    let response = ui.interact(whole, Id::new("advantage graph"), Sense::CLICK | Sense::DRAG);
    let is_pressed = read_press(&response, ()).is_some();
    if let Some(ply) = response.interact_pointer_pos().map(|pointer| axes.ply_at(pointer))
        && (is_pressed || (response.dragged() && ply != cursor))
    {
        view.send(HistoryRequest::ReturnToGame(ply));
    }
}

/// Writes move numbers beneath the graph, as close together as they fit, each with a faint line above it.
fn number_moves(ui: &Ui, axes: Axes, palette: &Palette) {
    let moves = axes.last_ply as usize / 2;
    let move_width = 2.0 * axes.rect.width() / axes.last_ply;
    let fits = |&step: &usize| step as f32 * move_width >= MIN_NUMBER_SPACING;
    let step = [1, 2, 5].into_iter().find(fits).unwrap_or(10);
    for number in (step..=moves).step_by(step) {
        let foot = axes.place(2.0 * number as f32 - 1.0, -1.0);
        ui.painter().vline(foot.x, axes.rect.y_range(), Stroke::new(1.0, palette.card_outline));
        let font = theme::regular(11.0);
        ui.painter().text(foot + vec2(0.0, 2.0), Align2::CENTER_TOP, number, font, palette.muted);
    }
}

/// Paints the curve from `ply` to the next ply. It is flat at both ends, so the steps join smoothly
/// and never overshoot.
fn paint_step(ui: &Ui, axes: Axes, ply: f32, [from, to]: [Advantage; 2], palette: &Palette) {
    let pieces = (axes.rect.width() / axes.last_ply / PIECE_WIDTH).ceil().max(2.0) as u32;
    let opacity = if to.is_proved { PROVED_OPACITY } else { ESTIMATED_OPACITY };
    let (mut fill, mut outline) = (Mesh::default(), Vec::<Shape>::new());
    let mut previous = None;
    for piece in 0..=pieces {
        let along = piece as f32 / pieces as f32;
        let height = lerp(from.height..=to.height, along * along * (3.0 - 2.0 * along));
        let (top, colour) = (axes.place(ply + along, height), colour_at(height, palette));
        fill.colored_vertex(top, colour.gamma_multiply(opacity));
        fill.colored_vertex(axes.place(ply + along, 0.0), colour.gamma_multiply(opacity));
        if let Some(previous) = previous.replace(top) {
            let corner = 2 * piece;
            fill.add_triangle(corner - 2, corner - 1, corner);
            fill.add_triangle(corner - 1, corner, corner + 1);
            outline.push(Shape::line_segment([previous, top], Stroke::new(2.0, colour)));
        }
    }
    ui.painter().add(fill);
    ui.painter().extend(outline);
}

fn colour_at(height: f32, palette: &Palette) -> Color32 {
    if height == 0.0 {
        palette.muted
    } else {
        palette.side(if height > 0.0 { Side::X } else { Side::O }).mark
    }
}
