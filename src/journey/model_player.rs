//! A model of a player who looks a few moves ahead and otherwise guesses. How often it passes a level
//! is the measure of that level's difficulty.

use super::{Level, LevelGoal};
use crate::{
    ai::{SeededRng, Table, Value, toughest_moves},
    rules::{Cell, Game, Position},
};

/// The player takes the quickest win that is within `moves_ahead` of its own moves. Failing that, it
/// picks at random among the moves that do not lose within as many of the other side's.
#[derive(Clone, Copy)]
pub struct ModelPlayer {
    pub moves_ahead: u8,
}

impl ModelPlayer {
    /// The share of `tries` that reach the level's goal. Repetitions are ignored.
    pub fn pass_rate(self, level: &Level, table: &Table, tries: u32, rng: &mut SeededRng) -> f64 {
        let passes = (0..tries).filter(|_| self.passes(level, table, rng)).count();
        passes as f64 / f64::from(tries)
    }

    fn passes(self, level: &Level, table: &Table, rng: &mut SeededRng) -> bool {
        let value_of = |position: &Position, cell| table.value_of_move(position, cell);
        let mut position = *level.start.position();
        for moves_made in 1..=Game::PLY_LIMIT as u8 / 2 {
            let Some(cell) = self.choose(&position, table, rng) else { break };
            match (level.goal, value_of(&position, cell)) {
                (_, Value::Loss(_)) | (LevelGoal::Win, Value::Draw) => return false,
                (LevelGoal::Win, Value::Win(1)) => return true,
                (LevelGoal::Hold, _) if moves_made == level.par => return true,
                _ => position = position.after(cell),
            }
            let Some(reply) = rng.pick(toughest_moves(&position, value_of).iter()) else { break };
            position = position.after(reply);
        }
        false
    }

    fn choose(self, position: &Position, table: &Table, rng: &mut SeededRng) -> Option<Cell> {
        let as_seen = |cell: Cell| {
            let value = table.value_of_move(position, cell);
            let is_in_sight = value.moves().is_some_and(|moves| moves <= self.moves_ahead);
            if is_in_sight { value } else { Value::Unknown }
        };
        rng.pick_best(position.moves().iter(), |&cell| as_seen(cell).rank())
    }
}
