//! Games for the workshop to learn from.

use crate::{
    ai::{Opponent, SeededRng},
    rules::{Game, Rules},
};

pub fn random_opening(rules: Rules, plies: usize, dice: &mut SeededRng) -> Game {
    (0..plies)
        .fold(Game::new(rules), |game, _| game.followed_by(dice.pick(game.legal_moves().iter())))
}

/// Plays on to the end, with X's player first in `players`.
pub fn play_out(mut game: Game, players: [Opponent; 2], seed: u64) -> Game {
    while let Ok(cell) = players[game.plies() % 2].choose(&game, seed) {
        game = game.followed_by([cell]);
    }
    game
}
