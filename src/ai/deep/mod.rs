//! The engine of the larger boards: a prover, and a selective search with tuned weights.
//!
//! Only the prover's word is given out as a value. The search prunes on hunches, so its scores
//! choose moves and make estimates, and nothing else.

mod evaluation;
mod line_map;
mod memory;
mod ordering;
mod prover;
mod root;
mod selective;
mod sight;
mod threats;
mod weights;

pub use evaluation::Weights;
#[cfg(feature = "workshop")]
pub use evaluation::{FEATURES, features_of};
pub use prover::{likeliest, prove_moves, proved_line, quickest_wins};
pub use root::Inquiry;

use crate::rules::{Cell, CellSet, Game, Position};

/// What the history of a game adds to its position: the two ways in which it may end in a draw.
struct History {
    plies_left: u8,
    repeated_positions: Vec<Position>,
    /// The only cells on which a move can draw by repetition.
    repeating_cells: CellSet,
}

impl History {
    fn of(game: &Game) -> Self {
        let repeated_positions = game.repeated_positions();
        let last_move = |stood: &Position| stood.cell_with_age(!stood.to_move(), 0);
        Self {
            plies_left: game.plies_left() as u8,
            repeating_cells: repeated_positions.iter().filter_map(last_move).collect(),
            repeated_positions,
        }
    }

    #[inline]
    fn draws_at(&self, position: &Position) -> bool {
        self.repeated_positions.contains(position)
    }

    /// Whether the mover can end the game at once by repeating a position.
    #[inline]
    fn offers_draw(&self, position: &Position) -> bool {
        let moves = self.repeating_cells & position.moves();
        moves.iter().any(|cell| self.draws_at(&position.after(cell)))
    }
}

/// What the waiting side's threats leave to a mover who cannot win at once.
enum Pressure {
    None,
    MustBlock(Cell),
    Unstoppable,
}

impl Pressure {
    #[inline]
    fn on(position: &Position) -> Self {
        let threats = position.threats();
        match threats.first() {
            None => Self::None,
            Some(cell) if threats == cell.into() && position.moves().contains(cell) => {
                Self::MustBlock(cell)
            }
            Some(_) => Self::Unstoppable,
        }
    }
}
