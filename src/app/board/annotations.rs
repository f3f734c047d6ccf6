//! What the coach draws on the board: each move's value, and the point of one move.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, vec2};

use super::{Grid, glyph::capsule};
use crate::{
    ai::Value,
    app::ui::theme,
    coach::why::{Point, Why},
    rules::{Cell, CellSet, Side},
    text::{Language, Phrase, phrase},
};

/// Cells narrower than this take the short form of a label.
const ROOMY_CELL: f32 = 70.0;

pub fn outline(painter: &Painter, grid: Grid, cell: Cell, colour: Color32) {
    let width = (grid.side() * 0.014).max(1.5);
    painter.rect_stroke(
        grid.cell_rect(cell),
        grid.rounding(),
        Stroke::new(width, colour),
        StrokeKind::Inside,
    );
}

pub fn paint_hints(
    painter: &Painter,
    grid: Grid,
    values: &[(Cell, Value)],
    recommended: Option<Cell>,
    language: Language,
) {
    let is_roomy = grid.side() >= ROOMY_CELL;
    let mut labelled = CellSet::EMPTY;
    for &(cell, value) in values.iter().filter(|(_, value)| *value != Value::Unknown) {
        let label = if is_roomy { value.phrase() } else { short_label(value) };
        pill(painter, grid, cell, language.say(label), theme::value_colour(value));
        labelled = labelled | cell.into();
    }
    if let Some(cell) = recommended.filter(|&cell| !labelled.contains(cell)) {
        // Green is for what is proved, and a mere suggestion is not.
        let colour = if values.is_empty() { theme::WIN } else { theme::TEXT };
        for (radius, strength) in [(0.19, 0.08), (0.14, 0.14), (0.085, 1.0)] {
            painter.circle_filled(
                grid.centre(cell),
                grid.side() * radius,
                colour.gamma_multiply(strength),
            );
        }
    }
}

fn short_label(value: Value) -> Phrase {
    let id = match value {
        Value::Win(_) => "value-win-short",
        Value::Loss(_) => "value-loss-short",
        Value::Draw | Value::Unknown => "value-draw-short",
    };
    phrase(id).count("moves", value.moves().unwrap_or(0))
}

fn pill(painter: &Painter, grid: Grid, cell: Cell, label: String, colour: Color32) {
    let size = (grid.side() * 0.1).max(if grid.side() >= ROOMY_CELL { 13.0 } else { 11.0 });
    let text = painter.layout_no_wrap(label, theme::bold(size), colour);
    let width = (text.size().x + size * 1.5).min(grid.side() - 4.0);
    let rect = Rect::from_center_size(grid.centre(cell), vec2(width, size * 2.0));
    painter.rect_filled(rect, size, theme::tint(colour));
    painter.galley(rect.center() - text.size() / 2.0, text, colour);
}

/// `is_coming` is false for a move that is already on the board.
pub fn paint_why(painter: &Painter, grid: Grid, why: &Why, is_coming: bool) {
    let band = |line: CellSet, side: Side| {
        if let Some(ends) = grid.ends(line) {
            let colour = theme::side_colour(side);
            capsule(painter, ends, Stroke::new(grid.side() * 0.2, colour.gamma_multiply(0.16)));
        }
    };
    let aim = |target: Cell, line: CellSet, side: Side| {
        band(line, side);
        outline(painter, grid, target, theme::side_colour(side).gamma_multiply(0.6));
    };
    let (mut mover, mut played) = (why.mover, why.cell);
    for point in &why.points {
        match *point {
            Point::WinsNow { line } => band(line, mover),
            Point::MustBlock { line } => band(line, !mover),
            Point::Threatens { target, line } | Point::ThreatOnDeparting { target, line } => {
                aim(target, line, mover)
            }
            Point::DoubleThreat { targets, lines } => {
                (0..2).for_each(|n| aim(targets[n], lines[n], mover))
            }
            Point::AllowsWin { target, line } | Point::Uncovers { target, line } => {
                aim(target, line, !mover)
            }
            Point::BlockVanishes { winner, block, line } => aim(block, line, winner),
            Point::FalseThreat { line, departing, .. } => {
                let (stroke, dash) =
                    (Stroke::new((grid.side() * 0.014).max(1.5), theme::MUTED), grid.side() * 0.06);
                painter.extend(
                    grid.ends(line)
                        .map(|ends| Shape::dashed_line(&ends, stroke, dash, dash))
                        .unwrap_or_default(),
                );
                outline(painter, grid, departing, theme::MUTED.gamma_multiply(0.6));
            }
            Point::ForcingRun { ref moves } => number(painter, grid, moves, mover),
            Point::Quiet { defence, answer } => {
                outline(painter, grid, defence, theme::side_colour(!mover).gamma_multiply(0.6));
                number(painter, grid, &[played, defence, answer], mover);
            }
            Point::Loop { .. } => number(painter, grid, &why.line[..why.line.len().min(8)], mover),
            Point::Answered { reply } => {
                (mover, played) = (!mover, reply);
                outline(painter, grid, reply, theme::side_colour(mover).gamma_multiply(0.6));
            }
            Point::EndsInDraw(_) | Point::FillsBoard | Point::DrawnByRule | Point::HoldsDraw => {}
        }
    }
    if is_coming {
        outline(painter, grid, why.cell, theme::value_colour(why.value));
    }
}

/// Numbers one side's coming moves in the top corners of their cells, as "win in 4" counts them.
fn number(painter: &Painter, grid: Grid, line: &[Cell], side: Side) {
    let radius = (grid.side() * 0.075).max(8.0);
    let own: Vec<Cell> = line.iter().copied().step_by(2).collect();
    for (index, &cell) in own.iter().enumerate() {
        let earlier = own[..index].iter().filter(|&&other| other == cell).count() as f32;
        let centre = grid.cell_rect(cell).right_top() + vec2(-1.4 - 2.2 * earlier, 1.4) * radius;
        painter.circle_filled(centre, radius, theme::side_colour(side));
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            index + 1,
            theme::bold(radius * 1.35),
            theme::GROUND,
        );
    }
}
