//! The two draws that a position alone cannot show: the ply limit and a third repetition.

use crate::rules::{CellSet, Game, Position};

/// What a search needs to know about the game that led to its root.
pub struct DrawConditions {
    /// Plies from the root to the limit.
    pub plies_left: u8,
    /// The only cells on which a move can draw by repetition.
    pub repeating_cells: CellSet,
    /// The positions that have already occurred twice.
    repeated_positions: Vec<Position>,
}

impl DrawConditions {
    pub fn of(game: &Game) -> Self {
        let repeated_positions = game.repeated_positions();
        let last_move = |position: &Position| position.cell_with_age(!position.to_move(), 0);
        Self {
            plies_left: game.plies_left() as u8,
            repeating_cells: repeated_positions.iter().filter_map(last_move).collect(),
            repeated_positions,
        }
    }

    #[inline]
    pub fn is_third_repetition(&self, position: &Position) -> bool {
        self.repeated_positions.contains(position)
    }

    /// Whether the mover can end the game at once by repeating a position.
    #[inline]
    pub fn can_draw_by_repetition(&self, position: &Position) -> bool {
        let moves = self.repeating_cells & position.moves();
        moves.iter().any(|cell| self.is_third_repetition(&position.after(cell)))
    }
}
