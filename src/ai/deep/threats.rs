//! Past the search's horizon: following threats, each of which leaves one answer.
//!
//! A threat counts only if its marks last until the line is made, and a block only while it stands.

use super::{
    line_map::LineSet,
    selective::{Node, Search, Standing},
    sight::Sight,
};
use crate::{ai::score::Score, rules::CellSet};
/// How many threats in a row are followed.
const THREAT_DEPTH: i8 = 4;

impl<Lines: LineSet> Search<'_, Lines> {
    /// The node's score if its mover may only make threats, or else rest on the guess.
    pub(super) fn follow_threats(&mut self, node: &Node) -> Score {
        let position = &node.position;
        match self.standing(node) {
            Standing::Settled(score) => return score,
            Standing::Forced(cell) => {
                return -self.follow_threats(&node.child(cell, node.depth, node.alpha, node.beta));
            }
            Standing::Free => {}
        }
        let sights = Sight::of_both(position, &self.map);
        let mut best = self.weights.guess(position, &sights, &self.map);
        if best >= node.beta || node.depth <= -THREAT_DEPTH {
            return best;
        }
        let [own, _] = &sights;
        let (threatening, forking) = self.map.crossings(own.lines(2, 2));
        // A line that only waits for a block to leave is a threat whatever is played meanwhile.
        let is_waiting = own.lines(2, 1) != Lines::EMPTY;
        let waiting_move: CellSet =
            position.moves().first().filter(|_| is_waiting).into_iter().collect();
        let first = forking & position.moves() | waiting_move;
        let rest = (threatening & position.moves()) - first;
        for cell in first.iter().chain(rest.iter()) {
            let child = node.child(cell, node.depth - 1, node.alpha.max(best), node.beta);
            best = best.max(-self.follow_threats(&child));
            if best >= node.beta {
                break;
            }
        }
        best
    }
}
