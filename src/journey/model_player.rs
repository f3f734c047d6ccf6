//! A model of a player who looks a few moves ahead and otherwise guesses. How often it passes a level
//! is the measure of that level's difficulty.

use super::{Level, LevelGoal};
use crate::{
    ai::{SeededRng, Table, Value, toughest_moves},
    rules::{Cell, CellSet, Game, Position},
};

/// The player takes the quickest win that is within `moves_ahead` of its own moves. Failing that, it
/// picks at random among the moves that do not lose within as many of the other side's. Repetitions are
/// ignored.
#[derive(Clone, Copy)]
pub struct ModelPlayer {
    pub moves_ahead: u8,
}

impl ModelPlayer {
    /// The share of `samples` in which the player reaches the level's goal within `tries`.
    pub fn pass_rate(
        self,
        level: &Level,
        table: &Table,
        tries: usize,
        samples: u32,
        rng: &mut SeededRng,
    ) -> f64 {
        let passes = (0..samples).filter(|_| self.passes(level, table, tries, rng)).count();
        passes as f64 / f64::from(samples)
    }

    /// A failed try shows which move was wrong, and the other side answers the same moves in the same way.
    /// So each try repeats the last up to that move, and then plays one that has not been tried there.
    fn passes(self, level: &Level, table: &Table, mut tries: usize, rng: &mut SeededRng) -> bool {
        let value_of = |position: &Position, cell| table.value_of_move(position, cell);
        let mut position = *level.start.position();
        for moves_made in 1..=Game::PLY_LIMIT as u8 / 2 {
            let mut untried = position.moves();
            let (cell, value) = loop {
                let Some(cell) = self.choose(&position, untried, table, rng) else { return false };
                let value = value_of(&position, cell);
                if level.goal.is_kept_by(value) {
                    break (cell, value);
                }
                (untried, tries) = (untried - cell.into(), tries - 1);
                if tries == 0 {
                    return false;
                }
            };
            if value == Value::Win(1) || (level.goal == LevelGoal::Hold && moves_made == level.par)
            {
                return true;
            }
            position = position.after(cell);
            let Some(reply) = rng.pick(toughest_moves(&position, value_of).iter()) else { break };
            position = position.after(reply);
        }
        false
    }

    fn choose(
        self,
        position: &Position,
        moves: CellSet,
        table: &Table,
        rng: &mut SeededRng,
    ) -> Option<Cell> {
        let as_seen = |cell: Cell| {
            let value = table.value_of_move(position, cell);
            let is_in_sight = value.moves().is_some_and(|moves| moves <= self.moves_ahead);
            if is_in_sight { value } else { Value::Unknown }
        };
        rng.pick_best(moves.iter(), |&cell| as_seen(cell).rank())
    }
}
