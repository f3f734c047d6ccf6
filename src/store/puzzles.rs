//! The saved results of the daily puzzle.

use serde::{Deserialize, Serialize};

/// How one day's puzzle went. The daily board has taken that puzzle's place, but a solved day still
/// counts towards the streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub misses: u8,
    pub saw_answer: bool,
    pub is_solved: bool,
}

impl Day {
    pub const SOLVED: Self = Self { misses: 0, saw_answer: false, is_solved: true };

    /// A solved day replaces an unsolved one. Of two solved days, the one with fewer slips is kept.
    pub fn merge(&mut self, other: Self) {
        if self.is_solved || other.is_solved {
            let rank = |day: &Self| (!day.is_solved, day.saw_answer, day.misses);
            *self = std::cmp::min_by_key(*self, other, rank);
        } else {
            self.misses = self.misses.max(other.misses);
            self.saw_answer |= other.saw_answer;
        }
    }
}
