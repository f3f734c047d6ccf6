//! Whose turn it is.

use bevy::prelude::*;

use super::{
    frame::Step,
    stage::{Phase, Stage},
};
use crate::rules::Side;

pub fn plugin(app: &mut App) {
    app.init_resource::<TurnState>().add_systems(Update, derive_turn.in_set(Step::Derive));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnState {
    /// `None` once the game on the board has ended.
    pub to_move: Option<Side>,
    pub is_thinking: bool,
    pub awaits_person: bool,
}

fn derive_turn(stage: Res<Stage>, mut turn: ResMut<TurnState>) {
    let is_judging = stage.drilling().is_some_and(|drilling| drilling.phase == Phase::Judging);
    turn.set_if_neq(TurnState {
        to_move: stage.shown().to_move(),
        is_thinking: is_judging || stage.thinker().is_some(),
        awaits_person: stage.awaits_person(),
    });
}
