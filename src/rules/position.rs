//! A position: the marks on the board, the timer of each, and the side to move.
//!
//! A timer counts its owner's moves. A move takes one from the timer of each of the mover's marks,
//! removes those that reach zero, and places a new mark. Then the board is checked for a line.

use super::{Cell, CellSet, Rules, Side, lines, timers::Timers};

/// A mark on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The cell that the mark is on.
    pub cell: Cell,
    /// The side that played it.
    pub side: Side,
    /// The number of plies until the mark vanishes, or `None` if it never does.
    pub countdown: Option<u8>,
    /// The countdown that the mark had when it was placed.
    pub lifetime: Option<u8>,
}

/// A position. It can tell whether a side has won, but detecting a draw needs the history in a
/// [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    movers_marks: CellSet,
    waiters_marks: CellSet,
    timers: Timers,
    rules: Rules,
    to_move: Side,
    won: bool,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        let (movers_marks, waiters_marks, timers) = Default::default();
        Self { movers_marks, waiters_marks, timers, rules, to_move: Side::X, won: false }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or would be if nobody had won.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The side that has just made a line.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        if self.won { Some(!self.to_move) } else { None }
    }

    /// The cells that hold `side`'s marks.
    #[inline]
    pub fn cells_of(&self, side: Side) -> CellSet {
        if side == self.to_move { self.movers_marks } else { self.waiters_marks }
    }

    #[inline]
    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules.cells() - (self.movers_marks | self.waiters_marks)
    }

    /// The cells that can be played: the empty ones, until someone has won.
    #[inline]
    pub fn moves(&self) -> CellSet {
        if self.won { CellSet::EMPTY } else { self.empty_cells() }
    }

    /// The position after a move, or `None` if it is not one of [`moves`](Self::moves).
    #[inline]
    pub fn play(&self, cell: Cell) -> Option<Self> {
        if self.moves().contains(cell) { Some(self.after(cell)) } else { None }
    }

    /// The position after a move that the caller knows to be legal.
    #[inline]
    pub(crate) fn after(&self, cell: Cell) -> Self {
        debug_assert!(self.moves().contains(cell));
        let counted = self.marks_that_count(self.to_move) | cell.into();
        let won = lines::has_line(counted, self.rules.line());
        let mut timers = self.timers;
        timers.tick(self.movers_marks);
        timers.start(cell, self.rules.kept().unwrap_or(0));
        Self {
            movers_marks: self.waiters_marks,
            // A win in `last-chance` leaves the departing mark on the board.
            waiters_marks: if won { counted } else { counted - self.departing_set(self.to_move) },
            timers,
            rules: self.rules,
            to_move: !self.to_move,
            won,
        }
    }

    /// The marks that vanish on `side`'s move number `timer` from now, counting from 1.
    #[inline]
    pub(crate) fn marks_with_timer(&self, side: Side, timer: u8) -> CellSet {
        self.timers.equal_to(timer, self.cells_of(side))
    }

    /// The mark that `side`'s next move removes.
    pub fn departing(&self, side: Side) -> Option<Cell> {
        self.departing_set(side).first()
    }

    #[inline]
    pub(crate) fn departing_set(&self, side: Side) -> CellSet {
        self.marks_with_timer(side, 1)
    }

    /// The marks that can be part of a line on `side`'s next move.
    #[inline]
    pub(crate) fn marks_that_count(&self, side: Side) -> CellSet {
        let marks = self.cells_of(side);
        if self.rules.departing_mark_counts() { marks } else { marks - self.departing_set(side) }
    }

    /// The cells, empty or not, on which a mark would make a line with `marks`.
    #[inline]
    pub(crate) fn completions(&self, marks: CellSet) -> CellSet {
        lines::completions(marks, self.rules.line())
    }

    /// The unbroken runs of `marks` that are long enough to win. One move can make several.
    pub(crate) fn runs(&self, marks: CellSet) -> Vec<CellSet> {
        lines::runs(marks, self.rules.line())
    }

    /// The moves that win at once.
    #[inline]
    pub(crate) fn winning_moves(&self) -> CellSet {
        self.completions(self.marks_that_count(self.to_move)) & self.moves()
    }

    /// The cells on which the waiting side wins with its next move, unless the mover fills them
    /// first. This can include the cell of the mover's departing mark. That threat cannot be
    /// blocked, because the mark vanishes and the mover may not play on its cell.
    #[inline]
    pub(crate) fn threats(&self) -> CellSet {
        let free_by_then = self.empty_cells() | self.departing_set(self.to_move);
        self.completions(self.marks_that_count(!self.to_move)) & free_by_then
    }

    /// The lines that won, if any.
    pub(crate) fn winning_runs(&self) -> Vec<CellSet> {
        if self.won { self.runs(self.waiters_marks) } else { Vec::new() }
    }

    /// The mark on a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let side =
            [Side::X, Side::O].into_iter().find(|&side| self.cells_of(side).contains(cell))?;
        let lifetime = self.rules.kept().map(|timer| 2 * timer);
        // Only a mark that a `last-chance` win left on the board has run out, and it still shows 1.
        let plies = (2 * self.timers.get(cell)).max(1) - u8::from(side == self.to_move);
        Some(Mark { cell, side, countdown: lifetime.and(Some(plies)), lifetime })
    }

    /// Every mark on the board.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (self.movers_marks | self.waiters_marks).iter().filter_map(|cell| self.mark_at(cell))
    }

    /// Sets of cells that, with the side to move, tell every two positions of a board apart. The
    /// first is empty unless some timer is above 7.
    #[inline]
    pub(crate) fn key(&self) -> [CellSet; 6] {
        let [ones, twos, fours, eights] = self.timers.0;
        [eights, fours, twos, ones, self.movers_marks, self.waiters_marks]
    }

    /// The position that stands for this one in the solved tables and in canonical keys. The rules
    /// treat X and O alike, so a position is worth the same to its mover when the colours are
    /// swapped, and X can always be the mover.
    ///
    /// This is the only place that assumes so. Rules that favour a side must return `self` here.
    #[inline]
    pub(crate) fn assuming_interchangeable_sides(&self) -> Self {
        Self { to_move: Side::X, ..*self }
    }
}
