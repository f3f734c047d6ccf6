//! Exact values for a 3×3 game as it has been played.

use std::sync::Arc;

use super::{Table, Value};
use crate::rules::{Cell, Game, Position};

/// The table, corrected for one game's repetitions and the ply limit.
///
/// It also holds along any won line from that game, since the shortest win repeats nothing.
#[derive(Clone, Debug)]
pub struct Exact {
    timeless: &'static Table,
    /// Solved again, only when a position that has stood twice could spoil a win.
    corrected: Option<Arc<Table>>,
    repeated_positions: Vec<Position>,
}

impl Exact {
    pub async fn of(game: &Game) -> Option<Self> {
        let timeless = Table::shared(game.rules()).await?;
        let repeated_positions = game.repeated_positions();
        let mut corrected = None;
        if repeated_positions.iter().any(|position| timeless.value(position) != Value::Draw) {
            corrected = Some(Arc::new(Table::with_draws(game.rules(), &repeated_positions).await));
        }
        Some(Self { timeless, corrected, repeated_positions })
    }

    /// The values with no regard to history.
    pub fn timeless(&self) -> &'static Table {
        self.timeless
    }

    /// The worth of a legal move, with `plies_left` before the limit.
    pub fn move_value(&self, position: &Position, cell: Cell, plies_left: usize) -> Value {
        let next = position.after(cell);
        if self.repeated_positions.contains(&next) {
            return Value::Draw;
        }
        let value =
            self.corrected.as_deref().unwrap_or(self.timeless).value(&next).for_previous_mover();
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

    /// The best move. Of equals it takes a block, then a threat, as those are easiest to follow.
    pub fn best(&self, game: &Game) -> Option<(Cell, Value)> {
        let position = game.position();
        let is_block = |cell| position.threats().contains(cell);
        let is_threat = |cell| !position.after(cell).threats().is_empty();
        let values = game.legal_moves().iter().map(|cell| (cell, self.value_of(game, cell)));
        values.max_by_key(|&(cell, value)| (value.rank(), is_block(cell), is_threat(cell)))
    }

    /// Best play by both sides, to the end of the game or for `most` plies.
    pub fn line(&self, game: &Game, most: usize) -> Vec<Cell> {
        let mut game = game.clone();
        let next = || {
            let (cell, _) = self.best(&game)?;
            game.play(cell).ok().map(|()| cell)
        };
        std::iter::from_fn(next).take(most).collect()
    }
}
