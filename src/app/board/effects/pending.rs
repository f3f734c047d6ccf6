//! A move that the server does not have yet is faint and thin.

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
    let Some(live) = stage.live_game().filter(|live| live.client.pending_move().is_some()) else {
        return;
    };
    for (mark, mut appearance) in &mut marks {
        if mark.ply + 1 == live.timeline.whole().plies() {
            appearance.colour =
                appearance.colour.mix(&appearance.ground.with_alpha(appearance.colour.alpha), 0.7);
            appearance.weight *= 0.6;
        }
    }
}
