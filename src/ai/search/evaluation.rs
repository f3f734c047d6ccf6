//! Counts lines for the fixed-depth search, to score a position at the horizon and to order moves.

use crate::{
    ai::score::Score,
    rules::{Board, CellSet, Position, Side},
};

/// The lines still open to the mover, minus those open to the other side.
#[inline]
pub fn open_lines(board: &Board, position: &Position) -> Score {
    let open_to = |side: Side| {
        let blocks = position.obstacles_to(side);
        board.lines().iter().filter(|&&line| (line & blocks).is_empty()).count() as Score
    };
    open_to(position.to_move()) - open_to(!position.to_move())
}

/// The cells of the lines that `side` could finish in two moves.
pub fn cells_of_near_lines(board: &Board, position: &Position, side: Side) -> CellSet {
    let left_after = |side, moves| {
        let remove = |marks, timer| marks - position.marks_with_timer(side, timer);
        (1..=moves).fold(position.cells_of(side), remove)
    };
    let own = left_after(side, 2) | position.rules().lanterns();
    let blocks = left_after(!side, if side == position.to_move() { 1 } else { 2 });
    let is_near = |&&line: &&CellSet| (line & blocks).is_empty() && (line - own).len() <= 2;
    board.lines().iter().filter(is_near).fold(CellSet::EMPTY, |cells, &line| cells | line)
}
