//! A match between two people, which the first to win three games takes.

use serde::{Deserialize, Serialize};

/// The games that the player in each seat has won. A draw counts for nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore(pub [u32; 2]);

impl MatchScore {
    pub const WINS_NEEDED: u32 = 3;

    pub fn with_win_for(mut self, seat: usize) -> Self {
        self.0[seat] = self.0[seat].saturating_add(1);
        self
    }

    /// The seat of the player who has won the match.
    pub fn winner(self) -> Option<usize> {
        self.0.iter().position(|&wins| wins >= Self::WINS_NEEDED)
    }

    /// The score with which the next game begins. After a match comes a new one.
    pub fn for_next_game(self) -> Self {
        if self.winner().is_some() { Self::default() } else { self }
    }
}
