//! In a live game, draws the player's move faint and thin until the server has confirmed it.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        marks::{BoardMark, FadeOut},
        materials::MarkAppearance,
    },
    model::Stage,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dim_pending_mark.in_set(SceneSet::Effects));
}

fn dim_pending_mark(
    stage: Res<Stage>,
    mut marks: Query<(&BoardMark, &mut MarkAppearance), Without<FadeOut>>,
) {
    let Some(live) = stage.live_game() else { return };
    if live.client.pending_move().is_none() {
        return;
    }
    for (mark, mut appearance) in &mut marks {
        if mark.ply + 1 == live.timeline.whole().plies() {
            appearance.colour = appearance
                .colour
                .mix(&appearance.background.with_alpha(appearance.colour.alpha), 0.7);
            appearance.weight *= 0.6;
        }
    }
}
