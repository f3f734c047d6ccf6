//! A board: its cells, the lines that win on it, and its symmetries.

use super::{Bounds, Cell, CellSet, Position, Rules, Symmetry, lines};

/// The board that a rule set describes. [`Rules::board`] builds it.
#[derive(Clone, Debug)]
pub struct Board {
    cells: CellSet,
    bounds: Bounds,
    line_length: u8,
    lines: Vec<CellSet>,
    symmetries: Vec<Symmetry>,
}

impl Rules {
    /// Works out the board. A caller that needs it in a tight loop should keep it.
    pub fn board(self) -> Board {
        let (cells, bounds, line_length) = (self.cells(), self.bounds(), self.line());
        let keeps_board = |symmetry: &Symmetry| {
            let keeps_kind = |(cell, kind)| self.kind_of(symmetry.cell(cell, bounds)) == Some(kind);
            symmetry.fits(bounds)
                && symmetry.cells(cells, bounds) == cells
                && self.special_cells().all(keeps_kind)
        };
        let symmetries = Symmetry::ALL.into_iter().filter(keeps_board).collect();
        Board { cells, bounds, line_length, lines: lines::all(cells, line_length), symmetries }
    }
}

impl Board {
    /// Every cell, lanterns included.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Every line that wins.
    pub fn lines(&self) -> &[CellSet] {
        &self.lines
    }

    /// The lines that `cell` is on.
    pub fn lines_through(&self, cell: Cell) -> impl Iterator<Item = CellSet> {
        self.lines.iter().copied().filter(move |line| line.contains(cell))
    }

    /// The straight runs of cells that hold a line, each at its full length.
    pub(crate) fn tracks(&self) -> Vec<CellSet> {
        Self::tracks_among(self.cells, self.line_length)
    }

    /// The same for cells that need not make a valid board.
    pub(crate) fn tracks_among(cells: CellSet, line_length: u8) -> Vec<CellSet> {
        lines::longest_runs(cells, &lines::STEPS, line_length)
    }

    /// Each unbroken piece of a row, and each such piece of a column that has more than one cell.
    pub(crate) fn strips(&self) -> Vec<CellSet> {
        let rows = lines::longest_runs(self.cells, &[lines::ALONG_ROW], 1);
        [rows, lines::longest_runs(self.cells, &[lines::ALONG_COLUMN], 2)].concat()
    }

    /// The cells that are nearest to the centre.
    pub(crate) fn middle(&self) -> CellSet {
        self.nearest_to_centre(self.cells)
    }

    /// Those of `cells` that are nearest to the centre.
    pub(crate) fn nearest_to_centre(&self, cells: CellSet) -> CellSet {
        let distance = |cell| self.bounds.distance_from_centre(cell);
        let least = cells.iter().map(distance).min();
        cells.iter().filter(|&cell| Some(distance(cell)) == least).collect()
    }

    /// The next cell straight ahead in a direction, across any hole. If there is none, it is the
    /// nearest cell that lies further that way.
    pub(crate) fn next_cell(&self, from: Cell, (right, up): (i8, i8)) -> Option<Cell> {
        let ahead_and_aside = |cell: Cell| {
            let across = cell.column() as i8 - from.column() as i8;
            let upwards = cell.row() as i8 - from.row() as i8;
            (across * right + upwards * up, (across * up + upwards * right).abs())
        };
        let further = self.cells.iter().filter(|&cell| ahead_and_aside(cell).0 > 0);
        further.min_by_key(|&cell| {
            let (ahead, aside) = ahead_and_aside(cell);
            (aside > 0, ahead + aside, ahead)
        })
    }

    /// The rotations and reflections that leave the board as it is.
    pub(crate) fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// Where one of the board's symmetries takes `cell`.
    pub(crate) fn image(&self, symmetry: Symmetry, cell: Cell) -> Cell {
        symmetry.cell(cell, self.bounds)
    }

    /// `cell`, and the cells that are mirror images of it in `position`.
    pub(crate) fn equivalent_cells(&self, position: &Position, cell: Cell) -> CellSet {
        let keeps_position = |&symmetry: &Symmetry| {
            position.marks().all(|mark| {
                let image = position.mark_at(self.image(symmetry, mark.cell));
                image.is_some_and(|it| (it.side, it.countdown) == (mark.side, mark.countdown))
            })
        };
        let symmetries = self.symmetries.iter().copied().filter(keeps_position);
        symmetries.map(|symmetry| self.image(symmetry, cell)).collect()
    }

    /// The legal moves, leaving out each one that is a mirror image of an earlier one.
    pub(crate) fn distinct_moves(&self, position: &Position) -> Vec<Cell> {
        let is_first = |&cell: &Cell| self.equivalent_cells(position, cell).first() == Some(cell);
        position.moves().iter().filter(is_first).collect()
    }
}
