//! Ranks the best few moves of a position.

use serde::{Deserialize, Serialize};

use super::{Analysis, Estimate, Value};
use crate::rules::{Cell, CellSet, Game};

const MOVES_RANKED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedMove {
    /// The best move has rank 1. Moves that are proved to be equally good share a rank.
    pub rank: usize,
    pub cell: Cell,
    pub value: Value,
    /// The estimate after the move.
    pub estimate: Estimate,
}

/// The suggested move, then the move that would be suggested without it, and so on. Each gets the
/// same search and the same check, and whatever those prove is added to `analysis`. The moves in
/// `known_to_lose` are proved to lose, although their distances may not be known.
pub async fn rank_moves(
    game: &Game,
    analysis: &mut Analysis,
    known_to_lose: CellSet,
) -> Vec<RankedMove> {
    let waiting_side = !game.position().to_move();
    let (mut ranking, mut rest) = (Vec::<RankedMove>::new(), analysis.clone());
    while let Some(cell) = rest.suggestion()
        && let (Some(value), Some(estimate)) = (rest.value_of(cell), rest.estimate())
    {
        let mut ranked = RankedMove { rank: ranking.len() + 1, cell, value, estimate };
        if let Some(previous) = ranking.last() {
            // The search of fewer moves goes deeper, but it must not overturn the suggestion.
            ranked.estimate = estimate.best_for(waiting_side, previous.estimate);
            if value != Value::Unknown && value == previous.value {
                ranked.rank = previous.rank;
            }
        }
        ranking.push(ranked);
        if ranking.len() == MOVES_RANKED {
            break;
        }
        rest.leave_out(game, cell, known_to_lose).await;
        for &(cell, value) in rest.moves() {
            analysis.set_value(cell, value);
        }
    }
    ranking
}
