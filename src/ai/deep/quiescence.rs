//! The quiescence search. Past the horizon it tries only threats, each of which forces the reply.
//!
//! A threat counts only if its marks will last until the line is finished, and a block counts only
//! for as long as it stays on the board.

use super::{
    Node,
    line_map::LineSet,
    reachable_lines::ReachableLines,
    selective::{SelectiveSearch, Tactics},
};
use crate::ai::{params, score::Score};

impl<Lines: LineSet> SelectiveSearch<'_, Lines> {
    /// The node's score if its mover may either make a threat or accept the static evaluation.
    pub(super) fn quiescence(&mut self, node: &Node) -> Score {
        let position = &node.position;
        match self.tactics(node) {
            Tactics::Resolved(score) => return score,
            Tactics::ForcedMove(cell) => {
                return -self.quiescence(&node.child(cell, node.depth, node.alpha, node.beta));
            }
            Tactics::Quiet => {}
        }
        let reachable = ReachableLines::of_both_sides(position, &self.map);
        let mut best_score = self.weights.evaluate(position, &reachable, &self.map);
        if best_score >= node.beta || node.depth <= -params::QUIESCENCE_DEPTH {
            return best_score;
        }
        let [mover, _] = &reachable;
        let (threatening, forking) = self.map.cells_and_crossings(mover.lines(2, 2));
        let mut tried_first = forking & position.moves();
        // If a line only needs a block to vanish, any move makes a threat, so one of them is tried.
        if mover.lines(2, 1) != Lines::EMPTY
            && let Some(any_move) = position.moves().first()
        {
            tried_first = tried_first | any_move.into();
        }
        let tried_later = (threatening & position.moves()) - tried_first;
        for cell in tried_first.iter().chain(tried_later.iter()) {
            let child = node.child(cell, node.depth - 1, node.alpha.max(best_score), node.beta);
            best_score = best_score.max(-self.quiescence(&child));
            if best_score >= node.beta {
                break;
            }
        }
        best_score
    }
}
