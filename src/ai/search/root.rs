//! The top of the search: deepening step by stepto choose a move.

use std::cmp::Reverse;

use super::{Node, Search, Style};
use crate::{
    ai::{
        SeededRng, Value,
        effort::Spent,
        pause,
        score::{DECIDED, Score, WIN},
    },
    rules::{Cell, CellSet, Game, Symmetry},
};

/// How hard to search.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub style: Style,
    pub depth: u8,
    /// The search stops at this many nodes, and keeps what the finished work found.
    pub nodes: u32,
}

impl Level {
    pub const fn to_depth(style: Style, depth: u8) -> Self {
        Self { style, depth, nodes: u32::MAX }
    }
}

fn root(game: &Game) -> Node {
    Node { position: *game.position(), ply: 0, depth: 0, alpha: -WIN, beta: WIN }
}

/// A win or a loss where the score is one, and otherwise unknown.
fn value_of(score: Score) -> Value {
    match score {
        DECIDED.. => Value::Win((WIN - score) as u8),
        _ if score <= -DECIDED => Value::Loss((WIN + score) as u8),
        _ => Value::Unknown,
    }
}

/// The moves that share the best score, and what that score proves.
pub async fn best_moves(game: &Game, level: Level, dice: &mut SeededRng) -> (CellSet, Value) {
    let mut search = Search::new(game, level.style);
    let mut moves: Vec<(Cell, Score)> =
        Symmetry::distinct_moves(game.position()).into_iter().map(|cell| (cell, 0)).collect();
    dice.shuffle(&mut moves);
    pause().await;
    let (mut best, mut best_score) = (CellSet::EMPTY, -WIN);
    // Even and odd depths disagree about whose move came last, so a fixed depth is neared in twos.
    for depth in (1..=level.depth).rev().step_by(2).rev() {
        let mut round = Round { best: CellSet::EMPTY, score: -WIN };
        let is_whole = round.run(&mut search, game, &mut moves, depth).await.is_ok();
        // A cut-off round began with the last one's choice, so what it found is no worse informed.
        let loses_a_win = best_score >= DECIDED && round.score < best_score;
        let is_unsure = !is_whole && round.score <= -DECIDED;
        if !round.best.is_empty() && !loses_a_win && !is_unsure {
            (best, best_score) = (round.best, round.score);
        }
        if !is_whole || WIN - best_score.abs() <= depth.into() || depth >= search.plies_left {
            break;
        }
        moves.sort_by_key(|&(_, score)| Reverse(score));
        search.effort.budget = level.nodes;
    }
    let mirror =
        |symmetry: Symmetry| best.iter().map(move |cell| symmetry.cell(cell, game.rules().size()));
    (
        Symmetry::preserving(game.position()).into_iter().flat_map(mirror).collect(),
        value_of(best_score),
    )
}

/// One pass over the root's moves at one depth.
struct Round {
    best: CellSet,
    score: Score,
}

impl Round {
    async fn run(
        &mut self,
        search: &mut Search,
        game: &Game,
        moves: &mut [(Cell, Score)],
        depth: u8,
    ) -> Result<(), Spent> {
        for (cell, score) in moves {
            // The window opens one below the best, so that an equal move is seen to be equal.
            let child = root(game).child(*cell, depth as i8 - 1, self.score - 1, WIN);
            *score = -search.score(child).await?;
            if *score > self.score {
                (self.best, self.score) = (CellSet::EMPTY, *score);
            }
            if *score == self.score {
                self.best = self.best | (*cell).into();
            }
        }
        Ok(())
    }
}
