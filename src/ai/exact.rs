//! Exact values for a solved game, taking the game's history into account.

use std::sync::Arc;

use super::{Table, Value, repetitions::Repetitions};
use crate::rules::{Cell, Game, Position};

/// The solved table, corrected for one game's repetitions and for the ply limit.
///
/// The values stay correct along any winning variation from that game, because the shortest win
/// never repeats a position.
#[derive(Debug)]
pub struct ExactValues {
    base_table: Arc<Table>,
    repetitions: Repetitions,
}

impl ExactValues {
    /// Returns `None` if the rules have no solved table.
    pub async fn of(game: &Game) -> Option<Self> {
        let base_table = Table::shared(game.rules()).await?;
        Some(Self { repetitions: Repetitions::of(game, &base_table), base_table })
    }

    /// The solved table without corrections, which ignores repetitions and the ply limit.
    pub fn base_table(&self) -> &Table {
        &self.base_table
    }

    /// The value of a legal move when there are `plies_left` before the ply limit.
    pub fn move_value(&self, position: &Position, cell: Cell, plies_left: usize) -> Value {
        let Some(max_plies) = plies_left.checked_sub(1) else { return Value::Draw };
        let next = position.after(cell);
        self.repetitions.value(&self.base_table, &next, max_plies).for_previous_mover()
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
