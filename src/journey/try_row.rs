//! One try at a day's board, as a row of squares.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TryRow {
    /// How many moves the player made.
    pub moves: u8,
    /// How many of them, from the first, kept the goal within reach.
    pub kept: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Kept,
    Wrong,
    /// A move that came after the wrong one.
    TooLate,
}

impl TryRow {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.moves).map(move |earlier| match earlier.cmp(&self.kept) {
            std::cmp::Ordering::Less => Square::Kept,
            std::cmp::Ordering::Equal => Square::Wrong,
            std::cmp::Ordering::Greater => Square::TooLate,
        })
    }
}
