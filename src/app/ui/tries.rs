//! The tries at a day's board, as rows of squares.

use super::prelude::*;
use crate::{
    journey::{Square, TryRow},
    store::BoardDay,
};

const ROW_HEIGHT: f32 = 24.0;
/// Where the rows do not fit one above another, they follow each other along a strip of this height.
const STRIP_HEIGHT: f32 = 18.0;
/// The height that the card's words are left, if the rows are to stand one above another.
const MIN_TEXT_HEIGHT: f32 = 120.0;

/// The height that the rows take at the bottom of a card that may fill `area`.
pub fn height(day: &BoardDay, area: Rect) -> f32 {
    let stacked = day.rows.len() as f32 * ROW_HEIGHT + 4.0;
    if area.height() >= stacked + MIN_TEXT_HEIGHT { stacked } else { STRIP_HEIGHT }
}

pub fn show(ui: &mut Ui, view: &View, day: &BoardDay, area: Rect) {
    let is_stacked = area.height() > STRIP_HEIGHT;
    // Each row is followed by the room for one square, which holds the star of the winning try.
    let widths = day.rows.iter().map(|row| f32::from(row.moves) + 1.0);
    let (places, most) = if is_stacked {
        (widths.fold(0.0, f32::max), ROW_HEIGHT)
    } else {
        (widths.sum(), area.height())
    };
    let pitch = most.min(area.width() / places);
    let mut corner =
        area.left_bottom() - vec2(0.0, if is_stacked { area.height() - 2.0 } else { pitch });
    for (number, &row) in (1..).zip(&day.rows) {
        let place = |index: usize| {
            Rect::from_min_size(corner + vec2(index as f32 * pitch, 0.0), Vec2::splat(pitch))
        };
        for (index, square) in row.squares().enumerate() {
            paint_square(ui, place(index).shrink(0.08 * pitch), square);
        }
        let end = place(row.moves.into());
        if day.score() == Some(number) {
            widgets::star(ui, end.center(), 0.48 * pitch, view.palette.star);
        }
        widgets::name_for_screen_readers(
            ui,
            place(0).union(end),
            &view.translate(spoken(number, row)),
        );
        corner += if is_stacked { vec2(0.0, pitch) } else { vec2(end.right() - corner.x, 0.0) };
    }
}

fn spoken(number: usize, row: TryRow) -> Phrase {
    phrase(MessageId::DailyRow)
        .count("number", number)
        .count("kept", row.kept)
        .count("moves", row.moves)
}

fn paint_square(ui: &Ui, rect: Rect, square: Square) {
    let (palette, radius) = (ui.palette(), 0.2 * rect.width());
    match square {
        Square::Kept => drop(ui.painter().rect_filled(rect, radius, palette.win)),
        Square::Wrong => {
            ui.painter().rect_filled(rect, radius, palette.loss);
            Icon::Close.paint_at_scale(ui, rect.center(), palette.card, rect.width() / 24.0);
        }
        Square::TooLate => {
            ui.painter().rect_stroke(
                rect,
                radius,
                Stroke::new(1.0, palette.muted),
                StrokeKind::Inside,
            );
        }
    }
}
