//! Paints the board's entities with egui.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, LayerId, Painter, Stroke, StrokeKind, vec2};

use super::{
    BoardArea, Grid, annotations,
    entities::{BoardCell, BoardMark, Countdown, FadeOut, Look, Shake, Strike},
    glyph::{Glyph, capsule},
};
use crate::{
    app::{
        frame::Step,
        insight::{Coach, explained, recommended},
        interface::{Interface, Preferences},
        keyboard::Cursor,
        stage::Stage,
        turn::TurnState,
        ui::{Screen, theme},
    },
    rules::{Cell, CellSet},
};

/// How much of its colour the oldest mark has lost.
const DIMMEST: f32 = 0.48;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_board.in_set(Step::Present));
}

fn paint_board(
    (screen, area, cursor): (Res<Screen>, Res<BoardArea>, Res<Cursor>),
    (stage, turn, coach): (Res<Stage>, Res<TurnState>, Res<Coach>),
    (interface, preferences): (Res<Interface>, Res<Preferences>),
    cells: Query<(&BoardCell, Option<&Shake>)>,
    marks: Query<(&BoardMark, &Look, &Countdown, Option<&FadeOut>)>,
    strikes: Query<&Strike>,
) {
    let Some(rect) = area.rect.filter(|_| stage.has_board()) else { return };
    let (painter, game) = (&screen.0.layer_painter(LayerId::background()), stage.shown());
    let grid = Grid::labelled(rect, game.rules().size());
    let shows_age = !stage.hides_age(&preferences);
    let newest = game.moves().last().copied().filter(|_| shows_age);
    let ghost =
        area.hovered.filter(|&cell| turn.awaits_person && game.legal_moves().contains(cell));
    let winning = strikes.iter().fold(CellSet::EMPTY, |cells, strike| cells | strike.run);
    let ground = |cell: Cell| match game.position().winner() {
        Some(_) if winning.contains(cell) => theme::CELL_LIT,
        None if Some(cell) == newest
            || Some(cell) == ghost
            || cursor.typed_column == Some(cell.column()) =>
        {
            theme::CELL_LIT
        }
        _ => theme::CELL,
    };
    let shaken = |cell: Cell| {
        let shake = cells.iter().find_map(|(shaking, shake)| shake.filter(|_| shaking.0 == cell));
        let sway = shake.map_or(0.0, |shake| (shake.0 * 3.0 * TAU).sin() * (1.0 - shake.0));
        grid.cell_rect(cell).translate(vec2(sway * grid.side() * 0.05, 0.0))
    };
    // In a small cell the mark stands back a little, to leave its countdown clear.
    let (scale, shift) =
        if grid.side() < 64.0 { (0.88, vec2(0.04, -0.04)) } else { (1.0, vec2(0.0, 0.0)) };
    let glyph = |cell, side| Glyph {
        side,
        centre: shaken(cell).center() + shift * grid.side(),
        scale: scale * grid.side(),
        ground: ground(cell),
    };

    paint_labels(painter, grid, rect);
    for (cell, _) in &cells {
        painter.rect_filled(shaken(cell.0), grid.rounding(), ground(cell.0));
    }
    if let Some((cell, side)) = ghost.zip(turn.to_move) {
        glyph(cell, side).stroke(painter, 1.0, 0.25, 1.0);
        if let Some(departing) = game.position().departing(side).filter(|_| shows_age) {
            annotations::outline(painter, grid, departing, theme::LOSS);
        }
    }
    let is_bystander = |cell| !winning.is_empty() && !winning.contains(cell);
    for (mark, look, countdown, fade) in &marks {
        let glow = if winning.contains(mark.cell) {
            1.0
        } else {
            countdown.0.map_or(0.0, |_| 1.0 - 3.0 * look.dimness)
        };
        if glow > 0.0 && fade.is_none() && !is_bystander(mark.cell) {
            glyph(mark.cell, mark.side).glow(painter, glow * look.drawn.powi(3));
        }
    }
    if let Some((ply, why)) =
        explained(&stage, &coach, interface.pointed).filter(|_| winning.is_empty())
    {
        annotations::paint_why(painter, grid, why, ply == game.plies());
    }
    for (mark, look, _, fade) in &marks {
        let dimness = if is_bystander(mark.cell) { 1.0 } else { look.dimness };
        paint_mark(painter, glyph(mark.cell, mark.side), look, fade, 1.0 - DIMMEST * dimness);
    }
    for (mark, _, countdown, _) in
        marks.iter().filter(|&(.., fade)| fade.is_none() && winning.is_empty())
    {
        countdown
            .0
            .into_iter()
            .for_each(|plies| paint_countdown(painter, shaken(mark.cell), plies));
    }
    for strike in &strikes {
        paint_strike(painter, grid, strike);
    }
    if let Some(insight) = coach.insight.get() {
        let labelled = if stage.drilling().is_some() { &[] } else { insight.analysis.moves() };
        annotations::paint_hints(
            painter,
            grid,
            labelled,
            recommended(&stage, insight),
            preferences.language(),
        );
    }
    if area.has_focus {
        let focus = Stroke::new(theme::FOCUS_WIDTH, theme::TEXT);
        painter.rect_stroke(
            grid.cell_rect(cursor.cell(grid.size)),
            grid.rounding(),
            focus,
            StrokeKind::Outside,
        );
    }
}

fn paint_labels(painter: &Painter, grid: Grid, area: egui::Rect) {
    let gutter = Grid::gutter(area.width());
    let font = theme::regular((gutter * 0.62).max(11.0));
    for (index, letter) in (0..grid.size).zip('a'..) {
        let centre = grid.centre(Cell::at(index, index));
        let (below, beside) = (
            egui::pos2(centre.x, area.bottom() - gutter * 0.45),
            egui::pos2(area.left() + gutter * 0.35, centre.y),
        );
        painter.text(below, Align2::CENTER_CENTER, letter, font.clone(), theme::MUTED);
        painter.text(beside, Align2::CENTER_CENTER, index + 1, font.clone(), theme::MUTED);
    }
}

fn drawn(look: &Look) -> f32 {
    EaseFunction::SineOut.sample_clamped(look.drawn)
}

fn paint_mark(painter: &Painter, glyph: Glyph, look: &Look, fade: Option<&FadeOut>, strength: f32) {
    // A mark that leaves while still whole thins away first, as a frail one already has.
    let weight = (1.0 - look.frailty - fade.map_or(0.0, |fade| fade.0 * 4.0)).max(0.0);
    if weight > 0.0 {
        glyph.stroke(painter, drawn(look), strength, weight);
    }
    match fade {
        Some(fade) => glyph.dissolve(painter, fade.0, strength),
        None if look.frailty > 0.0 => glyph.dots(painter, strength),
        None => {}
    }
}

fn paint_countdown(painter: &Painter, cell: egui::Rect, plies: u8) {
    let size = (cell.width() * 0.125).max((cell.width() * 0.2).clamp(11.0, 14.0))
        * if plies == 1 { 1.3 } else { 1.0 };
    let inset = (cell.width() * 0.09 - 2.0).max(2.0);
    let corner = cell.left_bottom() + vec2(inset, -inset * 0.6 + 1.0);
    painter.text(corner, Align2::LEFT_BOTTOM, plies, theme::bold(size), theme::LOSS);
}

fn paint_strike(painter: &Painter, grid: Grid, strike: &Strike) {
    /// The share of the animation spent waiting for the last mark to be drawn.
    const WAIT: f32 = 0.35;
    let Some([first, last]) = grid.ends(strike.run).filter(|_| strike.progress > WAIT) else {
        return;
    };
    let overshoot = (last - first).normalized() * grid.side() * 0.4;
    let (start, end) = (first - overshoot, last + overshoot);
    let ends = [
        start,
        start.lerp(
            end,
            EaseFunction::CubicOut.sample_clamped((strike.progress - WAIT) / (1.0 - WAIT)),
        ),
    ];
    // It is thinner than a mark, so that the arm of an X still shows beneath it.
    for (width, strength) in [(0.1, 0.05), (0.06, 0.1), (0.03, 1.0)] {
        capsule(
            painter,
            ends,
            Stroke::new((grid.side() * width).max(2.0), theme::TEXT.gamma_multiply(strength)),
        );
    }
}
