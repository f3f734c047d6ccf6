//! The marks, their order of age and the side to move.

use super::{Cell, CellSet, Rules, Side, lines};

/// One side's marks by age: six bits each, holding the cell's index plus one, newest lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Queue(u64);

impl Queue {
    const BITS: u8 = 6;

    #[inline]
    fn get(self, age: u8) -> Option<Cell> {
        let slot = (self.0 >> (age * Self::BITS)) as u8 & ((1 << Self::BITS) - 1);
        slot.checked_sub(1).map(Cell::from_index)
    }

    #[inline]
    fn pushed(self, cell: Cell, kept: u8) -> Self {
        Self((self.0 << Self::BITS | (cell.index() as u64 + 1)) & ((1 << (kept * Self::BITS)) - 1))
    }
}

/// A mark on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Where it stands.
    pub cell: Cell,
    /// Whose it is.
    pub side: Side,
    /// Plies until it goes, or `None` where marks stay.
    pub countdown: Option<u8>,
}

/// A position. It knows a win, but draws need the history in a [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The side to move comes first in both arrays.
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
        self.won.then_some(!self.to_move)
    }

    #[inline]
    fn slot(&self, side: Side) -> usize {
        usize::from(side != self.to_move)
    }

    /// The cells that hold `side`'s marks.
    #[inline]
    pub fn cells_of(&self, side: Side) -> CellSet {
        self.marks[self.slot(side)]
    }

    #[inline]
    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules.cells() - (self.marks[0] | self.marks[1])
    }

    /// The cells that can be played: the empty ones, until someone has won.
    #[inline]
    pub fn moves(&self) -> CellSet {
        if self.won { CellSet::EMPTY } else { self.empty_cells() }
    }

    /// The position after a move, or `None` if it is not one of [`moves`](Self::moves).
    #[inline]
    pub fn play(&self, cell: Cell) -> Option<Self> {
        self.moves().contains(cell).then(|| self.after(cell))
    }

    /// The position after a move that the caller knows to be legal.
    #[inline]
    pub(crate) fn after(&self, cell: Cell) -> Self {
        debug_assert!(self.moves().contains(cell));
        let placed = self.marks[0] | cell.into();
        let remaining = placed - self.departing_set(self.to_move);
        let counts_departing = self.rules.departing_mark_counts();
        let won =
            lines::has_line(if counts_departing { placed } else { remaining }, self.rules.line());
        let spared = won && counts_departing;
        let queue = match self.rules.kept() {
            Some(kept) => self.queues[0].pushed(cell, kept + u8::from(spared)),
            None => Queue::default(),
        };
        Self {
            marks: [self.marks[1], if spared { placed } else { remaining }],
            queues: [self.queues[1], queue],
            rules: self.rules,
            to_move: !self.to_move,
            won,
        }
    }

    /// `side`'s mark that has `age` newer ones, where marks vanish.
    #[inline]
    pub(crate) fn aged(&self, side: Side, age: u8) -> Option<Cell> {
        self.queues[self.slot(side)].get(age)
    }

    /// The mark that `side`'s next move removes.
    #[inline]
    pub fn departing(&self, side: Side) -> Option<Cell> {
        self.aged(side, self.rules.kept()? - 1)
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

    /// Where the waiting side wins next, unless this move fills the cell. The mover's departing
    /// mark is among them if it stands in the way: it will be gone, and cannot be replaced.
    #[inline]
    pub(crate) fn threats(&self) -> CellSet {
        self.completions(!self.to_move) & (self.empty_cells() | self.departing_set(self.to_move))
    }

    /// The mark on a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let side =
            [Side::X, Side::O].into_iter().find(|&side| self.cells_of(side).contains(cell))?;
        let countdown = self.rules.kept().map(|kept| {
            // A mark spared by a `last-chance` win is past its time, and stays at 1.
            let age = (0..kept).find(|&age| self.aged(side, age) == Some(cell));
            age.map_or(1, |age| 2 * (kept - age) - u8::from(side == self.to_move))
        });
        Some(Mark { cell, side, countdown })
    }

    /// Every mark on the board.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (self.marks[0] | self.marks[1]).iter().filter_map(|cell| self.mark_at(cell))
    }

    /// The lines that won, if any.
    pub(crate) fn winning_runs(&self) -> Vec<CellSet> {
        if self.won { lines::runs(self.marks[1], self.rules.line()) } else { Vec::new() }
    }

    /// Tells apart unfinished positions with the same side to move, in the low 54 bits of each word.
    #[inline]
    pub(crate) fn key(&self) -> [u64; 2] {
        match self.rules.kept() {
            Some(_) => self.queues.map(|queue| queue.0),
            None => self.marks.map(|marks| marks.0),
        }
    }

    /// The mover's marks and the waiting side's, packed for [`Self::slot_leaving_on`].
    #[inline(always)]
    pub(crate) fn queues_by_departure(&self) -> [u64; 2] {
        let shift = (Rules::MAX_KEPT - self.rules.kept().unwrap_or(0)) * Queue::BITS;
        [self.queues[0].0 << shift, self.queues[1].0 << shift]
    }

    /// The index plus one of the cell that a side's `nth` move from now empties, or 0 for none.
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
