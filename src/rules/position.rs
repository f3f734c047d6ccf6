//! A position: the marks on the board, the timer of each, and the side to move.

use super::{Cell, CellKind, CellSet, Marks, Rules, Side, lines};

/// A mark on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The cell that the mark is on.
    pub cell: Cell,
    /// The side that played it.
    pub side: Side,
    /// The number of plies until the mark vanishes if no bell is rung, or `None` if it never does.
    pub countdown: Option<u8>,
    /// The countdown that the mark had when it was placed.
    pub lifetime: Option<u8>,
}

/// A position. It can tell whether a side has won, but detecting a draw needs the history in a
/// [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    movers_marks: Marks,
    waiters_marks: Marks,
    rules: Rules,
    to_move: Side,
    won: bool,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        let (movers_marks, waiters_marks) = Default::default();
        Self { movers_marks, waiters_marks, rules, to_move: Side::X, won: false }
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
        self.marks_of(side).cells
    }

    #[inline]
    pub(crate) fn marks_of(&self, side: Side) -> &Marks {
        if side == self.to_move { &self.movers_marks } else { &self.waiters_marks }
    }

    /// The cells that have neither a mark nor a lantern.
    #[inline]
    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules.cells() - self.rules.lanterns() - self.occupied_cells()
    }

    #[inline]
    fn occupied_cells(&self) -> CellSet {
        self.movers_marks.cells | self.waiters_marks.cells
    }

    /// The cells that can be played: the empty ones but for the other side's homes, until someone has
    /// won.
    #[inline]
    pub fn moves(&self) -> CellSet {
        if self.won {
            return CellSet::EMPTY;
        }
        self.rules.cells_open_to(self.to_move) - self.occupied_cells()
    }

    /// The cells that bar a line to `side`, which are the other side's marks and homes.
    #[inline]
    pub(crate) fn obstacles_to(&self, side: Side) -> CellSet {
        self.cells_of(!side) | self.rules.cells_of_kind(CellKind::home_of(!side))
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
        let rules = self.rules;
        let counted = self.movers_marks.that_count(rules) | cell.into();
        let won = lines::has_line(counted | rules.lanterns(), rules.line());
        let mut moved = self.movers_marks.after(rules, self.to_move, cell);
        if won {
            // A win in `last-chance` leaves the departing mark on the board.
            moved.cells = counted;
        }
        let rings_bell = rules.cells_of_kind(CellKind::Bell).contains(cell);
        let waiting = if rings_bell { self.waiters_marks.aged() } else { self.waiters_marks };
        Self { movers_marks: waiting, waiters_marks: moved, rules, to_move: !self.to_move, won }
    }

    /// The marks that vanish on `side`'s move number `timer` from now, counting from 1.
    #[inline]
    pub(crate) fn marks_with_timer(&self, side: Side, timer: u8) -> CellSet {
        self.marks_of(side).with_timer(timer)
    }

    /// The mark that `side`'s next move removes. With ice or sand there can be several, and this is the
    /// first of them.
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
        self.marks_of(side).that_count(self.rules)
    }

    /// The cells, empty or not, on which a mark would make a line with `marks` and the lanterns.
    #[inline]
    pub(crate) fn completions(&self, marks: CellSet) -> CellSet {
        lines::completions(marks | self.rules.lanterns(), self.rules.line())
    }

    /// The unbroken runs of `marks` and lanterns that are long enough to win. One move can make several.
    pub(crate) fn runs(&self, marks: CellSet) -> Vec<CellSet> {
        lines::runs(marks | self.rules.lanterns(), self.rules.line())
    }

    /// The moves that win at once.
    #[inline]
    pub(crate) fn winning_moves(&self) -> CellSet {
        self.movers_marks.winning_cells(self.rules) & self.moves()
    }

    /// The cells on which the waiting side wins with its next move, unless the mover fills them
    /// first or rings a bell. Two such threats cannot be blocked: one on the waiting side's home, and one on
    /// the cell of the mover's departing mark, which vanishes although the mover may not play on its cell.
    #[inline]
    pub(crate) fn threats(&self) -> CellSet {
        let free_by_then = self.empty_cells() | self.departing_set(self.to_move);
        let playable = free_by_then & self.rules.cells_open_to(!self.to_move);
        self.waiters_marks.winning_cells(self.rules) & playable
    }

    /// The lines that won, if any.
    pub(crate) fn winning_runs(&self) -> Vec<CellSet> {
        if self.won { self.runs(self.waiters_marks.cells) } else { Vec::new() }
    }

    /// The mark on a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let side =
            [Side::X, Side::O].into_iter().find(|&side| self.cells_of(side).contains(cell))?;
        let lifetime = self.rules.starting_timer(side, cell).map(|timer| 2 * timer);
        // Only a mark that a `last-chance` win left on the board has run out, and it still shows 1.
        let timer = self.marks_of(side).timers.get(cell);
        let plies = (2 * timer).max(1) - u8::from(side == self.to_move);
        Some(Mark { cell, side, countdown: lifetime.and(Some(plies)), lifetime })
    }

    /// Every mark on the board.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.occupied_cells().iter().filter_map(|cell| self.mark_at(cell))
    }

    /// Sets of cells that, with the side to move, tell every two positions of a board apart.
    #[inline]
    pub(crate) fn key(&self) -> [CellSet; 6] {
        let (mover, waiter) = (self.movers_marks, self.waiters_marks);
        let timers = |bit: usize| mover.timers.0[bit] | waiter.timers.0[bit];
        [timers(3), timers(2), timers(1), timers(0), mover.cells, waiter.cells]
    }

    /// The same position with X as the mover, if the rules treat the sides alike.
    #[inline]
    pub(crate) fn with_x_to_move_if_alike(&self) -> Self {
        if self.rules.are_sides_alike() { Self { to_move: Side::X, ..*self } } else { *self }
    }
}
