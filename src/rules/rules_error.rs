//! Why a rule set was refused.

use super::{Cell, CellKind, Side};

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
