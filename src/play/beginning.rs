//! How a game begins, and how its rematch begins.

use serde::{Deserialize, Serialize};

use crate::{
    ai::opening,
    rules::{Game, Rules},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beginning {
    #[default]
    EmptyBoard,
    /// From a balanced opening, which is dealt from the game's seed.
    Dealt,
    /// From the previous game's dealt opening, with the sides swapped.
    Replayed,
    /// As the game against Perfect that ends the lessons.
    FinalTest,
}

impl Beginning {
    pub fn is_empty_board(&self) -> bool {
        *self == Self::EmptyBoard
    }

    /// Whether the game starts from a dealt opening, new or replayed.
    pub fn is_fair(self) -> bool {
        matches!(self, Self::Dealt | Self::Replayed)
    }

    /// How many of the first moves were dealt, and were not chosen by either player.
    pub fn dealt_plies(self) -> usize {
        if self.is_fair() { opening::PLIES } else { 0 }
    }

    /// The same kind of start, for a new game that is not a rematch.
    pub fn of_new_game(self) -> Self {
        if self.is_fair() { Self::Dealt } else { Self::EmptyBoard }
    }

    /// How the rematch begins. Each dealt opening is played twice, so that each player has both sides of it.
    pub fn of_rematch(self) -> Self {
        if self == Self::Dealt { Self::Replayed } else { self.of_new_game() }
    }

    /// How a game begins that comes this many rematches after one that began like this.
    pub fn after_rematches(self, count: u32) -> Self {
        // Two rematches always lead back to the same kind of beginning.
        if count.is_multiple_of(2) { self } else { self.of_rematch() }
    }

    /// The moves with which a game under `rules` starts, if it begins like this and follows `previous`.
    pub fn start_after(self, previous: &Game, rules: Rules) -> Game {
        if self == Self::Replayed { previous.truncated(opening::PLIES) } else { Game::new(rules) }
    }
}
