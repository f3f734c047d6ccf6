//! The eight ways to turn and mirror a square board.

use super::{Cell, Game, Position};

/// Three bits: mirror the columns, mirror the rows, then swap columns with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub const fn cell(self, cell: Cell, size: u8) -> Cell {
        let column = if self.0 & 1 == 0 { cell.column() } else { size - 1 - cell.column() };
        let row = if self.0 & 2 == 0 { cell.row() } else { size - 1 - cell.row() };
        if self.0 & 4 == 0 { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn position(self, position: &Position) -> Position {
        position.mapped(|cell| self.cell(cell, position.rules().size()))
    }

    pub fn game(self, game: &Game) -> Game {
        let rules = game.rules();
        Game::new(rules).followed_by(game.moves().iter().map(|&cell| self.cell(cell, rules.size())))
    }

    /// The symmetries that leave a position as it is.
    pub fn keeping(position: &Position) -> Vec<Self> {
        Self::ALL.into_iter().filter(|symmetry| symmetry.position(position) == *position).collect()
    }

    /// One move from each family of moves that are mirror images in this position.
    pub fn distinct_moves(position: &Position) -> Vec<Cell> {
        let (symmetries, size) = (Self::keeping(position), position.rules().size());
        let is_first =
            |&cell: &Cell| symmetries.iter().all(|symmetry| symmetry.cell(cell, size) >= cell);
        position.moves().iter().filter(is_first).collect()
    }

    /// A key shared by positions that differ only by symmetry and colour.
    pub fn class(position: &Position) -> [u64; 2] {
        let keys = Self::ALL.map(|symmetry| symmetry.position(position).key());
        keys.into_iter().fold(keys[0], Ord::min)
    }
}
