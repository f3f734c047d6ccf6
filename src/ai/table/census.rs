//! What both solvers report: the distance of a position, and counts of positions by their value.
//!
//! A distance is the number of plies to the end of the game. It is odd if the mover wins, even if the
//! mover loses, and [`DRAW`] for a draw.

use serde::Serialize;

use crate::ai::Value;

/// Every position starts with this distance, and keeps it unless a forced win or loss is found.
pub const DRAW: u8 = 0;

/// How many of a rule set's unfinished positions are won, drawn and lost for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// All the positions that can arise with no line and an empty cell. Symmetric positions and swapped colours count separately.
    pub positions: usize,
    /// Those that the mover wins.
    pub wins: usize,
    /// Those that are drawn.
    pub draws: usize,
    /// Those that the mover loses.
    pub losses: usize,
    /// The longest forced result, in plies.
    pub longest: u8,
}

impl Census {
    pub(super) fn count(&mut self, distance: u8) {
        self.positions += 1;
        self.longest = self.longest.max(distance);
        match value_at(distance) {
            Value::Win(_) => self.wins += 1,
            Value::Loss(_) => self.losses += 1,
            Value::Draw | Value::Unknown => self.draws += 1,
        }
    }
}

pub fn value_at(distance: u8) -> Value {
    match distance {
        DRAW => Value::Draw,
        plies if plies % 2 == 1 => Value::Win(plies),
        plies => Value::Loss(plies),
    }
}
