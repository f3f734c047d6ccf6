//! A game's result from the point of view of the person at this screen.

use crate::rules::{GameResult, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Victory { winner: Side },
    Defeat { winner: Side },
    Draw,
}

impl Outcome {
    /// `viewer` is the side of the only person playing at this screen. If it is `None`, a win by
    /// either side counts as a victory.
    pub fn of(result: GameResult, viewer: Option<Side>) -> Self {
        match result.winner() {
            Some(winner) if viewer == Some(!winner) => Self::Defeat { winner },
            Some(winner) => Self::Victory { winner },
            None => Self::Draw,
        }
    }
}
