//! A position: the marks on the board, their order of age, and the side to move.

use super::{Cell, CellSet, Rules, Side, lines};

/// The index of the side to move in a position's arrays.
const MOVER: usize = 0;
/// The index of the other side.
const WAITER: usize = 1;

/// One side's marks in order of age, with the newest in the lowest bits. Each mark takes six bits,
/// which hold its cell's index plus one. Zero means that there is no mark of that age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Queue(u64);

impl Queue {
    const BITS: u8 = 6;

    #[inline]
    fn get(self, age: u8) -> Option<Cell> {
        let slot = (self.0 >> (age * Self::BITS)) as u8 & ((1 << Self::BITS) - 1);
        slot.checked_sub(1).map(Cell::from_index)
    }

    /// The queue with `cell` as its newest mark, cut down to the newest `kept` marks.
    #[inline]
    fn pushed(self, cell: Cell, kept: u8) -> Self {
        Self((self.0 << Self::BITS | (cell.index() as u64 + 1)) & ((1 << (kept * Self::BITS)) - 1))
    }
}

/// A mark on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The cell that the mark is on.
    pub cell: Cell,
    /// The side that played it.
    pub side: Side,
    /// The number of plies until the mark vanishes, or `None` if marks never vanish.
    pub countdown: Option<u8>,
}

/// A position. It can tell whether a side has won, but detecting a draw needs the history in a
/// [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Both this and `queues` are indexed by [`MOVER`] and [`WAITER`].
    marks: [CellSet; 2],
    queues: [Queue; 2],
    rules: Rules,
    to_move: Side,
    won: bool,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        let (marks, queues) = Default::default();
        Self { marks, queues, rules, to_move: Side::X, won: false }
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

    #[inline]
    fn index_of(&self, side: Side) -> usize {
        if side == self.to_move { MOVER } else { WAITER }
    }

    /// The cells that hold `side`'s marks.
    #[inline]
    pub fn cells_of(&self, side: Side) -> CellSet {
        self.marks[self.index_of(side)]
    }

    #[inline]
    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules.cells() - (self.marks[MOVER] | self.marks[WAITER])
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
        let placed = self.marks[MOVER] | cell.into();
        let remaining = placed - self.departing_set(self.to_move);
        let counts_departing = self.rules.departing_mark_counts();
        let won =
            lines::has_line(if counts_departing { placed } else { remaining }, self.rules.line());
        // A win in `last-chance` leaves the departing mark on the board.
        let keeps_departing_mark = won && counts_departing;
        let queue = match self.rules.kept() {
            Some(kept) => {
                self.queues[MOVER].pushed(cell, if keeps_departing_mark { kept + 1 } else { kept })
            }
            None => Queue::default(),
        };
        Self {
            marks: [self.marks[WAITER], if keeps_departing_mark { placed } else { remaining }],
            queues: [self.queues[WAITER], queue],
            rules: self.rules,
            to_move: !self.to_move,
            won,
        }
    }

    /// The cell of `side`'s mark of this age, where the newest has age 0. It is always `None` if
    /// marks never vanish.
    #[inline]
    pub(crate) fn cell_with_age(&self, side: Side, age: u8) -> Option<Cell> {
        self.queues[self.index_of(side)].get(age)
    }

    /// The mark that `side`'s next move removes.
    #[inline]
    pub fn departing(&self, side: Side) -> Option<Cell> {
        self.cell_with_age(side, self.rules.kept()? - 1)
    }

    #[inline]
    pub(crate) fn departing_set(&self, side: Side) -> CellSet {
        self.departing(side).map_or(CellSet::EMPTY, CellSet::from)
    }

    /// The cells, empty or not, on which `side`'s next mark would make a line.
    #[inline]
    fn completions(&self, side: Side) -> CellSet {
        let mut marks = self.cells_of(side);
        if !self.rules.departing_mark_counts() {
            marks = marks - self.departing_set(side);
        }
        lines::completions(marks, self.rules.line())
    }

    /// The moves that win at once.
    #[inline]
    pub(crate) fn winning_moves(&self) -> CellSet {
        self.completions(self.to_move) & self.moves()
    }

    /// The cells on which the waiting side wins with its next move, unless the mover fills them
    /// first. This can include the cell of the mover's departing mark. That threat cannot be
    /// blocked, because the mark vanishes and the mover may not play on its cell.
    #[inline]
    pub(crate) fn threats(&self) -> CellSet {
        self.completions(!self.to_move) & (self.empty_cells() | self.departing_set(self.to_move))
    }

    /// The mark on a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let side =
            [Side::X, Side::O].into_iter().find(|&side| self.cells_of(side).contains(cell))?;
        let countdown = self.rules.kept().map(|kept| self.countdown(side, cell, kept));
        Some(Mark { cell, side, countdown })
    }

    /// The number of plies until `side`'s mark on `cell` vanishes.
    fn countdown(&self, side: Side, cell: Cell, kept: u8) -> u8 {
        let Some(age) = (0..kept).find(|&age| self.cell_with_age(side, age) == Some(cell)) else {
            // Only a mark that a `last-chance` win left on the board is older than `kept` moves.
            return 1;
        };
        let plies = 2 * (kept - age);
        if side == self.to_move { plies - 1 } else { plies }
    }

    /// Every mark on the board.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (self.marks[MOVER] | self.marks[WAITER]).iter().filter_map(|cell| self.mark_at(cell))
    }

    /// The lines that won, if any.
    pub(crate) fn winning_runs(&self) -> Vec<CellSet> {
        if self.won { lines::runs(self.marks[WAITER], self.rules.line()) } else { Vec::new() }
    }

    /// A key that is unique among unfinished positions with the same side to move. Only the low 54
    /// bits of each word are used.
    #[inline]
    pub(crate) fn key(&self) -> [u64; 2] {
        match self.rules.kept() {
            Some(_) => self.queues.map(|queue| queue.0),
            None => self.marks.map(|marks| marks.0),
        }
    }

    /// The mover's queue and the waiting side's, shifted so that the mark which vanishes next is in
    /// the same bits under any rules. [`Self::slot_leaving_on`] reads them.
    #[inline(always)]
    pub(crate) fn queues_by_departure(&self) -> [u64; 2] {
        let shift = (Rules::MAX_KEPT - self.rules.kept().unwrap_or(0)) * Queue::BITS;
        [self.queues[MOVER].0 << shift, self.queues[WAITER].0 << shift]
    }

    /// The index plus one of the cell that a side's `nth` move from now empties, or 0 if that move
    /// empties none. The result is used directly as an index into a lookup table.
    #[inline(always)]
    pub(crate) fn slot_leaving_on(queue: u64, nth: u8) -> usize {
        (queue >> ((Rules::MAX_KEPT - nth) * Queue::BITS)) as usize % (1 << Queue::BITS)
    }

    /// The same position with every mark moved by `map`.
    pub(super) fn mapped(&self, map: impl Fn(Cell) -> Cell) -> Self {
        let slots = self.rules.kept().map_or(0, |kept| kept + 1);
        let map_queue = |queue: Queue| {
            let oldest_first = (0..slots).rev().filter_map(|age| queue.get(age));
            oldest_first.fold(Queue::default(), |mapped, cell| mapped.pushed(map(cell), slots))
        };
        Self {
            marks: self.marks.map(|marks| marks.iter().map(&map).collect()),
            queues: self.queues.map(map_queue),
            ..*self
        }
    }
}
