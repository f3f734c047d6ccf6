//! Corrects a solved table's values for the positions that a game has already reached twice.
//!
//! Reaching such a position again is a draw. That can delay a win or turn it into a draw, but it can
//! never make a win or hasten one. The table's distance is therefore a lower bound, and a search that
//! starts from that bound only has to follow the moves that the table says could be quick enough.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use super::{Table, Value};
use crate::rules::{Cell, Game, Position};

/// What the search has found out about the number of plies from a position to the end of the game.
#[derive(Clone, Copy, Debug)]
enum Distance {
    AtLeast(usize),
    Exactly(usize),
}

type Distances = HashMap<Position, Distance>;

#[derive(Debug)]
pub struct Repetitions {
    /// The positions that have occurred twice.
    drawn: Vec<Position>,
    /// The shortest distance that the table gives any of them. Each move of a win shortens the
    /// distance, so no shorter win can pass through one.
    shortest_spoiled: usize,
    searched: Mutex<Distances>,
}

impl Repetitions {
    pub fn of(game: &Game, table: &Table) -> Self {
        let drawn = game.repeated_positions();
        let shortest = drawn.iter().filter_map(|position| table.value(position).plies()).min();
        let shortest_spoiled = shortest.map_or(usize::MAX, usize::from);
        Self { drawn, shortest_spoiled, searched: Mutex::default() }
    }

    /// The value of a position that a move has just reached. A result that takes more than
    /// `max_plies` is a draw.
    pub fn value(&self, table: &Table, position: &Position, max_plies: usize) -> Value {
        let mut searched = self.searched.lock().unwrap_or_else(PoisonError::into_inner);
        match self.distance(table, position, max_plies, &mut searched) {
            Some(plies) if plies % 2 == 1 => Value::Win(plies as u8),
            Some(plies) => Value::Loss(plies as u8),
            None => Value::Draw,
        }
    }

    /// The plies to the end of the game, if one side can force a win within `max_plies`. The number
    /// is odd if the mover wins, and even if the mover loses.
    fn distance(
        &self,
        table: &Table,
        position: &Position,
        max_plies: usize,
        searched: &mut Distances,
    ) -> Option<usize> {
        let in_table = usize::from(table.value(position).plies()?);
        if in_table > max_plies || self.drawn.contains(position) {
            return None;
        }
        if in_table < self.shortest_spoiled {
            return Some(in_table);
        }
        let least = match searched.get(position) {
            Some(&Distance::Exactly(plies)) => return (plies <= max_plies).then_some(plies),
            Some(&Distance::AtLeast(plies)) => plies,
            None => in_table,
        };
        for plies in (least..=max_plies).step_by(2) {
            let mover_wins = plies % 2 == 1;
            let ends_in_time = |cell: Cell| {
                let next = position.after(cell);
                table.value(&next).is_loss() == mover_wins
                    && self.distance(table, &next, plies - 1, searched).is_some()
            };
            // The winner needs one such move, and the loser must have no other.
            let mut moves = position.moves().iter();
            let is_proved =
                if mover_wins { moves.any(ends_in_time) } else { moves.all(ends_in_time) };
            if is_proved {
                searched.insert(*position, Distance::Exactly(plies));
                return Some(plies);
            }
            searched.insert(*position, Distance::AtLeast(plies + 2));
        }
        None
    }

    #[cfg(test)]
    pub fn positions_searched(&self) -> usize {
        self.searched.lock().unwrap().len()
    }
}
