//! The basic value types: a side, a cell and a set of cells.

use std::{
    fmt,
    ops::{BitAnd, BitOr, Not, Sub},
};

use serde::{Deserialize, Serialize};
use serde_with::SerializeDisplay;

/// One of the two sides. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Side {
    /// The side that moves once `plies` moves have been played.
    pub(crate) fn after(plies: usize) -> Self {
        if plies.is_multiple_of(2) { Self::X } else { Self::O }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// A cell, named by a column letter and a row number: `a1` is at the bottom left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay)]
pub struct Cell(u8);

impl Cell {
    /// The number of bits in each row of a bitboard. The eighth column is always empty, which stops
    /// a shifted line from wrapping into the next row.
    pub(crate) const STRIDE: u8 = 8;
    pub(super) const MAX_BOARD_SIZE: u8 = Self::STRIDE - 1;

    /// The cell at a column and row counted from zero, if the largest board has it.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        let size = Self::MAX_BOARD_SIZE;
        if column < size && row < size { Some(Self::at(column, row)) } else { None }
    }

    /// The cell with this name, such as `b3`, if the largest board has it.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [letter, digit] => Self::new(letter.wrapping_sub(b'a'), digit.wrapping_sub(b'1')),
            _ => None,
        }
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(row * Self::STRIDE + column)
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Columns from the left, counted from zero.
    pub const fn column(self) -> u8 {
        self.0 % Self::STRIDE
    }

    /// Rows from the bottom, counted from zero.
    pub const fn row(self) -> u8 {
        self.0 / Self::STRIDE
    }

    pub(super) fn letter_and_digit(self) -> [char; 2] {
        [b'a' + self.column(), b'1' + self.row()].map(char::from)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [letter, digit] = self.letter_and_digit();
        write!(formatter, "{letter}{digit}")
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cell = Self::from_name(&String::deserialize(deserializer)?);
        cell.ok_or_else(|| serde::de::Error::custom("a cell is a letter and a digit, such as b3"))
    }
}

impl Serialize for CellSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// A set of cells, as a bitboard. It iterates row by row from `a1`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u64);

impl CellSet {
    /// The set with no cells.
    pub const EMPTY: Self = Self(0);

    /// Whether `cell` is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// How many cells the set has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cells.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells, row by row from `a1`.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            // This clears the lowest bit that is set.
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    pub(crate) fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    pub(crate) fn last(self) -> Option<Cell> {
        self.0.checked_ilog2().map(|index| Cell(index as u8))
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
