//! The engine for the larger boards: a prover, and a selective search with tuned weights.
//!
//! Only the prover's results are reported as a [`Value`](super::Value). The selective search prunes
//! moves that merely look bad, so its scores are used only to choose moves and to make estimates.

mod evaluation;
mod line_map;
mod ordering;
mod proofs;
mod prover;
mod quiescence;
mod reachable_lines;
mod root;
mod selective;
mod weights;

pub use evaluation::Weights;
#[cfg(feature = "workshop")]
pub use evaluation::{Feature, FeatureCounts, features_of};
pub use proofs::{Refuter, first_in_proof_order, prove_moves, proved_variation, quickest_wins};
pub use root::SearchRequest;

use crate::rules::{Cell, QueuePosition};

type Node = super::node::Node<QueuePosition>;

/// The threats that face a mover who cannot win at once.
enum Threats {
    None,
    MustBlock(Cell),
    /// There are several, or the only one is on a cell that the mover cannot play.
    Unstoppable,
}

impl Threats {
    #[inline]
    fn against_mover(position: &QueuePosition) -> Self {
        let threats = position.threats();
        let Some(cell) = threats.first() else { return Self::None };
        if threats == cell.into() && position.moves().contains(cell) {
            Self::MustBlock(cell)
        } else {
            Self::Unstoppable
        }
    }
}
