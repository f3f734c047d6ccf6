//! A finished game that the player is stepping through.

use crate::{
    coach::review::{Review, Reviewed},
    rules::Timeline,
    store::{Lineup, Player},
};

#[derive(Clone)]
pub struct Reviewing {
    pub timeline: Timeline,
    pub lineup: Lineup,
    /// It was opened from the list of past games, and goes back there.
    pub is_from_archive: bool,
}

impl Reviewing {
    /// The plies of the blunders that people made.
    pub fn blunders(&self, review: &Review) -> Vec<usize> {
        let is_theirs = |played: &Reviewed| {
            played.can_be_bettered() && self.lineup.player(played.side) == Player::Person
        };
        (0..review.moves.len()).filter(|&ply| is_theirs(&review.moves[ply])).collect()
    }
}
