//! The root of the fixed-depth search, which chooses moves by iterative deepening.

use std::cmp::Reverse;

use super::FixedDepthSearch;
use crate::{
    ai::{
        SeededRng, Value,
        node::Node,
        pause,
        score::{Score, WIN, WIN_THRESHOLD, is_decided_within},
    },
    rules::{Cell, CellSet, Game, Symmetry},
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
        Symmetry::distinct_moves(game.position()).into_iter().map(|cell| (cell, 0)).collect();
    rng.shuffle(&mut moves);
    pause().await;
    let (mut best, mut best_score) = (CellSet::EMPTY, -WIN);
    // Scores at odd and even depths differ, because a different side has moved last. So the search
    // deepens two plies at a time.
    let first_depth = 2 - max_depth % 2;
    for depth in (first_depth..=max_depth).step_by(2) {
        let mut iteration = Iteration { best: CellSet::EMPTY, score: -WIN };
        iteration.run(&mut search, game, &mut moves, depth).await;
        let gives_up_win = best_score >= WIN_THRESHOLD && iteration.score < best_score;
        if !iteration.best.is_empty() && !gives_up_win {
            (best, best_score) = (iteration.best, iteration.score);
        }
        if is_decided_within(best_score, depth.into()) || depth >= search.draws.plies_left {
            break;
        }
        moves.sort_by_key(|&(_, score)| Reverse(score));
    }
    (with_symmetric_moves(game, best), proved_value(best_score))
}

/// Only one of each set of symmetric moves was searched. This adds the others back.
fn with_symmetric_moves(game: &Game, moves: CellSet) -> CellSet {
    let mut all = CellSet::EMPTY;
    for symmetry in Symmetry::preserving(game.position()) {
        all = all | symmetry.cells(moves, game.rules().bounds());
    }
    all
}

/// One pass over the root's moves at one depth.
struct Iteration {
    best: CellSet,
    score: Score,
}

impl Iteration {
    async fn run(
        &mut self,
        search: &mut FixedDepthSearch,
        game: &Game,
        moves: &mut [(Cell, Score)],
        depth: u8,
    ) {
        let root = Node::root(*game.position(), depth as i8);
        for (cell, score) in moves {
            // Alpha is one below the best score, so that an equally good move gets an exact score.
            let child = root.child(*cell, root.depth - 1, self.score - 1, WIN);
            *score = -search.score(child).await;
            if *score > self.score {
                (self.best, self.score) = (CellSet::EMPTY, *score);
            }
            if *score == self.score {
                self.best = self.best | (*cell).into();
            }
        }
    }
}
