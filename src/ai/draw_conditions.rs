//! The two draws that a position alone cannot show: the ply limit and a third repetition.

use super::node::SearchPosition;
use crate::rules::{CellSet, Game, Position, QueuePosition};

/// What a search needs to know about the game that led to its root.
pub struct DrawConditions<P> {
    /// Plies from the root to the limit.
    pub plies_left: u8,
    /// A move can draw by repetition only on one of these cells.
    pub repeating_cells: CellSet,
    /// The positions that have already occurred twice.
    repeated_positions: Vec<P>,
}

impl<P: SearchPosition> DrawConditions<P> {
    pub fn of(game: &Game) -> Self {
        let repeated_positions = game.repeated_positions();
        let last_movers_marks = |position: &Position| position.cells_of(!position.to_move()).iter();
        Self {
            plies_left: game.plies_left() as u8,
            repeating_cells: repeated_positions.iter().flat_map(last_movers_marks).collect(),
            repeated_positions: repeated_positions.into_iter().map(P::from).collect(),
        }
    }

    #[inline]
    pub fn is_third_repetition(&self, position: &P) -> bool {
        self.repeated_positions.contains(position)
    }
}

impl DrawConditions<QueuePosition> {
    /// Whether the mover can end the game at once by repeating a position.
    #[inline]
    pub fn can_draw_by_repetition(&self, position: &QueuePosition) -> bool {
        let moves = self.repeating_cells & position.moves();
        moves.iter().any(|cell| self.is_third_repetition(&position.after(cell)))
    }
}
