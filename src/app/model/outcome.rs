//! A game's end, as the person at the screen feels it.

use crate::rules::{Game, Side, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Victory { winner: Side },
    Defeat { winner: Side },
    Draw,
}

impl Outcome {
    /// `viewer` is the side of a person who plays alone. With none, every win is a victory.
    pub fn of(game: &Game, viewer: Option<Side>) -> Option<Self> {
        match game.status() {
            Status::Playing => None,
            Status::Won(winner) if viewer == Some(!winner) => Some(Self::Defeat { winner }),
            Status::Won(winner) => Some(Self::Victory { winner }),
            Status::Drawn(_) => Some(Self::Draw),
        }
    }
}
