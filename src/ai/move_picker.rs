//! Hands a search its moves in order of priority.

use arrayvec::ArrayVec;

use crate::rules::{Cell, CellSet, Rules};

const MAX_CELLS: usize = (Rules::MAX_SIZE * Rules::MAX_SIZE) as usize;
const CELL_BITS: u32 = u8::BITS;

/// Each word holds a priority in its high bits and a cell in its low byte. A cutoff usually comes
/// early, so picking the best remaining move each time is quicker than sorting them all.
pub struct MovePicker(ArrayVec<u32, MAX_CELLS>);

impl MovePicker {
    pub const TOP_PRIORITY: u32 = u32::MAX >> CELL_BITS;

    #[inline]
    pub fn by_priority(moves: CellSet, priority: impl Fn(Cell) -> u32) -> Self {
        Self(moves.iter().map(|cell| priority(cell) << CELL_BITS | cell.index() as u32).collect())
    }

    pub fn only(cell: Cell) -> Self {
        Self::by_priority(cell.into(), |_| 0)
    }
}

impl Iterator for MovePicker {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (index, _) = self.0.iter().enumerate().max_by_key(|&(_, priority)| priority)?;
        Some(Cell::from_index(self.0.swap_remove(index) as u8))
    }
}
