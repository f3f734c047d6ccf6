//! A game's end, as the person at the screen feels it.

use crate::rules::{GameResult, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Victory { winner: Side },
    Defeat { winner: Side },
    Draw,
}

impl Outcome {
    /// `viewer` is the side of a person who plays alone. With none, every win is a victory.
    pub fn of(result: GameResult, viewer: Option<Side>) -> Self {
        match result.winner() {
            Some(winner) if viewer == Some(!winner) => Self::Defeat { winner },
            Some(winner) => Self::Victory { winner },
            None => Self::Draw,
        }
    }
}
