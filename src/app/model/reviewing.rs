//! A finished game that the player is stepping through.

use crate::{
    coach::review::{Review, Reviewed},
    rules::{GameResult, Timeline},
    store::{Lineup, Seat, Session},
};

#[derive(Clone)]
pub struct Reviewing {
    pub timeline: Timeline,
    pub lineup: Lineup,
    pub result: Option<GameResult>,
    /// It was opened from the list of past games, and goes back there.
    pub is_from_archive: bool,
}

impl Reviewing {
    pub fn of(session: &Session, is_from_archive: bool) -> Self {
        let timeline = if is_from_archive {
            session.timeline.whole().clone().into()
        } else {
            session.timeline.clone()
        };
        Self { timeline, lineup: session.lineup, result: session.result, is_from_archive }
    }

    /// The plies of the blunders that people made.
    pub fn blunders(&self, review: &Review) -> Vec<usize> {
        let is_theirs = |played: &Reviewed| {
            played.can_be_bettered() && self.lineup.seat(played.side) == Seat::Person
        };
        (0..review.moves.len()).filter(|&ply| is_theirs(&review.moves[ply])).collect()
    }
}
