//! Move ordering for the fixed-depth search. Alpha-beta cuts off sooner when good moves come first.

use super::evaluation::cells_on_reachable_lines;
use crate::{
    ai::{history_heuristic::HistoryHeuristic, move_picker::MovePicker, params::PARAMS},
    rules::{Cell, CellSet, Position},
};

// Each bonus outweighs the smaller bonuses and any history score put together.
const DEFENCE_BONUS: u32 = PARAMS.history_cap + 1;
const THREAT_BONUS: u32 = 2 * DEFENCE_BONUS;
const TABLE_MOVE_BONUS: u32 = 2 * THREAT_BONUS;

/// The transposition table's move comes first, then moves that make a threat, then moves that
/// prevent one. The history heuristic breaks ties.
pub fn order_moves(
    position: &Position,
    moves: CellSet,
    table_move: Option<Cell>,
    history: &HistoryHeuristic,
) -> MovePicker {
    let mover = position.to_move();
    let (mut threatening, mut defending) = (CellSet::EMPTY, CellSet::EMPTY);
    let has_choice = moves.first() != moves.last();
    if has_choice {
        threatening = cells_on_reachable_lines(position, mover, 2);
        if position.rules().size() > 3 {
            defending = cells_on_reachable_lines(position, !mover, 2);
        }
    }
    let history_scores = history.scores(mover);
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
