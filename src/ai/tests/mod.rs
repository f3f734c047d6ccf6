//! The engine's tests, and the helpers that they share.

mod opponents;
mod reference_solver;
mod shapes;
mod values;

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{tests::*, *};

fn play_out(mut game: Game, x: Opponent, o: Opponent, seed: u64) -> Game {
    while let Some(side) = game.to_move() {
        let opponent = if side == Side::X { x } else { o };
        game.play(opponent.choose(&game, seed).unwrap()).unwrap();
    }
    game
}
