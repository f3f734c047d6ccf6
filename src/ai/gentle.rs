//! The Gentle opponent, for beginners. It always takes a win, but often fails to block the
//! player's.
//!
//! Each move has a visible reason, so that Gentle never seems to play at random: it blocks, adds to
//! a line of its own, or plays next to the last move.

use std::cmp::Reverse;

use super::SeededRng;
use crate::rules::{Board, Cell, Game, Position};

const BLOCKS_ONE_IN: usize = 3;
/// A beginner seldom blocks either, so most threats would win. Gentle therefore makes few.
const ATTACKS_ONE_IN: usize = 5;

pub fn choose(game: &Game, rng: &mut SeededRng) -> Option<Cell> {
    let (board, position) = (game.rules().board(), game.position());
    let Some(&last_move) = game.moves().last() else {
        return rng.pick(board.nearest_to_centre(position.moves()).iter());
    };
    let blocks = position.threats() & position.moves();
    let others = position.moves() - blocks;
    if !position.winning_moves().is_empty() {
        rng.pick(position.winning_moves().iter())
    } else if !blocks.is_empty() && (others.is_empty() || rng.next_below(BLOCKS_ONE_IN) == 0) {
        rng.pick(blocks.iter())
    } else if rng.next_below(ATTACKS_ONE_IN) == 0 {
        rng.pick_best(others.iter(), |&cell| {
            (longest_line(&board, position, cell), Reverse(distance(cell, last_move)))
        })
    } else {
        rng.pick_best(others.iter(), |&cell| {
            let is_harmless = position.after(cell).threats().is_empty();
            (is_harmless, Reverse(distance(cell, last_move)), longest_line(&board, position, cell))
        })
    }
}

/// The distance between two cells, in moves of a chess king.
fn distance(one: Cell, other: Cell) -> u8 {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
}

/// The most marks and lanterns that the mover would have on an open line through `cell`, after playing it.
fn longest_line(board: &Board, position: &Position, cell: Cell) -> usize {
    let (mover, after) = (position.to_move(), position.after(cell));
    let (own, obstacles) =
        (after.cells_of(mover) | after.rules().lanterns(), after.obstacles_to(mover));
    let open = board.lines_through(cell).filter(|&line| (line & obstacles).is_empty());
    open.map(|line| (line & own).len()).max().unwrap_or(0)
}
