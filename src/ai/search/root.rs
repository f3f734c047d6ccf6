//! The top of the search: deepening step by step, to choose a move or to prove values.

use std::cmp::Reverse;

use super::{DECIDED, Node, Score, Search, Spent, Style, WIN};
use crate::{
    ai::{Dice, Value, pause},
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
pub async fn best_moves(game: &Game, level: Level, dice: &mut Dice) -> (CellSet, Value) {
    let mut search = Search::new(game, level.style);
    let mut moves: Vec<(Cell, Score)> =
        Symmetry::distinct_moves(game.position()).into_iter().map(|cell| (cell, 0)).collect();
    dice.shuffle(&mut moves);
    pause().await;
    let (mut best, mut best_score) = (CellSet::EMPTY, -WIN);
    // Even and odd depths disagree about whose move came last, so a fixed depth is neared in twos.
    let stride = if level.style == Style::Selective { 1 } else { 2 };
    for depth in (1..=level.depth).rev().step_by(stride).rev() {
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
        search.budget = level.nodes;
    }
    let mirror =
        |symmetry: Symmetry| best.iter().map(move |cell| symmetry.cell(cell, game.rules().size()));
    (
        Symmetry::keeping(game.position()).into_iter().flat_map(mirror).collect(),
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

/// Every move's value, as far as it can be proved: always to `sure_depth` plies, and then deeper
/// until `nodes` have been searched. All moves deepen together, so the shortest win comes first.
pub async fn prove_moves(game: &Game, sure_depth: u8, nodes: u32) -> Vec<(Cell, Value)> {
    let mut search = Search::new(game, Style::Proof);
    let value_at_once = |cell| match game.followed_by([cell]) {
        next if next.position().winner().is_some() => Value::Win(1),
        next if next.is_over() => Value::Draw,
        _ => Value::Unknown,
    };
    let mut values: Vec<_> =
        game.legal_moves().iter().map(|cell| (cell, value_at_once(cell))).collect();
    for depth in 2..=search.plies_left {
        if depth > sure_depth {
            search.budget = nodes;
        }
        // A win takes an odd number of plies and a loss an even one, so each depth asks one question.
        let (alpha, beta) = if depth % 2 == 1 { (0, 1) } else { (-1, 0) };
        for (cell, value) in values.iter_mut().filter(|(_, value)| *value == Value::Unknown) {
            match search.score(root(game).child(*cell, depth as i8 - 1, alpha, beta)).await {
                Ok(score) if -score >= DECIDED && depth % 2 == 1 => *value = Value::Win(depth),
                Ok(score) if -score <= -DECIDED && depth % 2 == 0 => *value = Value::Loss(depth),
                Ok(_) => {}
                Err(Spent) => return values,
            }
        }
    }
    // The search reached the ply limit, so whatever is neither won nor lost is drawn.
    let settle = |(cell, value)| (cell, if value == Value::Unknown { Value::Draw } else { value });
    values.into_iter().map(settle).collect()
}
