//! The Novice opponent. It scores the lines through each cell, and ignores that marks vanish.

use super::SeededRng;
use crate::rules::{Cell, CellSet, Position};

pub fn choose(position: &Position, rng: &mut SeededRng) -> Option<Cell> {
    let board = position.rules().board();
    let is_first_move = position.moves() == board.cells();
    if is_first_move {
        return rng.pick(board.middle().iter());
    }
    rng.pick_best(position.moves().iter(), |&cell| {
        board.lines_through(cell).map(|line| line_score(position, line)).sum::<i32>()
    })
}

const COMPLETE_LINE: i32 = 10_000;
const BLOCK: i32 = 1_000;
const MAKE_THREAT: i32 = 100;
/// Novice slightly avoids blocking a line before that line is a threat.
const EARLY_BLOCK: i32 = -10;
const PREPARE_THREAT: i32 = 10;
const EXTEND_LINE: i32 = 1;

/// The score that Novice gives to a move on this line.
fn line_score(position: &Position, line: CellSet) -> i32 {
    let own = (line & position.cells_of(position.to_move())).len();
    let theirs = (line & position.cells_of(!position.to_move())).len();
    let lacking = line.len() - own - theirs;
    match (own, theirs, lacking) {
        (1.., 0, 1) => COMPLETE_LINE,
        (0, 1.., 1) => BLOCK,
        (1.., 0, 2) => MAKE_THREAT,
        (0, 1.., 2) => EARLY_BLOCK,
        (1.., 0, 3) => PREPARE_THREAT,
        (1.., 0, _) => EXTEND_LINE,
        _ => 0,
    }
}
