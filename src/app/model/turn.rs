//! Whose turn it is. The computer, the pointer and the refusal of any move all go by this.

use bevy::prelude::*;

use super::{
    exercise::Phase,
    stage::{Activity, Stage},
};
use crate::{ai::Opponent, app::frame::FrameSet, rules::Side, store::Seat};

pub fn plugin(app: &mut App) {
    let turn = TurnState::of(app.world().resource());
    app.insert_resource(turn).add_systems(Update, derive_turn.in_set(FrameSet::DeriveTurn));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnState {
    /// A person may place a mark for this side.
    Person(Side),
    /// This opponent is choosing a move.
    Computer(Opponent),
    /// A level opening is being dealt.
    Dealing,
    /// The move is a friend's, at another screen.
    Friend,
    /// The coach is judging the player's move in an exercise.
    Judging,
    /// The game could go on, but it is paused, being looked through or being played out.
    Waiting,
    /// The game on the board has ended.
    Over,
}

impl TurnState {
    pub fn of(stage: &Stage) -> Self {
        // Even a move that ends the game has to be judged.
        if stage.exercise().is_some_and(|exercise| exercise.phase == Phase::Judging) {
            return Self::Judging;
        }
        if stage.result().is_some() {
            return Self::Over;
        }
        if stage.is_playing() && stage.session.awaits_deal() {
            return Self::Dealing;
        }
        if let Some(opponent) = stage.computer_to_move() {
            return Self::Computer(opponent);
        }
        let side = stage.shown().position().to_move();
        let session = &stage.session;
        match &stage.activity {
            _ if stage.demo.is_some() => Self::Waiting,
            Activity::Play if session.timeline.cursor() < session.policy().fixed_plies => {
                Self::Waiting
            }
            Activity::Play => match session.lineup.seat(side) {
                Seat::Person => Self::Person(side),
                Seat::Friend => Self::Friend,
                Seat::Computer(_) => Self::Waiting,
            },
            Activity::Live => match &stage.live {
                Some(live) if !live.timeline.is_at_end() => Self::Waiting,
                Some(live) if live.client.may_move() => Self::Person(side),
                _ => Self::Friend,
            },
            Activity::Exercise(exercise) if exercise.phase == Phase::Trying => Self::Person(side),
            _ => Self::Waiting,
        }
    }

    pub fn awaits_person(self) -> bool {
        matches!(self, Self::Person(_))
    }
}

fn derive_turn(stage: Res<Stage>, mut turn: ResMut<TurnState>) {
    turn.set_if_neq(TurnState::of(&stage));
}
