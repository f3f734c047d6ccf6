//! A draw: one slow breath crosses the board and leaves it still, like ice. The gaps between the
//! cells close over, and every mark stands whole and equally pale.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        cells::BoardCell,
        colour::{shift, translucent},
        ending::Ending,
        marks::{BoardMark, FadeOut},
        materials::{MarkAppearance, ShapeAppearance},
        root::{Board, BoardSpace},
    },
    model::{Outcome, Stage},
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (still_board, pale_marks).run_if(is_draw).in_set(SceneSet::Effects));
}

fn is_draw(ending: Res<Ending>) -> bool {
    ending.outcome == Some(Outcome::Draw)
}

/// How still the board has become at a place, from 0 to 1. Stillness spreads from the centre.
fn stillness(ending: &Ending, place: Vec2) -> f32 {
    let reached = 0.2 + 0.7 * place.length();
    EaseFunction::SineInOut.sample_clamped(ending.between(reached, reached + 0.6))
}

fn still_board(
    ending: Res<Ending>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut board: Single<&mut ShapeAppearance, (With<Board>, Without<BoardCell>)>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let closed = ending.between(0.4, 1.3);
    shift(&mut board.fill, palette.cell, 0.7 * closed);
    board.outline = translucent(palette.muted, 0.7 * closed, &palette);
    let space = BoardSpace::of(&stage);
    for (cell, mut appearance) in &mut cells {
        let stillness = stillness(&ending, space.centre(cell.0));
        let breath = 4.0 * stillness * (1.0 - stillness);
        shift(&mut appearance.fill, palette.muted, 0.16 * breath);
    }
}

fn pale_marks(
    ending: Res<Ending>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut marks: Query<(&BoardMark, &mut MarkAppearance), Without<FadeOut>>,
) {
    let space = BoardSpace::of(&stage);
    for (mark, mut appearance) in &mut marks {
        let stillness = stillness(&ending, space.centre(mark.cell));
        shift(&mut appearance.colour, palette.muted, 0.6 * stillness);
    }
}
