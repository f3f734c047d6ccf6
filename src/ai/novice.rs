//! Novice: weighs the lines through each cell, and overlooks that marks vanish.

use super::SeededRng;
use crate::rules::{Cell, CellSet, Position, lines};

pub fn choose(position: &Position, dice: &mut SeededRng) -> Option<Cell> {
    let rules = position.rules();
    if position.moves() == rules.cells() {
        return dice.pick(rules.middle().iter());
    }
    let lines = lines::all(rules);
    dice.pick_best(position.moves().iter(), |&cell| {
        let through_cell = lines.iter().filter(|line| line.contains(cell));
        through_cell.map(|&line| weight(position, line)).sum::<i32>()
    })
}

fn weight(position: &Position, line: CellSet) -> i32 {
    let own = (line & position.cells_of(position.to_move())).len();
    let theirs = (line & position.cells_of(!position.to_move())).len();
    let lacking = line.len() - own - theirs;
    match (own, theirs, lacking) {
        (1.., 0, 1) => 10_000,
        (0, 1.., 1) => 1_000,
        (1.., 0, 2) => 100,
        (0, 1.., 2) => -10,
        (1.., 0, 3) => 10,
        (1.., 0, _) => 1,
        _ => 0,
    }
}
