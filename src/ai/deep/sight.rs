//! Which lines each side could finish on each of its coming moves, given when every mark leaves.
//!
//! Marks are counted onto the lines from the newest to the oldest. The count so far is then, at each
//! step, that of the marks which will still stand some number of moves from now.

use super::line_map::{LONGEST_LINE, LineMap, LineSet};
use crate::rules::{Position, Rules};

/// How many moves ahead a side looks.
pub const REACH: usize = 6;

/// One side's prospects.
pub struct Sight<Lines>([[Lines; LONGEST_LINE]; REACH]);

impl<Lines: LineSet> Sight<Lines> {
    /// The mover's, and the waiting side's. The rules must be ones in which marks vanish.
    #[inline(always)]
    pub fn of_both(position: &Position, map: &LineMap<Lines>) -> [Self; 2] {
        let [mover, waiting] = position.queues_by_departure();
        let mover = Tally::after_each_move(mover, position.rules(), map);
        let waiting = Tally::after_each_move(waiting, position.rules(), map);
        [Self::new::<0>(&mover, &waiting), Self::new::<1>(&waiting, &mover)]
    }

    /// The other side makes `HEAD_START` moves before this one's first.
    #[inline(always)]
    fn new<const HEAD_START: usize>(own: &Tallies<Lines>, other: &Tallies<Lines>) -> Self {
        // Written out, because a lightly optimised build would not unroll a loop.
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

/// Entry n is what remains of a side's marks after its next n moves.
type Tallies<Lines> = [Tally<Lines>; REACH + 1];

#[derive(Clone, Copy)]
struct Tally<Lines> {
    /// Entry n holds the lines that lack at most n + 1 marks.
    lacking: [Lines; LONGEST_LINE],
    touched: Lines,
    /// The lines through the mark that has only just left, whose cell there was no time to refill.
    just_left: Lines,
}

impl<Lines: LineSet> Tally<Lines> {
    #[inline(always)]
    fn after_each_move(queue: u64, rules: Rules, map: &LineMap<Lines>) -> Tallies<Lines> {
        let at_most = |lacking| if lacking >= rules.line() { map.all } else { Lines::EMPTY };
        let mut tally = Self {
            lacking: [Lines::EMPTY, Lines::EMPTY, at_most(3), at_most(4), map.all],
            touched: Lines::EMPTY,
            just_left: Lines::EMPTY,
        };
        tally.put_back::<9>(queue, map);
        tally.put_back::<8>(queue, map);
        tally.put_back::<7>(queue, map);
        let sixth = tally.put_back::<6>(queue, map);
        let fifth = tally.put_back::<5>(queue, map);
        let fourth = tally.put_back::<4>(queue, map);
        let third = tally.put_back::<3>(queue, map);
        let second = tally.put_back::<2>(queue, map);
        let first = tally.put_back::<1>(queue, map);
        [tally, first, second, third, fourth, fifth, sixth]
    }

    /// Counts the mark that the side's `NTH` move removes, and returns the tally without it.
    #[inline(always)]
    fn put_back<const NTH: u8>(&mut self, queue: u64, map: &LineMap<Lines>) -> Self {
        let marked = map.through[Position::slot_leaving_on(queue, NTH)];
        let without = Self { just_left: marked, ..*self };
        let [one, two, three, four, five] = self.lacking;
        self.lacking = [
            one | two & marked,
            two | three & marked,
            three | four & marked,
            four | five & marked,
            five,
        ];
        self.touched = self.touched | marked;
        without
    }

    #[inline(always)]
    fn unblocked(&self, other: &Self) -> [Lines; LONGEST_LINE] {
        let open = !(other.touched | self.just_left);
        let [one, two, three, four, five] = self.lacking;
        [one & open, two & open, three & open, four & open, five & open]
    }
}
