//! The marks of one side, with their timers.
//!
//! A timer counts its owner's moves. A move takes one from the timer of each of the mover's marks,
//! removes those that reach zero, and places a new mark.

use super::{Cell, CellSet, Rules, Side, lines, timers::Timers};

/// They change only when their owner moves, or when the other side rings a bell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    pub cells: CellSet,
    pub(super) timers: Timers,
}

impl Marks {
    #[inline]
    pub(super) fn with_timer(&self, timer: u8) -> CellSet {
        self.timers.equal_to(timer, self.cells)
    }

    /// The marks once each has lost one from its timer.
    #[inline]
    pub fn aged(mut self) -> Self {
        let departing = self.with_timer(1);
        self.timers.tick();
        Self { cells: self.cells - departing, ..self }
    }

    /// The marks after their owner's move.
    #[inline]
    pub fn after(self, rules: Rules, owner: Side, cell: Cell) -> Self {
        let Self { cells, mut timers } = self.aged();
        timers.start(cell, rules.starting_timer(owner, cell).unwrap_or(0));
        Self { cells: cells | cell.into(), timers }
    }

    /// Those that can be part of a line on their owner's next move.
    #[inline]
    pub(super) fn that_count(&self, rules: Rules) -> CellSet {
        if rules.departing_mark_counts() { self.cells } else { self.cells - self.with_timer(1) }
    }

    /// The cells, free or not, on which their owner's next move would make a line.
    #[inline]
    pub fn winning_cells(&self, rules: Rules) -> CellSet {
        lines::completions(self.that_count(rules) | rules.lanterns(), rules.line())
    }
}
