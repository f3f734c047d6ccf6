//! Counts lines for the fixed-depth search, to score a position at the horizon and to order moves.

use crate::ai::score::Score;
use crate::rules::{
    CellSet, Position, Side,
    lines::{STEPS, for_length, run_cells, run_starts},
};

/// The lines still open to the mover, minus those open to the other side.
#[inline]
pub fn open_lines(position: &Position) -> Score {
    fn count<const LENGTH: usize>(free: u64) -> Score {
        STEPS.iter().map(|&step| run_starts::<LENGTH>(free, step).count_ones() as Score).sum()
    }
    let rules = position.rules();
    let open_to =
        |side: Side| for_length!(rules.line(), count((rules.cells() - position.cells_of(!side)).0));
    open_to(position.to_move()) - open_to(!position.to_move())
}

/// The empty cells on lines that `side` could finish in `moves` moves.
pub fn cells_on_reachable_lines(position: &Position, side: Side, moves: usize) -> CellSet {
    fn cells<const LENGTH: usize>(remaining: &RemainingMarks, moves: usize) -> u64 {
        STEPS.iter().fold(0, |cells, &step| {
            cells | run_cells::<LENGTH>(remaining.line_starts::<LENGTH>(moves, step), step)
        })
    }
    let mut remaining = RemainingMarks::new(position, side);
    for _ in 0..moves {
        remaining.advance();
    }
    CellSet(for_length!(position.rules().line(), cells(&remaining, moves))) & position.empty_cells()
}

/// Which of the current marks will remain as one side makes its next moves.
struct RemainingMarks<'a> {
    position: &'a Position,
    side: Side,
    moves: u8,
    own: CellSet,
    /// The other side's marks.
    blocks: CellSet,
}

impl<'a> RemainingMarks<'a> {
    fn new(position: &'a Position, side: Side) -> Self {
        Self {
            position,
            side,
            moves: 0,
            own: position.cells_of(side),
            blocks: position.cells_of(!side),
        }
    }

    /// Advances to just after the side's next move.
    #[inline(always)]
    fn advance(&mut self) {
        self.moves += 1;
        let moves_first = self.side == self.position.to_move();
        let their_moves = if moves_first { self.moves - 1 } else { self.moves };
        self.own = self.own - self.removed_by(self.side, self.moves);
        self.blocks = self.blocks - self.removed_by(!self.side, their_moves);
    }

    /// The mark that `side`'s `nth` move from now removes.
    #[inline(always)]
    fn removed_by(&self, side: Side, nth: u8) -> CellSet {
        let age = self.position.rules().kept().and_then(|kept| kept.checked_sub(nth));
        age.and_then(|age| self.position.cell_with_age(side, age))
            .map_or(CellSet::EMPTY, CellSet::from)
    }

    /// The first cells of the unblocked lines that lack at most `lacking` marks.
    #[inline(always)]
    fn line_starts<const LENGTH: usize>(&self, lacking: usize, step: u8) -> u64 {
        // Entry n holds the lines with at least n marks so far, counted for all lines at once.
        let mut at_least = [0; LENGTH];
        at_least[0] = run_starts::<LENGTH>((self.position.rules().cells() - self.blocks).0, step);
        for offset in 0..LENGTH as u8 {
            let marked = self.own.0 >> (offset * step);
            for n in (1..LENGTH).rev() {
                at_least[n] |= at_least[n - 1] & marked;
            }
        }
        at_least[LENGTH.saturating_sub(lacking)]
    }
}
