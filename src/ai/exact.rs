//! Exact values for a solved game, taking the game's history into account.

use std::sync::Arc;

use super::{Table, Value};
use crate::rules::{Cell, Game, Position};

/// The solved table, corrected for one game's repetitions and for the ply limit.
///
/// The values stay correct along any winning variation from that game, because the shortest win
/// never repeats a position.
#[derive(Clone, Debug)]
pub struct ExactValues {
    base_table: Arc<Table>,
    /// The game solved again with third repetitions as draws. This is needed only when a position
    /// that has occurred twice could spoil a win.
    corrected: Option<Arc<Table>>,
    repeated_positions: Vec<Position>,
}

impl ExactValues {
    /// Returns `None` if the rules have no solved table.
    pub async fn of(game: &Game) -> Option<Self> {
        let base_table = Table::shared(game.rules()).await?;
        let repeated_positions = game.repeated_positions();
        let mut corrected = None;
        if repeated_positions.iter().any(|position| base_table.value(position) != Value::Draw) {
            corrected = Some(Arc::new(Table::with_draws(game.rules(), &repeated_positions).await));
        }
        Some(Self { base_table, corrected, repeated_positions })
    }

    /// The solved table without corrections, which ignores repetitions and the ply limit.
    pub fn base_table(&self) -> &Table {
        &self.base_table
    }

    /// The value of a legal move when there are `plies_left` before the ply limit.
    pub fn move_value(&self, position: &Position, cell: Cell, plies_left: usize) -> Value {
        let next = position.after(cell);
        if self.repeated_positions.contains(&next) {
            return Value::Draw;
        }
        let value =
            self.corrected.as_ref().unwrap_or(&self.base_table).value(&next).for_previous_mover();
        if value.plies().is_some_and(|plies| usize::from(plies) > plies_left) {
            Value::Draw
        } else {
            value
        }
    }

    pub fn value_of(&self, game: &Game, cell: Cell) -> Value {
        self.move_value(game.position(), cell, game.plies_left())
    }

    pub fn values(&self, game: &Game) -> Vec<(Cell, Value)> {
        game.legal_moves().iter().map(|cell| (cell, self.value_of(game, cell))).collect()
    }

    /// The best move. Among equal moves it prefers a block and then a threat, because those are the
    /// easiest for a player to follow.
    pub fn best(&self, game: &Game) -> Option<(Cell, Value)> {
        let position = game.position();
        let is_block = |cell| position.threats().contains(cell);
        let is_threat = |cell| !position.after(cell).threats().is_empty();
        let values = game.legal_moves().iter().map(|cell| (cell, self.value_of(game, cell)));
        values.max_by_key(|&(cell, value)| (value.rank(), is_block(cell), is_threat(cell)))
    }

    /// Best play by both sides, to the end of the game or for `max_plies`.
    pub fn best_variation(&self, game: &Game, max_plies: usize) -> Vec<Cell> {
        let mut game = game.clone();
        let mut variation = Vec::new();
        while variation.len() < max_plies
            && let Some((cell, _)) = self.best(&game)
            && game.play(cell).is_ok()
        {
            variation.push(cell);
        }
        variation
    }
}
