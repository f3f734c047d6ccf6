//! The Novice opponent. It scores the lines through each cell, and ignores that marks vanish.

use super::SeededRng;
use crate::rules::{Cell, CellSet, Position};

pub fn choose(position: &Position, rng: &mut SeededRng) -> Option<Cell> {
    let board = position.rules().board();
    let is_first_move = position.marks().next().is_none();
    if is_first_move {
        return rng.pick(board.nearest_to_centre(position.moves()).iter());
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
    let has_begun = |side| {
        let own = position.cells_of(side) | position.rules().lanterns();
        !(line & own).is_empty() && (line & position.obstacles_to(side)).is_empty()
    };
    let lacking = (line & position.empty_cells()).len();
    match (has_begun(position.to_move()), has_begun(!position.to_move()), lacking) {
        (true, _, 1) => COMPLETE_LINE,
        (_, true, 1) => BLOCK,
        (true, _, 2) => MAKE_THREAT,
        (_, true, 2) => EARLY_BLOCK,
        (true, _, 3) => PREPARE_THREAT,
        (true, _, _) => EXTEND_LINE,
        _ => 0,
    }
}
