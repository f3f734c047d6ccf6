//! Move ordering for the fixed-depth search. Alpha-beta cuts off sooner when good moves come first.

use super::{FixedDepthSearch, evaluation::cells_of_near_lines};
use crate::{
    ai::{move_picker::MovePicker, params},
    rules::{Cell, CellSet, Position},
};

// Each bonus outweighs the smaller bonuses and any history score put together.
const DEFENCE_BONUS: u32 = params::HISTORY_CAP + 1;
const THREAT_BONUS: u32 = 2 * DEFENCE_BONUS;
const TABLE_MOVE_BONUS: u32 = 2 * THREAT_BONUS;

impl FixedDepthSearch {
    /// The transposition table's move comes first, then moves that make a threat, then moves that
    /// prevent one. The history heuristic breaks ties.
    pub(super) fn order_moves(
        &self,
        position: &Position,
        moves: CellSet,
        table_move: Option<Cell>,
    ) -> MovePicker {
        let mover = position.to_move();
        let (mut threatening, mut defending) = (CellSet::EMPTY, CellSet::EMPTY);
        let has_choice = moves.first() != moves.last();
        if has_choice {
            threatening = cells_of_near_lines(&self.board, position, mover);
            if position.rules().size() > 3 {
                defending = cells_of_near_lines(&self.board, position, !mover);
            }
        }
        let history_scores = self.history.scores(mover);
        MovePicker::by_priority(moves, |cell| {
            let mut priority = history_scores[cell.index()];
            if table_move == Some(cell) {
                priority += TABLE_MOVE_BONUS;
            }
            if threatening.contains(cell) {
                priority += THREAT_BONUS;
            }
            if defending.contains(cell) {
                priority += DEFENCE_BONUS;
            }
            priority
        })
    }
}
