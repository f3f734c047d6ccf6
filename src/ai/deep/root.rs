//! The top of the selective search: deepening step by step until the nodes run out.

use super::{
    Weights,
    line_map::{LineSet, fits_one_word},
    selective::{Node, Search},
};
use crate::{
    ai::{
        SeededRng,
        effort::Spent,
        pause,
        score::{DECIDED, Score, WIN},
    },
    rules::{Cell, CellSet, Game, Symmetry},
};

const MOST_DEPTH: i8 = 40;

/// A question for the search.
pub struct Inquiry<'a> {
    pub game: &'a Game,
    /// The moves to choose among.
    pub moves: CellSet,
    /// A move whose own score is wanted, even if it is not the best.
    pub played: Option<Cell>,
    pub nodes: u32,
    pub weights: &'a Weights,
}

/// Scores are for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Findings {
    pub best: Cell,
    pub score: Score,
    /// Found at the same depth as `score`, and never above it.
    pub played_score: Option<Score>,
}

impl<'a> Inquiry<'a> {
    pub fn new(game: &'a Game, nodes: u32) -> Self {
        let weights = Weights::tuned_for(game.rules());
        Self { game, moves: game.legal_moves(), played: None, nodes, weights }
    }

    /// `None` if there is no move to choose.
    pub async fn run(&self, dice: &mut SeededRng) -> Option<Findings> {
        if self.moves.is_empty() && self.played.is_none() {
            return None;
        }
        pause().await;
        if fits_one_word(self.game.rules()) {
            Box::pin(self.deepen::<u64>(dice)).await
        } else {
            Box::pin(self.deepen::<u128>(dice)).await
        }
    }

    async fn deepen<Lines: LineSet>(&self, dice: &mut SeededRng) -> Option<Findings> {
        let mut search = Search::<Lines>::new(self.game, self.weights, self.nodes, dice);
        let mut moves = self.distinct_moves(dice);
        let mut findings: Option<Findings> = None;
        for depth in 1..=MOST_DEPTH.min(self.game.plies_left() as i8) {
            let mut round = None;
            let is_whole = self.round(&mut search, &mut moves, depth, &mut round).await.is_ok();
            // A cut-off round began with the last one's choice, so what it found is no worse informed.
            let is_usable = |round: &Findings| {
                let has_played = round.played_score.is_some() || self.played.is_none();
                is_whole || round.score > -DECIDED && has_played
            };
            findings = round.filter(is_usable).or(findings);
            if !is_whole || WIN - findings?.score.abs() <= depth.into() {
                break;
            }
            search.effort.budget = self.nodes;
        }
        findings
    }

    /// One of each family of mirror images, in a seeded order. The played move stands for its family.
    fn distinct_moves(&self, dice: &mut SeededRng) -> Vec<Cell> {
        let mut moves: Vec<Cell> = self.moves.iter().collect();
        dice.shuffle(&mut moves);
        let symmetries = Symmetry::preserving(self.game.position());
        let size = self.game.rules().size();
        let mut seen = CellSet::EMPTY;
        let is_new = |&cell: &Cell| {
            let is_new = !seen.contains(cell);
            seen = seen | symmetries.iter().map(|symmetry| symmetry.cell(cell, size)).collect();
            is_new
        };
        self.played.into_iter().chain(moves).filter(is_new).collect()
    }

    /// One pass over the moves, which leaves the best first and the former bests behind it.
    async fn round<Lines: LineSet>(
        &self,
        search: &mut Search<'_, Lines>,
        moves: &mut [Cell],
        depth: i8,
        found: &mut Option<Findings>,
    ) -> Result<(), Spent> {
        let root = Node { position: *self.game.position(), ply: 0, depth, alpha: -WIN, beta: WIN };
        let mut played_score = None;
        for tried in 0..moves.len() {
            let cell = moves[tried];
            let is_played = self.played == Some(cell);
            let best_score = found.map_or(-WIN, |found| found.score);
            let alpha = if is_played { -WIN } else { best_score };
            let mut score = alpha + 1;
            if alpha > -WIN {
                let reduction = if alpha > -DECIDED { root_reduction(depth, tried) } else { 0 };
                if reduction > 0 {
                    score = -search
                        .score(root.child(cell, depth - 1 - reduction, alpha, alpha + 1))
                        .await?;
                }
                if score > alpha {
                    score = -search.score(root.child(cell, depth - 1, alpha, alpha + 1)).await?;
                }
            }
            if score > alpha {
                score = -search.score(root.child(cell, depth - 1, alpha, WIN)).await?;
            }
            played_score = if is_played { Some(score) } else { played_score };
            if score > best_score {
                *found = Some(Findings { best: cell, score, played_score });
                moves[..=tried].rotate_right(1);
            }
            *found = found.map(|found| Findings { played_score, ..found });
        }
        Ok(())
    }
}

/// Gentler than further down, since the root's moves are in no order but that of earlier rounds.
fn root_reduction(depth: i8, tried: usize) -> i8 {
    match (depth, tried) {
        (6.., 9..) => 2,
        (3.., 3..) => 1,
        _ => 0,
    }
}
