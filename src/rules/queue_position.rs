//! A faster form of a position, for the searches on the larger boards.

use super::{Cell, CellSet, Position, Rules, Side, lines};

/// Each slot of a queue holds a cell's index plus one, or 0 for no mark.
const SLOT_BITS: u8 = 6;

/// A position in which every mark starts with the same timer, and vanishes before the board is checked
/// for a line. Each side's marks then form a queue that fits in one word. The methods that it shares
/// with [`Position`] give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueuePosition {
    /// Both this and `queues` have the mover's entry first.
    marks: [CellSet; 2],
    /// The newest mark is in the lowest bits.
    queues: [u64; 2],
    cells: CellSet,
    line: u8,
    kept: u8,
    to_move: Side,
    won: bool,
}

impl From<Position> for QueuePosition {
    fn from(position: Position) -> Self {
        let (rules, to_move) = (position.rules(), position.to_move());
        let kept = rules.kept().unwrap_or(0);
        let queue_of = |side| {
            let oldest_first = (1..=kept).map(|timer| position.marks_with_timer(side, timer));
            oldest_first.fold(0, |queue, marks| queue << SLOT_BITS | marks.first().map_or(0, slot))
        };
        Self {
            marks: [to_move, !to_move].map(|side| position.cells_of(side)),
            queues: [to_move, !to_move].map(queue_of),
            cells: rules.cells(),
            line: rules.line(),
            kept,
            to_move,
            won: position.winner().is_some(),
        }
    }
}

#[inline]
fn slot(cell: Cell) -> u64 {
    cell.index() as u64 + 1
}

impl QueuePosition {
    #[inline]
    pub fn to_move(self) -> Side {
        self.to_move
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        self.won
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.cells - (self.marks[0] | self.marks[1])
    }

    #[inline]
    pub fn moves(&self) -> CellSet {
        if self.won { CellSet::EMPTY } else { self.empty_cells() }
    }

    #[inline]
    pub fn after(&self, cell: Cell) -> Self {
        debug_assert!(self.moves().contains(cell));
        let marks = (self.marks[0] - self.departing(0)) | cell.into();
        let all_slots = (1 << (self.kept * SLOT_BITS)) - 1;
        Self {
            marks: [self.marks[1], marks],
            queues: [self.queues[1], (self.queues[0] << SLOT_BITS | slot(cell)) & all_slots],
            to_move: !self.to_move,
            won: lines::has_line(marks, self.line),
            ..*self
        }
    }

    #[inline]
    fn departing(&self, side: usize) -> CellSet {
        let oldest = self.queues[side] >> ((self.kept - 1) * SLOT_BITS);
        CellSet(1 << oldest >> 1)
    }

    #[inline]
    fn completions(&self, side: usize) -> CellSet {
        lines::completions(self.marks[side] - self.departing(side), self.line)
    }

    #[inline]
    pub fn winning_moves(&self) -> CellSet {
        self.completions(0) & self.moves()
    }

    #[inline]
    pub fn threats(&self) -> CellSet {
        self.completions(1) & (self.empty_cells() | self.departing(0))
    }

    /// Two words that, with the side to move, tell every two positions of a board apart. Only the low
    /// 54 bits of each are used.
    #[inline]
    pub fn key(&self) -> [u64; 2] {
        self.queues
    }

    /// The mover's queue and the waiting side's, shifted so that the mark which vanishes next is in
    /// the same bits under any rules. [`Self::slot_with_timer`] reads them.
    #[inline(always)]
    pub fn queues_by_timer(&self) -> [u64; 2] {
        let shift = (Rules::MAX_KEPT - self.kept) * SLOT_BITS;
        [self.queues[0] << shift, self.queues[1] << shift]
    }

    /// The index plus one of the cell whose mark has this timer, or 0 if there is none. The result
    /// is used directly as an index into a lookup table.
    #[inline(always)]
    pub fn slot_with_timer(queue: u64, timer: u8) -> usize {
        (queue >> ((Rules::MAX_KEPT - timer) * SLOT_BITS)) as usize % (1 << SLOT_BITS)
    }
}
