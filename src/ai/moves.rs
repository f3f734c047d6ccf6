//! Moves in the order in which a search tries them.

use arrayvec::ArrayVec;

use crate::rules::{Cell, CellSet, Rules};

const MOST_CELLS: usize = (Rules::MAX_SIZE * Rules::MAX_SIZE) as usize;

/// Moves as priority and cell in one word. A cutoff usually comes early, so they are picked one
/// at a time and never sorted.
pub struct Moves(ArrayVec<u32, MOST_CELLS>);

impl Moves {
    pub const TOP_PRIORITY: u32 = (1 << 24) - 1;

    #[inline]
    pub fn by_priority(moves: CellSet, priority: impl Fn(Cell) -> u32) -> Self {
        Self(moves.iter().map(|cell| priority(cell) << 8 | cell.index() as u32).collect())
    }

    pub fn in_any_order(moves: CellSet) -> Self {
        Self::by_priority(moves, |_| 0)
    }
}

impl Iterator for Moves {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (index, _) = self.0.iter().enumerate().max_by_key(|&(_, priority)| priority)?;
        Some(Cell::from_index(self.0.swap_remove(index) as u8))
    }
}
