//! The root of the fixed-depth search, which chooses moves by iterative deepening.

use std::cmp::Reverse;

use super::{FixedDepthSearch, Node};
use crate::{
    ai::{
        SeededRng, Value, pause,
        score::{Score, WIN, WIN_THRESHOLD, is_decided_within},
    },
    rules::{Cell, CellSet, Game},
};

/// The win or loss that a score proves, if it proves one.
fn proved_value(score: Score) -> Value {
    if score >= WIN_THRESHOLD {
        Value::Win((WIN - score) as u8)
    } else if score <= -WIN_THRESHOLD {
        Value::Loss((WIN + score) as u8)
    } else {
        Value::Unknown
    }
}

/// The moves that share the best score, and what that score proves.
pub async fn best_moves(game: &Game, max_depth: u8, rng: &mut SeededRng) -> (CellSet, Value) {
    let mut search = FixedDepthSearch::new(game);
    let mut moves: Vec<(Cell, Score)> =
        search.board.distinct_moves(game.position()).into_iter().map(|cell| (cell, 0)).collect();
    rng.shuffle(&mut moves);
    pause().await;
    let (mut best, mut best_score) = (CellSet::EMPTY, -WIN);
    // Scores at odd and even depths differ, because a different side has moved last. So the search
    // deepens two plies at a time.
    let first_depth = 2 - max_depth % 2;
    for depth in (first_depth..=max_depth).step_by(2) {
        let (moves_found, score) = iterate(&mut search, game, &mut moves, depth).await;
        let gives_up_win = best_score >= WIN_THRESHOLD && score < best_score;
        if !gives_up_win {
            (best, best_score) = (moves_found, score);
        }
        if is_decided_within(best_score, depth.into()) || depth >= search.draws.plies_left {
            break;
        }
        moves.sort_by_key(|&(_, score)| Reverse(score));
    }
    // Only one of each set of symmetric moves was searched, so the others are added back.
    let with_images = |cell| search.board.equivalent_cells(game.position(), cell).iter();
    (best.iter().flat_map(with_images).collect(), proved_value(best_score))
}

/// Scores each of `moves` at one depth, and returns those that share the best score, and that score.
async fn iterate(
    search: &mut FixedDepthSearch,
    game: &Game,
    moves: &mut [(Cell, Score)],
    depth: u8,
) -> (CellSet, Score) {
    let root = Node::root(*game.position(), depth as i8);
    let (mut best, mut best_score) = (CellSet::EMPTY, -WIN);
    for (cell, score) in moves {
        // Alpha is one below the best score, so that an equally good move gets an exact score.
        *score = -search.score(root.child(*cell, root.depth - 1, best_score - 1, WIN)).await;
        if *score > best_score {
            (best, best_score) = (CellSet::EMPTY, *score);
        }
        if *score == best_score {
            best = best | (*cell).into();
        }
    }
    (best, best_score)
}
