//! Move ordering on the larger boards. A cell comes early if nearly finished lines pass through it.

use super::{
    line_map::{LineMap, LineSet},
    reachable_lines::ReachableLines,
};
use crate::{
    ai::{history_heuristic::CellScores, move_picker::MovePicker, params},
    rules::{Cell, CellSet},
};

/// A priority for each cell. The highest is tried first.
pub struct MovePriorities(CellScores);

impl MovePriorities {
    pub const ZERO: Self = Self([0; 64]);

    /// The selective search's priorities: the history scores, plus a bonus for each line. Making a
    /// threat earns the most, then preventing one, and then lines that need more moves.
    #[inline(always)]
    pub fn for_search<Lines: LineSet>(
        history_scores: &CellScores,
        [mover, waiting]: &[ReachableLines<Lines>; 2],
        map: &LineMap<Lines>,
    ) -> Self {
        let mut priorities = Self(*history_scores);
        priorities.add(mover.lines(2, 2), params::ORDERING_MOVE_2_LACKS_2.mover, map);
        priorities.add(waiting.lines(2, 2), params::ORDERING_MOVE_2_LACKS_2.waiting, map);
        priorities.add(mover.lines(3, 3), params::ORDERING_MOVE_3_LACKS_3.mover, map);
        priorities.add(waiting.lines(3, 3), params::ORDERING_MOVE_3_LACKS_3.waiting, map);
        priorities.add(mover.lines(4, 3), params::ORDERING_MOVE_4_LACKS_3.mover, map);
        priorities.add(waiting.lines(4, 3), params::ORDERING_MOVE_4_LACKS_3.waiting, map);
        priorities.add(mover.lines(5, 4), params::ORDERING_MOVE_5_LACKS_4.mover, map);
        priorities.add(waiting.lines(5, 4), params::ORDERING_MOVE_5_LACKS_4.waiting, map);
        priorities
    }

    /// Adds `bonus` to every cell of each of `lines`.
    #[inline(always)]
    pub fn add<Lines: LineSet>(&mut self, lines: Lines, bonus: u32, map: &LineMap<Lines>) {
        for line in lines.indices() {
            // Every index is below 64 already. The remainder lets the compiler omit bounds checks.
            let [a, b, c, d, e] = map.cell_indices[line].map(|index| usize::from(index % 64));
            self.0[a] += bonus;
            self.0[b] += bonus;
            self.0[c] += bonus;
            self.0[d] += bonus;
            self.0[e] += bonus;
        }
    }

    #[inline]
    pub fn put_first(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.0[cell.index()] = MovePicker::TOP_PRIORITY;
        }
    }

    #[inline]
    pub fn order(&self, moves: CellSet) -> MovePicker {
        MovePicker::by_priority(moves, |cell| self.0[cell.index()])
    }
}
