//! A level that somebody has made, or has taken from a puzzle or a game, and that travels in a link.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Level, LevelGoal};
use crate::{
    ai::{Table, Value},
    rules::{Cell, Game, Rules},
    text::{MessageId, Phrase, one_line, phrase},
};

/// A link holds no goal and no par, because anyone could edit them. The engine finds both when it opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MadeLevel {
    pub start: Game,
    pub name: LevelName,
}

/// One line of text that a person has typed. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct LevelName(String);

impl LevelName {
    pub const MAX_CHARS: usize = 30;

    pub fn phrase(&self) -> Phrase {
        if self.0.is_empty() { phrase(MessageId::MadeUnnamed) } else { Phrase::verbatim(&self.0) }
    }
}

impl fmt::Display for LevelName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for LevelName {
    type Err = MadeLevelError;

    fn from_str(text: &str) -> Result<Self, MadeLevelError> {
        let name = one_line(text);
        if name.chars().count() > Self::MAX_CHARS {
            Err(MadeLevelError::LongName)
        } else {
            Ok(Self(name))
        }
    }
}

/// Why a position cannot be played as a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MadeLevelError {
    LongName,
    GameOver,
    Lost,
    /// The board is not solved, and no short win was proved.
    Unproved,
}

impl MadeLevelError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::LongName => phrase(MessageId::MadeLongName).count("most", LevelName::MAX_CHARS),
            Self::GameOver => phrase(MessageId::MadeGameOver),
            Self::Lost => phrase(MessageId::MadeLost),
            Self::Unproved => phrase(MessageId::MadeUnproved),
        }
    }
}
crate::rules::error_from_phrase!(MadeLevelError);

impl Level {
    /// A drawn position is a defence of this many moves.
    pub const MOVES_TO_HOLD: u8 = 4;

    /// The level that begins at `start`, where the legal moves have these values.
    pub fn found_at(start: Game, values: &[(Cell, Value)]) -> Result<Self, MadeLevelError> {
        // On a larger board, judging each move of a longer win would keep the player waiting.
        let max_plies = match start.rules() {
            rules if Table::exists_for(rules) => u8::MAX,
            Rules::COURTYARD => 9,
            _ => 7,
        };
        let (goal, par) = match values.iter().map(|&(_, value)| value).max_by_key(|it| it.rank()) {
            None => return Err(MadeLevelError::GameOver),
            Some(Value::Loss(_)) => return Err(MadeLevelError::Lost),
            Some(Value::Win(plies)) if plies <= max_plies => (LevelGoal::Win, plies.div_ceil(2)),
            Some(Value::Draw) if max_plies == u8::MAX => (LevelGoal::Hold, Self::MOVES_TO_HOLD),
            Some(_) => return Err(MadeLevelError::Unproved),
        };
        Ok(Self { start, goal, par })
    }
}
