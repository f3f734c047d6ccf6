//! The eight rotations and reflections of a square board. A shaped board has only some of them.

use super::{Bounds, Cell, CellSet, Game, Position, Rules};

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

    /// The symmetries that leave the board of these rules as it is.
    pub fn of_board(rules: Rules) -> impl Iterator<Item = Self> {
        let (cells, bounds) = (rules.cells(), rules.bounds());
        let keeps_bounds =
            move |symmetry: &Self| bounds.width == bounds.height || !symmetry.has(Self::TRANSPOSE);
        let keeps_cells = move |symmetry: &Self| symmetry.cells(cells, bounds) == cells;
        Self::ALL.into_iter().filter(keeps_bounds).filter(keeps_cells)
    }

    /// Where `cell` goes when the rectangle `bounds` is turned or mirrored in place.
    pub const fn cell(self, cell: Cell, bounds: Bounds) -> Cell {
        let (left, bottom) = (bounds.origin.column(), bounds.origin.row());
        let (mut across, mut up) = (cell.column() - left, cell.row() - bottom);
        if self.has(Self::MIRROR_COLUMNS) {
            across = bounds.width - 1 - across;
        }
        if self.has(Self::MIRROR_ROWS) {
            up = bounds.height - 1 - up;
        }
        if self.has(Self::TRANSPOSE) {
            (across, up) = (up, across);
        }
        Cell::at(left + across, bottom + up)
    }

    pub fn cells(self, cells: CellSet, bounds: Bounds) -> CellSet {
        cells.iter().map(|cell| self.cell(cell, bounds)).collect()
    }

    /// The symmetry must be one of [`Self::of_board`].
    pub(super) fn position(self, position: &Position) -> Position {
        let bounds = position.rules().bounds();
        position.mapped(|cell| self.cell(cell, bounds))
    }

    /// The game with its whole board turned or mirrored. A shaped board may become another shape.
    pub fn game(self, game: &Game) -> Game {
        let rules = game.rules();
        let square = Bounds::square(rules.size());
        let turned = Game::new(rules.with_cells_unchecked(self.cells(rules.cells(), square)));
        turned.followed_by(game.moves().iter().map(|&cell| self.cell(cell, square)))
    }

    /// The symmetries that leave a position as it is.
    pub fn preserving(position: &Position) -> Vec<Self> {
        let symmetries = Self::of_board(position.rules());
        symmetries.filter(|symmetry| symmetry.position(position) == *position).collect()
    }

    /// The legal moves, leaving out each one that is a mirror image of an earlier one in this
    /// position.
    pub fn distinct_moves(position: &Position) -> Vec<Cell> {
        let (symmetries, bounds) = (Self::preserving(position), position.rules().bounds());
        let is_first =
            |&cell: &Cell| symmetries.iter().all(|symmetry| symmetry.cell(cell, bounds) >= cell);
        position.moves().iter().filter(is_first).collect()
    }

    /// A key shared by positions that differ only by symmetry and colour.
    pub fn canonical_key(position: &Position) -> [u64; 2] {
        let symmetries = Self::of_board(position.rules());
        symmetries.map(|symmetry| symmetry.position(position).key()).fold(position.key(), Ord::min)
    }

    /// A key shared by sets of cells that differ only by symmetry and by their place on the board.
    pub fn shape_key(cells: CellSet) -> u64 {
        let in_corner = |cells: CellSet| cells.0 >> Bounds::of(cells).origin.index();
        let largest = Bounds::square(Rules::MAX_SIZE);
        let keys = Self::ALL.map(|symmetry| in_corner(symmetry.cells(cells, largest)));
        keys.into_iter().fold(u64::MAX, Ord::min)
    }
}
