//! Why a rule set was refused.

use std::ops::RangeInclusive;

use super::{Cell, CellKind, Rules, Side, error_from_phrase};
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
    /// A list of cells holds this text, which names no cell of the board.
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
    /// This kind is named, and no cell follows it.
    KindWithoutCells(CellKind),
    /// This cell has two kinds, or has a kind and is also missing.
    ListedTwice(Cell),
    /// Special cells need lines of three, and three marks a side.
    SpecialCellsNeedThree,
    /// The lantern on this cell is on no line.
    LanternOffLine(Cell),
    /// A line has more than one lantern, so one move would win.
    LanternsShareLine,
    /// Every line has a home of this side's opponent.
    NoLineFor(Side),
    /// A board with special cells has too many cells to be solved.
    TooManyCells {
        /// The most cells that it may have, not counting lanterns.
        most: u8,
    },
    /// So many marks can last on amber and ice that the board cannot be solved.
    TooManyPositions,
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
            Self::KindWithoutCells(kind) => {
                phrase(MessageId::ErrorRulesKindWithoutCells).with("kind", kind.name())
            }
            Self::ListedTwice(cell) => phrase(MessageId::ErrorRulesListedTwice).with("cell", cell),
            Self::SpecialCellsNeedThree => phrase(MessageId::ErrorRulesNeedThree),
            Self::LanternOffLine(cell) => {
                phrase(MessageId::ErrorRulesLanternOffLine).with("cell", cell)
            }
            Self::LanternsShareLine => phrase(MessageId::ErrorRulesLanternsShareLine),
            Self::NoLineFor(side) => phrase(MessageId::ErrorRulesNoLineFor).with("side", side),
            Self::TooManyCells { most } => {
                phrase(MessageId::ErrorRulesTooManyCells).count("most", most)
            }
            Self::TooManyPositions => phrase(MessageId::ErrorRulesTooManyPositions),
        }
    }
}
error_from_phrase!(RulesError);
