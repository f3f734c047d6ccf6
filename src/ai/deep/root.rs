//! The root of the selective search, which deepens iteratively until its node budget runs out.

use super::{
    Node, Weights,
    line_map::{LineSet, fits_in_u64},
    selective::SelectiveSearch,
};
use crate::{
    ai::{
        SeededRng,
        node_budget::OutOfNodes,
        params::{self, ReductionThreshold},
        pause,
        score::{Score, WIN, WIN_THRESHOLD, is_decided_within},
    },
    rules::{Cell, CellSet, Game},
};

/// What to search, and for how many nodes.
pub struct SearchRequest<'a> {
    pub game: &'a Game,
    /// The moves to choose among.
    pub moves: CellSet,
    /// A move whose own score is wanted, even if it is not the best.
    pub played: Option<Cell>,
    pub nodes: u32,
    pub weights: &'a Weights,
}

/// What the search found. Scores are for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub best_move: Cell,
    pub score: Score,
    /// The score of the request's `played` move. It comes from the same depth as `score`, and is
    /// never above it.
    pub played_score: Option<Score>,
}

impl<'a> SearchRequest<'a> {
    pub fn new(game: &'a Game, nodes: u32) -> Self {
        let weights = Weights::tuned_for(game.rules());
        Self { game, moves: game.legal_moves(), played: None, nodes, weights }
    }

    /// Returns `None` if there is no move to choose.
    pub async fn run(&self, rng: &mut SeededRng) -> Option<SearchResult> {
        if self.moves.is_empty() && self.played.is_none() {
            return None;
        }
        pause().await;
        if fits_in_u64(self.game.rules()) {
            Box::pin(self.deepen::<u64>(rng)).await
        } else {
            Box::pin(self.deepen::<u128>(rng)).await
        }
    }

    async fn deepen<Lines: LineSet>(&self, rng: &mut SeededRng) -> Option<SearchResult> {
        let mut search = SelectiveSearch::<Lines>::new(self.game, self.weights, self.nodes, rng);
        let mut moves = self.distinct_moves(rng);
        let mut result: Option<SearchResult> = None;
        for depth in 1..=params::MAX_DEPTH.min(self.game.plies_left() as i8) {
            let mut latest = None;
            let is_complete =
                self.iterate(&mut search, &mut moves, depth, &mut latest).await.is_ok();
            if let Some(latest) = latest
                && (is_complete || self.can_use_unfinished(&latest))
            {
                result = Some(latest);
            }
            if !is_complete || is_decided_within(result?.score, depth.into()) {
                break;
            }
            // The first iteration runs with no limit, so that there is always a move to return.
            search.budget.limit = Some(self.nodes);
        }
        result
    }

    /// An unfinished iteration searched the previous best move first, so its result is at least as
    /// good. It cannot be used if it found only losses, or did not get to the played move.
    fn can_use_unfinished(&self, result: &SearchResult) -> bool {
        let lacks_played_score = self.played.is_some() && result.played_score.is_none();
        result.score > -WIN_THRESHOLD && !lacks_played_score
    }

    /// One move from each set of symmetric moves, in a seeded order. The played move comes first,
    /// so it is the one kept from its set.
    fn distinct_moves(&self, rng: &mut SeededRng) -> Vec<Cell> {
        let mut shuffled: Vec<Cell> = self.moves.iter().collect();
        rng.shuffle(&mut shuffled);
        let board = self.game.rules().board();
        let (mut distinct, mut seen) = (Vec::new(), CellSet::EMPTY);
        for cell in self.played.into_iter().chain(shuffled) {
            if !seen.contains(cell) {
                distinct.push(cell);
                seen = seen | board.equivalent_cells(self.game.position(), cell);
            }
        }
        distinct
    }

    /// Searches every move to `depth`, and moves each new best move to the front of `moves`.
    /// `result` is updated after each move, so that the caller still has it if the nodes run out.
    async fn iterate<Lines: LineSet>(
        &self,
        search: &mut SelectiveSearch<'_, Lines>,
        moves: &mut [Cell],
        depth: i8,
        result: &mut Option<SearchResult>,
    ) -> Result<(), OutOfNodes> {
        let root = Node::root(*self.game.position(), depth);
        let mut played_score = None;
        for moves_tried in 0..moves.len() {
            let cell = moves[moves_tried];
            let is_played = self.played == Some(cell);
            let best_score = result.map_or(-WIN, |result| result.score);
            // The played move gets a full window, because its exact score is wanted.
            let alpha = if is_played { -WIN } else { best_score };
            // As at other nodes, a move gets a more expensive search only while it beats alpha.
            let mut score = alpha + 1;
            if alpha > -WIN {
                let reduction =
                    if alpha > -WIN_THRESHOLD { root_reduction(depth, moves_tried) } else { 0 };
                if reduction > 0 {
                    let reduced = root.child(cell, depth - 1 - reduction, alpha, alpha + 1);
                    score = -search.score(reduced).await?;
                }
                if score > alpha {
                    score = -search.score(root.child(cell, depth - 1, alpha, alpha + 1)).await?;
                }
            }
            if score > alpha {
                score = -search.score(root.child(cell, depth - 1, alpha, WIN)).await?;
            }
            if is_played {
                played_score = Some(score);
            }
            if score > best_score {
                *result = Some(SearchResult { best_move: cell, score, played_score });
                moves[..=moves_tried].rotate_right(1);
            } else if let Some(result) = result {
                result.played_score = played_score;
            }
        }
        Ok(())
    }
}

/// The late move reduction at the root. It is smaller than at other nodes, because the root's moves
/// are ordered only by the results of earlier iterations.
fn root_reduction(depth: i8, moves_tried: usize) -> i8 {
    let has_reached = |threshold: ReductionThreshold| {
        depth >= threshold.depth && moves_tried >= threshold.moves_tried
    };
    if has_reached(params::ROOT_REDUCTION_BY_TWO) {
        2
    } else if has_reached(params::ROOT_REDUCTION_BY_ONE) {
        1
    } else {
        0
    }
}
