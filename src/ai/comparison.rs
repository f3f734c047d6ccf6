//! Takes a closer look at one move that a player made, on a board that is not solved.

use super::{
    Estimate, SeededRng,
    deep::{Refuter, SearchRequest},
    params,
};
use crate::rules::{Cell, Game};

/// A played move beside the suggested one. Both are searched to the same depth, so the difference
/// between them does not come from one having been looked at harder.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The estimate after the better of the two moves.
    pub best: Estimate,
    /// The estimate after the played move.
    pub played: Estimate,
}

impl Comparison {
    /// With no `suggested` move, both estimates are of the played move.
    pub async fn of(game: &Game, played: Cell, suggested: Option<Cell>) -> Option<Self> {
        let mut request = SearchRequest::new(game, params::COMPARISON_NODES);
        request.moves = suggested.into_iter().collect();
        request.played = Some(played);
        let result = request.run(&mut SeededRng::new(0)).await?;
        Some(Self {
            best: Estimate::of_score(game, result.score),
            played: Estimate::of_score(game, result.played_score?),
        })
    }
}

/// The number of plies in which the move on `cell` loses, if the long check can prove it.
pub async fn plies_to_lose(game: &Game, cell: Cell) -> Option<u8> {
    let nodes = params::LONG_CHECK.suggestion_nodes;
    Refuter::new(game, nodes).plies_to_lose(cell, u8::MAX, nodes).await
}
