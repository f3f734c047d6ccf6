//! The rules of the special cells, and the checks that a board with them makes sense and can be solved.

use strum::IntoEnumIterator;

use super::{Cell, CellKind, CellSet, Rules, RulesError, Side, cell_kind::Kinds};

impl Rules {
    /// The most cells that can be played on a board that is solved.
    pub(crate) const MAX_SOLVED_CELLS: usize = 12;
    /// On a board with special cells, this is both the length of a line and the number of marks kept.
    pub(crate) const SOLVED_MARKS: u8 = 3;
    /// The solver has a byte for each arrangement of X's marks with each arrangement of O's.
    const MAX_ARRANGEMENTS: usize = 4096;

    /// The kind of a cell, or `None` if it is plain or not on the board.
    #[inline]
    pub fn kind_of(self, cell: Cell) -> Option<CellKind> {
        self.kinds.at(cell)
    }

    /// The cells of one kind.
    #[inline]
    pub fn cells_of_kind(self, kind: CellKind) -> CellSet {
        self.kinds.cells_of(kind)
    }

    /// Each cell that is not plain, with its kind.
    pub(crate) fn special_cells(self) -> impl Iterator<Item = (Cell, CellKind)> {
        self.kinds.cells().iter().filter_map(move |cell| Some((cell, self.kind_of(cell)?)))
    }

    pub(crate) fn has_special_cells(self) -> bool {
        self.kinds != Kinds::NONE
    }

    /// The kinds that the board has.
    pub(crate) fn kinds(self) -> impl Iterator<Item = CellKind> {
        CellKind::iter().filter(move |&kind| !self.cells_of_kind(kind).is_empty())
    }

    #[inline]
    pub(crate) fn lanterns(self) -> CellSet {
        self.cells_of_kind(CellKind::Lantern)
    }

    /// The cells on which `side` may play while they are empty.
    #[inline]
    pub(crate) fn cells_open_to(self, side: Side) -> CellSet {
        self.cells() - self.lanterns() - self.cells_of_kind(CellKind::home_of(!side))
    }

    /// The timer that `side`'s mark on `cell` starts with, or `None` if it never vanishes.
    #[inline]
    pub(crate) fn starting_timer(self, side: Side, cell: Cell) -> Option<u8> {
        let usual = self.kept()? + u8::from(self.head_start() == Some(side));
        match self.kind_of(cell) {
            Some(CellKind::Amber) => None,
            Some(CellKind::Ice) => Some(usual + 1),
            Some(CellKind::Sand) => Some(usual - 1),
            Some(CellKind::Bell | CellKind::Lantern | CellKind::HomeX | CellKind::HomeO) | None => {
                Some(usual)
            }
        }
    }

    /// Whether X and O play by the same rules, so that a position is worth the same to its mover when
    /// the colours are swapped.
    pub(crate) fn are_sides_alike(self) -> bool {
        self.head_start().is_none() && self.cells_open_to(Side::X) == self.cells_open_to(Side::O)
    }

    /// The same board with these special cells, and with every other cell plain.
    pub(crate) fn with_special_cells(
        self,
        cells: impl IntoIterator<Item = (Cell, CellKind)>,
    ) -> Result<Self, RulesError> {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let twice = cells.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| pair[0].0);
        let missing = cells.iter().map(|&(cell, _)| cell).find(|&it| !self.cells().contains(it));
        if let Some(cell) = twice.or(missing) {
            return Err(RulesError::ListedTwice(cell));
        }
        let rules = self.with_special_cells_unchecked(cells);
        if rules.has_special_cells() {
            rules.check_lines()?;
            rules.check_size()?;
        }
        Ok(rules)
    }

    pub(super) fn with_special_cells_unchecked(
        mut self,
        cells: impl IntoIterator<Item = (Cell, CellKind)>,
    ) -> Self {
        self.kinds = cells.into_iter().collect();
        self
    }

    fn check_lines(self) -> Result<(), RulesError> {
        if self.kept() != Some(Self::SOLVED_MARKS) || self.departing_mark_counts() {
            return Err(RulesError::SpecialCellsNeedThree);
        }
        let (board, lanterns) = (self.board(), self.lanterns());
        if let Some(cell) = lanterns.iter().find(|&it| board.lines_through(it).next().is_none()) {
            return Err(RulesError::LanternOffLine(cell));
        }
        if board.lines().iter().any(|&line| (line & lanterns).len() > 1) {
            return Err(RulesError::LanternsShareLine);
        }
        for side in [Side::X, Side::O] {
            let usable = self.cells_open_to(side) | lanterns;
            if !board.lines().iter().any(|&line| (line - usable).is_empty()) {
                return Err(RulesError::NoLineFor(side));
            }
        }
        Ok(())
    }

    fn check_size(self) -> Result<(), RulesError> {
        let (playable, least) = ((self.cells() - self.lanterns()).len(), self.least_cells());
        let is_too_varied = |side| self.most_arrangements(side) > Self::MAX_ARRANGEMENTS;
        if playable < least.into() {
            Err(RulesError::TooFewCells { least })
        } else if playable > Self::MAX_SOLVED_CELLS {
            Err(RulesError::TooManyCells { most: Self::MAX_SOLVED_CELLS as u8 })
        } else if is_too_varied(Side::X) || is_too_varied(Side::O) {
            Err(RulesError::TooManyPositions)
        } else {
            Ok(())
        }
    }

    /// An upper limit on the ways in which one side's marks can stand, with their timers. Each amber cell
    /// has a mark or none. Of the other marks, at most one has each age.
    pub(super) fn most_arrangements(self, side: Side) -> usize {
        let open = self.cells_open_to(side);
        // Entry n counts the ways to place n marks. A cell that holds an older mark can hold a newer one.
        let mut ways = [1, 0, 0, 0, 0];
        for age in (0..=Self::SOLVED_MARKS).rev() {
            let cells =
                open.iter().filter(|&cell| self.starting_timer(side, cell) > Some(age)).count();
            for marks in (1..ways.len()).rev() {
                ways[marks] += ways[marks - 1] * cells.saturating_sub(marks - 1);
            }
        }
        ways.iter().sum::<usize>() << self.cells_of_kind(CellKind::Amber).len()
    }
}
