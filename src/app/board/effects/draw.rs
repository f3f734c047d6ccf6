//! The animation for a drawn game. One slow wave spreads from the centre, the gaps between the
//! cells fade into the cells' colour, and every mark ends up equally pale.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        cells::BoardCell,
        colour::{blend_towards, translucent},
        ending::EndAnimation,
        marks::{BoardMark, FadeOut},
        materials::{MarkAppearance, ShapeAppearance},
        root::{BoardRoot, BoardSpace},
    },
    model::{Outcome, Stage},
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (flatten_board, fade_marks).run_if(is_draw).in_set(SceneSet::Effects));
}

fn is_draw(ending: Res<EndAnimation>) -> bool {
    ending.outcome == Some(Outcome::Draw)
}

/// How far the wave has passed over `place`, from 0 to 1. It arrives later further from the centre.
fn wave_progress(ending: &EndAnimation, place: Vec2) -> f32 {
    let arrives_at = 0.2 + 0.7 * place.length();
    EaseFunction::SineInOut.sample_clamped(ending.progress(arrives_at, arrives_at + 0.6))
}

fn flatten_board(
    ending: Res<EndAnimation>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut board: Single<&mut ShapeAppearance, (With<BoardRoot>, Without<BoardCell>)>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let closed = ending.progress(0.4, 1.3);
    blend_towards(&mut board.fill, palette.cell, 0.7 * closed);
    board.outline = translucent(palette.muted, 0.7 * closed, &palette);
    let space = BoardSpace::of(&stage);
    for (cell, mut appearance) in &mut cells {
        let progress = wave_progress(&ending, space.centre(cell.0));
        // This rises from 0 to 1 and falls back to 0 as the wave passes.
        let wave_height = 4.0 * progress * (1.0 - progress);
        blend_towards(&mut appearance.fill, palette.muted, 0.16 * wave_height);
    }
}

fn fade_marks(
    ending: Res<EndAnimation>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut marks: Query<(&BoardMark, &mut MarkAppearance), Without<FadeOut>>,
) {
    let space = BoardSpace::of(&stage);
    for (mark, mut appearance) in &mut marks {
        let progress = wave_progress(&ending, space.centre(mark.cell));
        blend_towards(&mut appearance.colour, palette.muted, 0.6 * progress);
    }
}
