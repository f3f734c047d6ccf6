//! Small pictures in the panels: marks, boards, lesson badges and the game's name.

use bevy_egui::egui::{Align, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{Icon, text::FittedText};
use crate::{
    app::{
        board::{
            art::{Figure, Inks},
            glyph,
        },
        screen::Grid,
        theme::{HasPalette, Palette},
    },
    rules::{CellKind, Game, Rules, Side},
    store::Theme,
};

/// Draws a mark at the size for a cell `cell_side` wide, with a heavier stroke so that it reads
/// well when small.
pub fn small_mark(ui: &Ui, side: Side, centre: Pos2, cell_side: f32) {
    coloured_mark(ui, side, centre, cell_side, ui.palette().side(side).mark);
}

pub fn coloured_mark(ui: &Ui, side: Side, centre: Pos2, cell_side: f32, colour: Color32) {
    let stroke = Stroke::new(cell_side * glyph::STROKE_WIDTH * 1.3, colour);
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

/// A special cell with its sign. Below 8 points there is room only for its colour.
pub fn cell_kind(ui: &Ui, rect: Rect, kind: CellKind) {
    let (palette, side) = (ui.palette(), rect.width());
    if side < 7.5 {
        ui.painter().rect_filled(rect, 0.2 * side, Inks::of(kind, &palette).main);
        return;
    }
    tile(ui, rect, kind);
    let sign = rect.shrink((0.14 * side - 1.0).max(0.0));
    ui.painter().extend(Figure::Sign(kind).shapes(sign, &palette));
}

/// A special cell without its sign, to go under a mark.
fn tile(ui: &Ui, rect: Rect, kind: CellKind) {
    let inks = Inks::of(kind, &ui.palette());
    let rim = Stroke::new((0.025 * rect.width()).max(1.0), inks.rim());
    ui.painter().rect(rect, 0.15 * rect.width(), inks.tile, rim, StrokeKind::Inside);
}

/// A game's last position, with the marks that vanish next faded and any winning line struck through.
pub fn thumbnail(ui: &Ui, rect: Rect, game: &Game) {
    thumbnail_in(ui, rect, game, &ui.palette());
}

pub fn thumbnail_in(ui: &Ui, rect: Rect, game: &Game, palette: &Palette) {
    let grid = Grid::new(rect, game.rules());
    let rounding = grid.cell_side() * Grid::CORNER_RADIUS_RATIO;
    for piece in
        if game.rules().is_shaped() { grid.backing(&game.rules().board()) } else { vec![rect] }
    {
        ui.painter().rect_filled(piece.expand(1.5), rounding + 3.0, palette.board);
    }
    let cell_fill =
        if palette.theme == Theme::Dark { palette.cell_highlight } else { palette.card };
    let position = game.position();
    for cell in game.rules().cells().iter() {
        let rect = grid.cell_rect(cell).shrink(0.3);
        match game.rules().kind_of(cell) {
            Some(kind) if position.mark_at(cell).is_some() => tile(ui, rect, kind),
            Some(kind) => cell_kind(ui, rect, kind),
            None => _ = ui.painter().rect_filled(rect, rounding, cell_fill),
        }
    }
    for mark in position.marks() {
        let is_fading = !game.is_over() && position.departing_set(mark.side).contains(mark.cell);
        let colour = palette
            .side(mark.side)
            .mark
            .lerp_to_gamma(cell_fill, if is_fading { 0.6 } else { 0.0 });
        coloured_mark(ui, mark.side, grid.centre(mark.cell), grid.cell_side() * 1.15, colour);
    }
    for run in position.winning_runs() {
        let Some(winner) = position.winner() else { continue };
        let [first, last] = grid.ends(run);
        let overshoot = (last - first).normalized() * grid.cell_side() * 0.45;
        let stroke = Stroke::new((grid.cell_side() * 0.15).max(1.5), palette.side(winner).text);
        ui.painter().line_segment([first - overshoot, last + overshoot], stroke);
    }
}

/// The cells of a board with no marks. The plain ones are in `colour`.
pub fn silhouette(ui: &Ui, rect: Rect, rules: Rules, colour: Color32) {
    let grid = Grid::new(rect, rules);
    for cell in rules.cells().iter() {
        let rect = grid.cell_rect(cell).shrink(0.35);
        match rules.kind_of(cell) {
            Some(kind) => cell_kind(ui, rect, kind),
            None => _ = ui.painter().rect_filled(rect, 0.2 * grid.cell_side(), colour),
        }
    }
}

/// The game's name, followed by three dots that fade as a mark does. Returns the rectangle that it
/// covered.
pub fn wordmark(ui: &Ui, name: String, rect: Rect, align: Align) -> Rect {
    const DOTS_WIDTH: f32 = 26.0;
    let palette = ui.palette();
    let text = FittedText::bold(name, 24.0, palette.text).paint(
        ui,
        rect.with_max_x(rect.right() - DOTS_WIDTH),
        align,
    );
    let baseline = text.right_center() + vec2(0.0, text.height() * 0.2);
    for (right, up, radius, opacity) in
        [(6.0, 0.0, 3.0, 1.0), (14.5, 2.5, 2.3, 0.7), (21.5, 7.0, 1.6, 0.45)]
    {
        let colour = palette.side(Side::X).mark.gamma_multiply(opacity);
        ui.painter().circle_filled(baseline + vec2(right, -up), radius, colour);
    }
    text.with_max_x(text.right() + DOTS_WIDTH)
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

/// The opposite of [`tick`].
pub fn cross(ui: &Ui, rect: Rect) {
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, ui.palette().loss);
    Icon::Close.paint_at_scale(ui, rect.center(), ui.palette().background, rect.width() / 28.0);
}
