//! The first time that a player is about to lose a mark, that mark shows them: it fades away and comes back, a
//! few times, while the tip points at it.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        marks::{BoardMark, FadeOut},
        materials::MarkAppearance,
        motion::{Motion, grow},
    },
    model::BoardNotes,
};

const TIMES: f32 = 3.0;
const SECONDS_EACH: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, rehearse_vanishing.in_set(SceneSet::Effects));
}

fn rehearse_vanishing(
    mut motion: Motion,
    notes: Res<BoardNotes>,
    mut progress: Local<f32>,
    mut marks: Query<(&BoardMark, &mut Transform, &mut MarkAppearance), Without<FadeOut>>,
) {
    let Some(cell) = notes.countdown_tip else {
        *progress = 0.0;
        return;
    };
    if motion.finish(&mut progress, TIMES * SECONDS_EACH) {
        return;
    }
    let gone = (1.3 * (PI * TIMES * *progress).sin().powi(2)).min(1.0);
    for (_, mut transform, mut appearance) in
        marks.iter_mut().filter(|(mark, ..)| mark.cell == cell)
    {
        appearance.colour.alpha *= 1.0 - gone;
        grow(&mut transform, 1.0 + 0.2 * gone);
    }
}
