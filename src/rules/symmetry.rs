//! The eight rotations and reflections of a square board. A shaped board has only some of them.

use std::{fmt::Debug, hash::Hash};

use super::{Bounds, Cell, CellSet, Game, Mark, Position, Rules};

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

    /// Whether it leaves the rectangle `bounds` in place, which a quarter turn does only to a square.
    pub(super) fn fits(self, bounds: Bounds) -> bool {
        bounds.width == bounds.height || !self.has(Self::TRANSPOSE)
    }

    /// Where `cell` goes when the rectangle `bounds` is turned or mirrored in place.
    pub(super) fn cell(self, cell: Cell, bounds: Bounds) -> Cell {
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

    pub(super) fn cells(self, cells: CellSet, bounds: Bounds) -> CellSet {
        cells.iter().map(|cell| self.cell(cell, bounds)).collect()
    }

    /// The game with its whole board turned or mirrored. A shaped board may become another shape.
    pub fn game(self, game: &Game) -> Game {
        let rules = game.rules();
        let square = Bounds::square(rules.size());
        let special = rules.special_cells().map(|(cell, kind)| (self.cell(cell, square), kind));
        let shape = rules.with_cells_unchecked(self.cells(rules.cells(), square));
        let turned = Game::new(shape.with_special_cells_unchecked(special));
        turned.followed_by(game.moves().iter().map(|&cell| self.cell(cell, square)))
    }

    /// A key shared by positions that differ only by symmetry and colour. Its order decides which
    /// opening a seed deals.
    pub fn canonical_key(position: &Position) -> impl Ord + Hash + Debug + use<> {
        let (board, position) = (position.rules().board(), position.with_x_to_move_if_alike());
        let marks: Vec<_> = position.marks().collect();
        let turned_by = |&symmetry: &Self| {
            let turn =
                |mark: &Mark| (mark.side as u8, mark.countdown, board.image(symmetry, mark.cell));
            let mut turned: Vec<_> = marks.iter().map(turn).collect();
            turned.sort_unstable();
            turned
        };
        (position.to_move() as u8, board.symmetries().iter().map(turned_by).min())
    }

    /// A key shared by boards that differ only by symmetry and by their place on the square.
    #[cfg(any(test, feature = "workshop"))]
    pub fn board_key(rules: Rules) -> Option<Vec<(usize, Option<super::CellKind>)>> {
        let turned_by = |symmetry: Self| {
            let turned = symmetry.game(&Game::new(rules)).rules();
            let origin = turned.bounds().origin.index();
            turned
                .cells()
                .iter()
                .map(|cell| (cell.index() - origin, turned.kind_of(cell)))
                .collect()
        };
        Self::ALL.into_iter().map(turned_by).min()
    }

    /// A key shared by sets of cells that differ only by symmetry and by their place on the board.
    pub fn shape_key(cells: CellSet) -> u64 {
        let in_corner = |cells: CellSet| cells.0 >> Bounds::of(cells).origin.index();
        let largest = Bounds::square(Rules::MAX_SIZE);
        let keys = Self::ALL.map(|symmetry| in_corner(symmetry.cells(cells, largest)));
        keys.into_iter().fold(u64::MAX, Ord::min)
    }
}
