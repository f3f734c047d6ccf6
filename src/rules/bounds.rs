//! The smallest rectangle round a set of cells.

use std::ops::Range;

use super::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The bottom left corner, which need not be a cell of the board.
    pub origin: Cell,
    pub width: u8,
    pub height: u8,
}

impl Bounds {
    pub const fn square(size: u8) -> Self {
        Self { origin: Cell::at(0, 0), width: size, height: size }
    }

    /// `cells` must not be empty.
    pub fn of(cells: CellSet) -> Self {
        let rows = cells.0.to_le_bytes();
        let columns = rows.iter().fold(0, |columns, row| columns | row);
        let left = columns.trailing_zeros() as u8;
        let bottom = cells.first().map_or(0, Cell::row);
        Self {
            origin: Cell::at(left, bottom),
            width: (u8::BITS - columns.leading_zeros()) as u8 - left,
            height: cells.last().map_or(0, Cell::row) + 1 - bottom,
        }
    }

    pub fn columns(self) -> Range<u8> {
        self.origin.column()..self.origin.column() + self.width
    }

    pub fn rows(self) -> Range<u8> {
        self.origin.row()..self.origin.row() + self.height
    }

    pub fn longer_side(self) -> u8 {
        self.width.max(self.height)
    }

    /// The square of the distance from the centre to `cell`, in half cells.
    pub fn distance_from_centre(self, cell: Cell) -> u8 {
        let along =
            |at: u8, range: Range<u8>| (2 * at + 1).abs_diff(range.start + range.end).pow(2);
        along(cell.column(), self.columns()) + along(cell.row(), self.rows())
    }
}
