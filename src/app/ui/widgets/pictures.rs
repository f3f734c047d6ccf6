//! Small pictures in the panels: marks, boards and lesson badges.

use bevy_egui::egui::{Pos2, Rect, Stroke, Ui, vec2};

use super::text::FittedText;
use crate::{
    app::{board::glyph, screen::Grid, theme::HasPalette},
    rules::{Game, Side},
};

/// Draws a mark at the size for a cell `cell_side` wide, with a heavier stroke so that it reads
/// well when small.
pub fn small_mark(ui: &Ui, side: Side, centre: Pos2, cell_side: f32) {
    let stroke = Stroke::new(cell_side * glyph::STROKE_WIDTH * 1.3, ui.palette().side(side).mark);
    match side {
        Side::X => {
            for end in [vec2(1.0, 1.0), vec2(-1.0, 1.0)]
                .map(|direction| direction * glyph::X_HALF_WIDTH * cell_side)
            {
                ui.painter().line_segment([centre - end, centre + end], stroke);
                for tip in [centre - end, centre + end] {
                    ui.painter().circle_filled(tip, stroke.width / 2.0, stroke.color);
                }
            }
        }
        Side::O => {
            // egui strokes a circle outside its radius.
            ui.painter().circle_stroke(
                centre,
                cell_side * glyph::O_RADIUS - stroke.width / 2.0,
                stroke,
            );
        }
    }
}

/// A game's last position.
pub fn thumbnail(ui: &Ui, rect: Rect, game: &Game) {
    let palette = ui.palette();
    let grid = Grid { rect, size: game.rules().size() };
    let rounding = grid.cell_side() * Grid::CORNER_RADIUS_RATIO;
    ui.painter().rect_filled(rect.expand(1.0), rounding + 2.0, palette.board);
    for cell in game.rules().cells().iter() {
        ui.painter().rect_filled(
            grid.cell_rect(cell).shrink(0.3),
            rounding,
            palette.cell_highlight,
        );
    }
    for mark in game.position().marks() {
        small_mark(ui, mark.side, grid.centre(mark.cell), grid.cell_side() * 1.15);
    }
}

/// A lesson's number, or a tick once it is done.
pub fn badge(ui: &Ui, rect: Rect, number: usize, is_done: bool, is_current: bool) {
    if is_done {
        return tick(ui, rect);
    }
    let palette = ui.palette();
    let (fill, text_colour) = if is_current {
        (palette.primary, palette.on_primary)
    } else {
        (palette.button, palette.text)
    };
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, fill);
    FittedText::bold(number.to_string(), rect.width() / 2.0, text_colour).centre(ui, rect);
}

pub fn tick(ui: &Ui, rect: Rect) {
    let at = |right: f32, down: f32| rect.center() + vec2(right, down) * rect.width();
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, ui.palette().win);
    let stroke = Stroke::new(rect.width() * 0.09, ui.palette().background);
    ui.painter().line(vec![at(-0.2, 0.02), at(-0.05, 0.16), at(0.21, -0.14)], stroke);
}
