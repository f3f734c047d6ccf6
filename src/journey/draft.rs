//! The board in the level maker. It may be in any state, and [`Draft::start`] says what it still lacks.

use serde::{Deserialize, Serialize};

use super::LevelName;
use crate::{
    rules::{Board, Bounds, BySide, Cell, CellKind, CellSet, Game, Rules, RulesError, Side},
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub name: LevelName,
    cells: CellSet,
    special_cells: Vec<(Cell, CellKind)>,
    /// Each side's marks, oldest first.
    marks: BySide<Vec<Cell>>,
}

/// What a press on the maker's grid puts there. A second press with the same brush takes it away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Plain,
    Special(CellKind),
    Mark(Side),
}

impl Default for Draft {
    fn default() -> Self {
        let cells =
            Rules::VANISHING.cells().iter().map(|it| Cell::at(it.column() + 1, it.row() + 1));
        let (name, special_cells, marks) = Default::default();
        Self { name, cells: cells.collect(), special_cells, marks }
    }
}

impl Draft {
    /// The grid never changes its size, so nothing that has been painted can fall off it.
    pub fn grid() -> CellSet {
        Rules::TERRACE.cells()
    }

    pub fn cells(&self) -> CellSet {
        self.cells & Self::grid()
    }

    pub fn kind_of(&self, cell: Cell) -> Option<CellKind> {
        self.special_cells.iter().find(|special| special.0 == cell).map(|special| special.1)
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Side> {
        [Side::X, Side::O].into_iter().find(|&side| self.marks[side].contains(&cell))
    }

    /// The straight runs of cells that hold a line.
    pub fn tracks(&self) -> Vec<CellSet> {
        Board::tracks_among(self.cells(), Rules::SOLVED_MARKS)
    }

    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        let (kind, side) = (self.kind_of(cell), self.mark_at(cell));
        let is_bare = self.cells.contains(cell) && kind.is_none() && side.is_none();
        let (kind, side) = match brush {
            Brush::Plain => (None, None),
            Brush::Special(new) => {
                let new = Some(new).filter(|_| kind != Some(new));
                (new, side.filter(|&side| may_play(side, new)))
            }
            Brush::Mark(new) if side == Some(new) => (kind, None),
            Brush::Mark(new) => (kind.filter(|_| may_play(new, kind)), Some(new)),
        };
        let is_removed = is_bare && brush == Brush::Plain;
        self.cells = if is_removed { self.cells - cell.into() } else { self.cells | cell.into() };
        self.special_cells.retain(|special| special.0 != cell);
        self.special_cells.extend(kind.map(|kind| (cell, kind)));
        for owner in [Side::X, Side::O] {
            let marks = &mut self.marks[owner];
            if side != Some(owner) {
                marks.retain(|&mark| mark != cell);
            } else if !marks.contains(&cell) {
                // As in the game, a fourth mark takes the place of the first.
                marks.push(cell);
                marks.drain(..marks.len().saturating_sub(Rules::SOLVED_MARKS.into()));
            }
        }
    }

    /// Where a cell of the draft is on the board of [`Self::start`], which lies in the corner of its square.
    pub fn cell_in_game(&self, cell: Cell) -> Cell {
        let origin = Bounds::of(self.cells() | cell.into()).origin;
        Cell::at(cell.column() - origin.column(), cell.row() - origin.row())
    }

    pub fn rules(&self) -> Result<Rules, Phrase> {
        let refusal = |error: RulesError| match error {
            RulesError::LanternOffLine(_) => phrase(MessageId::MakerLanternOffLine),
            RulesError::TooFewCells { least } => {
                phrase(MessageId::MakerTooFewCells).count("least", least)
            }
            _ => phrase(MessageId::MakerNotYet).nest("reason", error.phrase()),
        };
        let cells: CellSet = self.cells().iter().map(|cell| self.cell_in_game(cell)).collect();
        let size = if cells.is_empty() { 0 } else { Bounds::of(cells).longer_side() };
        let whole = Rules::clamped(size, Rules::SOLVED_MARKS, Rules::SOLVED_MARKS);
        let special =
            self.cells().iter().filter_map(|it| Some((self.cell_in_game(it), self.kind_of(it)?)));
        let shape = whole.with_missing_cells(whole.cells() - cells).map_err(refusal)?;
        let rules = shape.with_special_cells(special).map_err(refusal)?;
        if !rules.has_special_cells() && cells.len() > Rules::MAX_SOLVED_CELLS {
            return Err(refusal(RulesError::TooManyCells { most: Rules::MAX_SOLVED_CELLS as u8 }));
        }
        Ok(rules)
    }

    /// The game in which the sides take turns to place their marks, X first.
    pub fn start(&self) -> Result<Game, Phrase> {
        let mut game = Game::new(self.rules()?);
        for ply in 0..self.marks.x.len() + self.marks.o.len() {
            let side = Side::after(ply);
            let cell = self.marks[side].get(ply / 2);
            let &cell = cell.ok_or_else(|| phrase(MessageId::MakerNeedsMark).with("side", side))?;
            if game.play(self.cell_in_game(cell)).is_err() || game.is_over() {
                return Err(phrase(MessageId::MadeGameOver));
            }
        }
        Ok(game)
    }
}

fn may_play(side: Side, kind: Option<CellKind>) -> bool {
    kind != Some(CellKind::Lantern) && kind != Some(CellKind::home_of(!side))
}
