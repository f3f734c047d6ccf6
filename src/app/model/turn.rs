//! Whose turn it is. The computer player, the pointer and the checks on a move all use this.

use bevy::prelude::*;

use super::{
    exercise::Phase,
    stage::{OnBoard, Stage},
};
use crate::{
    ai::Opponent,
    app::frame::FrameSet,
    play::{Seat, Session},
    rules::Side,
};

pub fn plugin(app: &mut App) {
    let turn = TurnState::of(app.world().resource());
    app.insert_resource(turn).add_systems(Update, derive_turn.in_set(FrameSet::DeriveTurn));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnState {
    /// A person at this screen may place a mark for this side.
    Person(Side),
    /// This opponent is choosing a move.
    Computer(Opponent),
    /// A balanced opening is being dealt.
    Dealing,
    /// It is the turn of a friend at another screen.
    Friend,
    /// The coach is judging the player's move in an exercise.
    Judging,
    /// The game has not ended, but nobody may move: it is paused, the player is looking at an
    /// earlier position, or a demo is playing.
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
        if let Some(opponent) = stage.computer_to_move()
            && !stage.local_game().is_some_and(Session::awaits_deal)
        {
            return Self::Computer(opponent);
        }
        let side = stage.displayed_game().position().to_move();
        let Some(game) = stage.on_board() else { return Self::Waiting };
        if stage.demo().is_some() {
            return Self::Waiting;
        }
        match game {
            OnBoard::Local(session) => Self::in_local_game(session, side),
            OnBoard::Live(live) if !live.timeline.is_at_end() => Self::Waiting,
            OnBoard::Live(live) if live.client.may_move() => Self::Person(side),
            OnBoard::Live(live) if live.client.state().is_some_and(|state| state.called_off) => {
                Self::Over
            }
            OnBoard::Live(_) => Self::Friend,
            OnBoard::Exercise(exercise) if exercise.phase == Phase::Trying => Self::Person(side),
            OnBoard::Exercise(_) => Self::Waiting,
            OnBoard::Review(_) => Self::Person(side),
        }
    }

    fn in_local_game(session: &Session, side: Side) -> Self {
        if session.awaits_deal() {
            return Self::Dealing;
        }
        if session.timeline.cursor() < session.policy().fixed_plies {
            return Self::Waiting;
        }
        match session.lineup.seat(side) {
            Seat::Person => Self::Person(side),
            Seat::Friend => Self::Friend,
            // The computer would be thinking, but the game is paused or the player is looking back.
            Seat::Computer(_) => Self::Waiting,
        }
    }

    pub fn awaits_person(self) -> bool {
        matches!(self, Self::Person(_))
    }
}

fn derive_turn(stage: Res<Stage>, mut turn: ResMut<TurnState>) {
    turn.set_if_neq(TurnState::of(&stage));
}
