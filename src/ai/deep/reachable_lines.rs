//! Works out which lines each side could finish on each of its next moves, given when every mark
//! vanishes.
//!
//! A side's marks are added to the lines from the newest to the oldest. The oldest marks vanish
//! first, so each partial count describes the marks that will remain after some number of moves.

use super::line_map::{LONGEST_LINE, LineMap, LineSet};
use crate::rules::QueuePosition;

/// How many of a side's moves are covered.
pub const MOVES_AHEAD: usize = 6;

/// The lines that one side could finish, by move number and then by how many marks they lack.
pub struct ReachableLines<Lines>([[Lines; LONGEST_LINE]; MOVES_AHEAD]);

impl<Lines: LineSet> ReachableLines<Lines> {
    /// Returns the mover's lines and then the waiting side's. It needs rules in which marks vanish.
    #[inline(always)]
    pub fn of_both_sides(position: &QueuePosition, map: &LineMap<Lines>) -> [Self; 2] {
        let [mover, waiting] = position.queues_by_timer();
        let mover = LineCounts::after_each_move(mover, map);
        let waiting = LineCounts::after_each_move(waiting, map);
        [Self::new::<0>(&mover, &waiting), Self::new::<1>(&waiting, &mover)]
    }

    /// The other side makes `HEAD_START` moves before this one's first.
    #[inline(always)]
    fn new<const HEAD_START: usize>(
        own: &CountsByMove<Lines>,
        other: &CountsByMove<Lines>,
    ) -> Self {
        // The moves are written out, because a lightly optimised build would not unroll a loop.
        Self([
            own[1].unblocked(&other[HEAD_START]),
            own[2].unblocked(&other[1 + HEAD_START]),
            own[3].unblocked(&other[2 + HEAD_START]),
            own[4].unblocked(&other[3 + HEAD_START]),
            own[5].unblocked(&other[4 + HEAD_START]),
            own[6].unblocked(&other[5 + HEAD_START]),
        ])
    }

    /// The lines that will be unblocked on this side's `nth` move from now, and that lack at most
    /// `lacking` of the marks which last that long. Both count from 1.
    #[inline(always)]
    pub fn lines(&self, nth: usize, lacking: usize) -> Lines {
        self.0[nth - 1][lacking.min(LONGEST_LINE) - 1]
    }
}

/// Entry n counts the side's current marks that remain after its next n moves.
type CountsByMove<Lines> = [LineCounts<Lines>; MOVES_AHEAD + 1];

/// How many of one side's marks are on each line.
#[derive(Clone, Copy)]
struct LineCounts<Lines> {
    /// Entry n holds the lines that lack at most n + 1 marks.
    lacking: [Lines; LONGEST_LINE],
    /// The lines with at least one mark, which are blocked for the other side.
    occupied: Lines,
    /// The lines through the mark that the side's latest move removed. The side cannot finish them
    /// on that move, because it has had no time to refill the cell.
    just_vacated: Lines,
}

impl<Lines: LineSet> LineCounts<Lines> {
    #[inline(always)]
    fn after_each_move(queue: u64, map: &LineMap<Lines>) -> CountsByMove<Lines> {
        // With no marks counted yet, every line lacks its full length.
        let at_most = |lacking| if lacking >= map.line_length { map.all } else { Lines::EMPTY };
        let mut counts = Self {
            lacking: [Lines::EMPTY, Lines::EMPTY, at_most(3), at_most(4), map.all],
            occupied: Lines::EMPTY,
            just_vacated: Lines::EMPTY,
        };
        counts.add_mark::<9>(queue, map);
        counts.add_mark::<8>(queue, map);
        counts.add_mark::<7>(queue, map);
        let sixth = counts.add_mark::<6>(queue, map);
        let fifth = counts.add_mark::<5>(queue, map);
        let fourth = counts.add_mark::<4>(queue, map);
        let third = counts.add_mark::<3>(queue, map);
        let second = counts.add_mark::<2>(queue, map);
        let first = counts.add_mark::<1>(queue, map);
        [counts, first, second, third, fourth, fifth, sixth]
    }

    /// Adds the mark that the side's `NTH` move removes, and returns the counts from before it was
    /// added.
    #[inline(always)]
    fn add_mark<const NTH: u8>(&mut self, queue: u64, map: &LineMap<Lines>) -> Self {
        let marked = map.through[QueuePosition::slot_with_timer(queue, NTH)];
        let without = Self { just_vacated: marked, ..*self };
        let [one, two, three, four, five] = self.lacking;
        self.lacking = [
            one | two & marked,
            two | three & marked,
            three | four & marked,
            four | five & marked,
            five,
        ];
        self.occupied = self.occupied | marked;
        without
    }

    #[inline(always)]
    fn unblocked(&self, other: &Self) -> [Lines; LONGEST_LINE] {
        let open = !(other.occupied | self.just_vacated);
        let [one, two, three, four, five] = self.lacking;
        [one & open, two & open, three & open, four & open, five & open]
    }
}
