//! The moves that make a solved game hardest for the other side, from which a level's opponent picks
//! at random.

use std::cmp::Reverse;

use super::Value;
use crate::rules::{Cell, CellSet, Position};

/// In a won position these are all the moves of the best value. In a drawn position they are the drawing
/// moves that leave the other side most likely to go wrong. A side that loses at once whatever it does
/// still stops what it can, so that the winner sees why one threat was not enough.
pub fn toughest_moves(position: &Position, value_of: impl Fn(&Position, Cell) -> Value) -> CellSet {
    let toughness = |cell: Cell| {
        let (value, after) = (value_of(position, cell), position.after(cell));
        let traps = (value == Value::Draw).then(|| percent_of_traps(&after, &value_of));
        let resistance = (value == Value::Loss(2))
            .then(|| (position.threats().contains(cell), Reverse(after.winning_moves().len())));
        (value.rank(), traps, resistance)
    };
    let rated: Vec<_> = position.moves().iter().map(|cell| (cell, toughness(cell))).collect();
    let greatest = rated.iter().map(|&(_, toughness)| toughness).max();
    let toughest = rated.into_iter().filter(|&(_, toughness)| Some(toughness) == greatest);
    toughest.map(|(cell, _)| cell).collect()
}

/// Of the moves that do not lose at once, and so look playable, the percentage that lose later.
fn percent_of_traps(position: &Position, value_of: impl Fn(&Position, Cell) -> Value) -> usize {
    let values = position.moves().iter().map(|cell| value_of(position, cell));
    let playable: Vec<Value> = values.filter(|&value| value != Value::Loss(2)).collect();
    100 * playable.iter().filter(|value| value.is_loss()).count() / playable.len().max(1)
}
