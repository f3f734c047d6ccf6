//! The eight rotations and reflections of a square board.

use super::{Cell, Game, Position};

/// A symmetry, stored as three flags that are applied in this order: mirror the columns, mirror the
/// rows, and swap columns with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    const MIRROR_COLUMNS: u8 = 1;
    const MIRROR_ROWS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    const fn has(self, flag: u8) -> bool {
        self.0 & flag != 0
    }

    pub const fn cell(self, cell: Cell, size: u8) -> Cell {
        let last = size - 1;
        let column =
            if self.has(Self::MIRROR_COLUMNS) { last - cell.column() } else { cell.column() };
        let row = if self.has(Self::MIRROR_ROWS) { last - cell.row() } else { cell.row() };
        if self.has(Self::TRANSPOSE) { Cell::at(row, column) } else { Cell::at(column, row) }
    }

    pub fn position(self, position: &Position) -> Position {
        position.mapped(|cell| self.cell(cell, position.rules().size()))
    }

    pub fn game(self, game: &Game) -> Game {
        let rules = game.rules();
        Game::new(rules).followed_by(game.moves().iter().map(|&cell| self.cell(cell, rules.size())))
    }

    /// The symmetries that leave a position as it is.
    pub fn preserving(position: &Position) -> Vec<Self> {
        Self::ALL.into_iter().filter(|symmetry| symmetry.position(position) == *position).collect()
    }

    /// The legal moves, leaving out each one that is a mirror image of an earlier one in this
    /// position.
    pub fn distinct_moves(position: &Position) -> Vec<Cell> {
        let (symmetries, size) = (Self::preserving(position), position.rules().size());
        let is_first =
            |&cell: &Cell| symmetries.iter().all(|symmetry| symmetry.cell(cell, size) >= cell);
        position.moves().iter().filter(is_first).collect()
    }

    /// A key shared by positions that differ only by symmetry and colour.
    pub fn canonical_key(position: &Position) -> [u64; 2] {
        let keys = Self::ALL.map(|symmetry| symmetry.position(position).key());
        keys.into_iter().fold(keys[0], Ord::min)
    }
}
