//! The timer of each of one side's marks.

use super::{Cell, CellSet};

/// For each cell, how many more of its owner's moves the mark there lasts. It is 0 for an empty cell
/// and for a mark that never vanishes.
///
/// Entry n holds the cells whose timer has bit n set, so one operation counts down every timer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timers(pub [CellSet; 4]);

impl Timers {
    pub fn get(&self, cell: Cell) -> u8 {
        self.0.iter().rev().fold(0, |timer, cells| 2 * timer + u8::from(cells.contains(cell)))
    }

    /// Starts the timer of a cell that has none.
    #[inline]
    pub fn start(&mut self, cell: Cell, timer: u8) {
        for (bit, cells) in self.0.iter_mut().enumerate() {
            cells.0 |= u64::from(timer >> bit & 1) << cell.index();
        }
    }

    /// Those of `cells` whose timer is `timer`.
    #[inline]
    pub fn equal_to(&self, timer: u8, mut cells: CellSet) -> CellSet {
        for (bit, &with_bit) in self.0.iter().enumerate() {
            cells = if timer >> bit & 1 == 1 { cells & with_bit } else { cells - with_bit };
        }
        cells
    }

    /// Takes one from the timer of each mark that has one.
    #[inline]
    pub fn tick(&mut self) {
        let [ones, twos, fours, eights] = self.0;
        let mut borrow = ones | twos | fours | eights;
        for with_bit in &mut self.0 {
            with_bit.0 ^= borrow.0;
            borrow = borrow & *with_bit;
        }
    }
}
