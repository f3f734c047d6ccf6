//! The engine's tests, and the helpers that they share.

mod opponents;
mod reference_solver;
mod repetitions;
mod shapes;
mod special_cells;
mod timer_solver;
mod values;

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{tests::*, *};

/// A game that goes round a loop twice, and on through positions that are won for one side.
fn looping_game(rules: Rules, seed: u64) -> Option<Game> {
    let mut cells: Vec<Cell> = rules.cells().iter().collect();
    SeededRng::new(seed).shuffle(&mut cells);
    let game = Game::new(rules).followed_by(cells[..8].iter().copied().cycle().take(21));
    (!game.is_over()).then_some(game)
}

fn play_out(mut game: Game, x: Opponent, o: Opponent, seed: u64) -> Game {
    while let Some(side) = game.to_move() {
        let opponent = if side == Side::X { x } else { o };
        game.play(opponent.choose(&game, seed).unwrap()).unwrap();
    }
    game
}
