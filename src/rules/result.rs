//! The result of a game between two players, including resignations, timeouts and agreed draws.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{DrawReason, Game, Side, Status};

/// How a game ended. This is separate from the public [`Status`], which covers only the endings
/// that the rules decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameResult {
    Won { winner: Side, by: WonBy },
    Drawn { by: DrawnBy },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WonBy {
    Line,
    Resignation,
    Time,
    /// The loser left a live game, and the winner claimed it.
    Absence,
}

/// Why a game was drawn. Saves and the live protocol write it as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum DrawnBy {
    Rule(DrawReason),
    Agreement,
}

impl fmt::Display for DrawnBy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Rule(reason) => reason.name(),
            Self::Agreement => "agreement",
        })
    }
}

impl FromStr for DrawnBy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = DrawReason::ALL.map(Self::Rule).into_iter().chain([Self::Agreement]);
        all.find(|by| by.to_string() == text).ok_or("unknown reason for a draw")
    }
}

impl GameResult {
    /// The result that the rules give, if the game has ended on the board.
    pub fn on_board(game: &Game) -> Option<Self> {
        match game.status() {
            Status::Playing => None,
            Status::Won(winner) => Some(Self::Won { winner, by: WonBy::Line }),
            Status::Drawn(reason) => Some(Self::Drawn { by: DrawnBy::Rule(reason) }),
        }
    }

    pub fn resignation_of(loser: Side) -> Self {
        Self::Won { winner: !loser, by: WonBy::Resignation }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Drawn { .. } => None,
        }
    }

    /// The side that resigned, if one did.
    pub fn resigned(self) -> Option<Side> {
        match self {
            Self::Won { winner, by: WonBy::Resignation } => Some(!winner),
            _ => None,
        }
    }

    /// Whether the game was ended by the players or a clock, and not on the board.
    pub fn is_early(self) -> bool {
        matches!(
            self,
            Self::Won { by: WonBy::Resignation | WonBy::Time | WonBy::Absence, .. }
                | Self::Drawn { by: DrawnBy::Agreement }
        )
    }
}
