//! The game on the board, with one interface for every kind of game.
//!
//! To add a kind of game, add a variant to [`OnBoard`]. The compiler then lists the methods that
//! must handle it.

use crate::{
    app::model::{
        exercise::{Exercise, HintStep, Parent, Phase},
        live::LiveGame,
        review_state::ReviewState,
    },
    play::{Policy, Session},
    protocol::RoomState,
    rules::{Game, GameResult, Side, Timeline},
    store::Settings,
};

/// A reference to the game that is on the board.
#[derive(Clone, Copy)]
pub enum OnBoard<'a> {
    /// A game that is saved on this device: against the computer, between two people, or by link.
    Local(&'a Session),
    Live(&'a LiveGame),
    Review(&'a ReviewState),
    Exercise(&'a Exercise),
}

impl<'a> OnBoard<'a> {
    /// The game up to the position that the player is looking at.
    pub fn game(self) -> &'a Game {
        match self {
            Self::Local(Session { timeline, .. }) | Self::Live(LiveGame { timeline, .. }) => {
                timeline.displayed_game()
            }
            Self::Review(review_state) => review_state.shown_timeline().displayed_game(),
            Self::Exercise(exercise) => &exercise.game,
        }
    }

    /// The moves that the player can step through.
    pub fn timeline(self) -> Option<&'a Timeline> {
        match self {
            Self::Local(Session { timeline, .. }) | Self::Live(LiveGame { timeline, .. }) => {
                Some(timeline)
            }
            Self::Review(review_state) => Some(review_state.shown_timeline()),
            Self::Exercise(_) => None,
        }
    }

    /// How the whole game ended, whichever position the player is looking at.
    pub fn final_result(self) -> Option<GameResult> {
        match self {
            Self::Local(session) => session.result,
            Self::Live(live) => live.result(),
            Self::Review(review_state) => review_state.final_result(),
            Self::Exercise(exercise) => GameResult::on_board(&exercise.game),
        }
    }

    /// The result, unless the player is looking at an earlier position.
    pub fn shown_result(self) -> Option<GameResult> {
        if self.timeline().is_none_or(Timeline::is_at_end) { self.final_result() } else { None }
    }

    /// The side of the person at this screen, if there is just one and their side is known.
    pub fn own_side(self) -> Option<Side> {
        match self {
            Self::Local(session) if session.is_side_unconfirmed => None,
            Self::Local(session) => session.lineup.own_side(),
            Self::Live(live) => live.own_side(),
            Self::Review(review_state) => review_state.lineup.own_side(),
            Self::Exercise(exercise) => Some(exercise.drill.player()),
        }
    }

    /// The side that has the first of the two colours. Between people that goes with the first seat, so that each
    /// keeps their colour when they swap sides.
    pub fn side_in_first_colour(self) -> Side {
        match self {
            Self::Local(Session { lineup, .. }) | Self::Review(ReviewState { lineup, .. }) => {
                lineup.side_in_first_colour()
            }
            Self::Live(live) => live.client.state().map_or(Side::X, RoomState::first_side),
            Self::Exercise(_) => Side::X,
        }
    }

    /// What the player is allowed to do, and what help they may have.
    pub fn policy(self) -> Policy {
        match self {
            Self::Local(session) => session.policy(),
            Self::Live(live) => Policy { allows_resigning: live.can_resign(), ..Policy::NO_HELP },
            Self::Review(_) => Policy { allows_hints: true, ..Policy::NO_HELP },
            Self::Exercise(_) => Policy::NO_HELP,
        }
    }

    /// Whether the coach shows hints on the board. Only a local game follows the saved Hints
    /// setting, so that hints in a review or an exercise can never count as help in the local game.
    pub fn shows_hints(self, settings: Settings) -> bool {
        match self {
            Self::Local(session) => settings.hints && session.policy().allows_hints,
            Self::Live(_) => false,
            Self::Review(review_state) => {
                review_state.shows_hints || review_state.variation.is_some()
            }
            Self::Exercise(exercise) => {
                exercise.hint == HintStep::EveryMove && exercise.phase == Phase::Trying
            }
        }
    }

    /// Whether this is a local or a live game, and not a review or an exercise.
    pub fn is_real_game(self) -> bool {
        match self {
            Self::Local(_) | Self::Live(_) => true,
            Self::Review(_) | Self::Exercise(_) => false,
        }
    }

    /// Whether the game began from a dealt opening, and one of the players has yet to move.
    pub fn is_just_dealt(self) -> bool {
        let dealt_plies = match self {
            Self::Local(session) => session.dealt_plies(),
            Self::Live(live) => live.client.state().map_or(0, |state| state.terms.dealt_plies()),
            Self::Review(_) | Self::Exercise(_) => 0,
        };
        let plies = self.timeline().map_or(0, |timeline| timeline.whole().plies());
        dealt_plies > 0 && plies < dealt_plies + 2
    }

    /// The game in the form in which it is saved, once it has ended and can be reviewed.
    pub fn finished_game(self) -> Option<Session> {
        match self {
            Self::Local(session) if session.is_over() => Some(session.clone()),
            Self::Live(live) => live.finished_game(),
            Self::Local(_) | Self::Review(_) | Self::Exercise(_) => None,
        }
    }

    /// The review that the coach should be computing. This continues while the player retries a
    /// blunder from it.
    pub fn review_in_progress(self) -> Option<&'a ReviewState> {
        match self {
            Self::Local(_) | Self::Live(_) => None,
            Self::Review(review_state) => Some(review_state),
            Self::Exercise(exercise) => match exercise.parent()? {
                Parent::Review(review_state) => Some(review_state),
                Parent::Study(_) => None,
            },
        }
    }

    /// The ply that Undo goes back to, if it can go anywhere.
    pub fn undo_target(self) -> Option<usize> {
        let policy = self.policy();
        (policy.fixed_plies..self.timeline()?.cursor()).rev().find(|&ply| policy.stops_at(ply))
    }

    /// The ply that Redo goes on to, if it can go anywhere.
    pub fn redo_target(self) -> Option<usize> {
        let (timeline, policy) = (self.timeline()?, self.policy());
        let end = timeline.whole().plies();
        (timeline.cursor() + 1..=end).find(|&ply| ply == end || policy.stops_at(ply))
    }
}
