//! The reasons for which a rule set is refused.

use std::ops::RangeInclusive;

use super::{Rules, error_from_phrase};
use crate::text::{MessageId, Phrase, phrase};

/// Why a rule set was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// No rules have this name.
    Unknown(String),
    /// The board is not a square of 3 to 7 cells a side.
    Size,
    /// The line is too short or too long.
    Line {
        /// The board's size.
        size: u8,
    },
    /// Too few or too many marks are kept.
    Kept {
        /// The board's size.
        size: u8,
        /// The line's length.
        line: u8,
    },
    /// The list of missing cells holds this text, which names no cell of the board.
    MissingCell(String),
    /// So many cells are missing that a player would have no choice of moves.
    TooFewCells {
        /// The fewest cells that these rules allow.
        least: u8,
    },
    /// So many cells are missing that no line is left.
    NoLine {
        /// The line's length.
        line: u8,
    },
}

impl RulesError {
    pub(crate) fn phrase(&self) -> Phrase {
        let within = |id, range: RangeInclusive<u8>| {
            phrase(id).count("least", *range.start()).count("most", *range.end())
        };
        match *self {
            Self::Unknown(ref name) => phrase(MessageId::ErrorRulesUnknown).with("name", name),
            Self::Size => within(MessageId::ErrorRulesSize, Rules::SIZES),
            Self::Line { size } => within(MessageId::ErrorRulesLine, Rules::line_range(size)),
            Self::Kept { size, line } => {
                within(MessageId::ErrorRulesKept, Rules::kept_range(size, line))
            }
            Self::MissingCell(ref text) => {
                phrase(MessageId::ErrorRulesMissingCell).with("text", text)
            }
            Self::TooFewCells { least } => {
                phrase(MessageId::ErrorRulesTooFewCells).count("least", least)
            }
            Self::NoLine { line } => phrase(MessageId::ErrorRulesNoLine).count("line", line),
        }
    }
}
error_from_phrase!(RulesError);
