//! A finished game that the player is stepping through.

use crate::{
    coach::review::{Review, ReviewedMove},
    play::{Lineup, Seat, Session},
    rules::{GameResult, Timeline},
};

#[derive(Clone)]
pub struct Reviewing {
    pub timeline: Timeline,
    pub lineup: Lineup,
    pub result: Option<GameResult>,
    pub dealt_plies: usize,
    /// It was opened from the list of past games, and goes back there.
    pub is_from_archive: bool,
    /// The review's own Hints switch. It starts from the saved setting, and does not change that.
    pub shows_hints: bool,
}

impl Reviewing {
    pub fn of(session: &Session, is_from_archive: bool, shows_hints: bool) -> Self {
        let timeline = if is_from_archive {
            session.timeline.whole().clone().into()
        } else {
            session.timeline.clone()
        };
        Self {
            timeline,
            lineup: session.lineup,
            result: session.result,
            dealt_plies: session.dealt_plies().min(session.timeline.whole().plies()),
            is_from_archive,
            shows_hints,
        }
    }

    /// The plies of the costly moves that people made.
    pub fn blunders(&self, review: &Review) -> Vec<usize> {
        let is_theirs = |played: &ReviewedMove| {
            played.is_costly() && self.lineup.seat(played.side) == Seat::Person
        };
        review.moves().filter(|&(_, played)| is_theirs(played)).map(|(ply, _)| ply).collect()
    }
}
