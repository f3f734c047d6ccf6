//! Plays the games between computer opponents that the workshop tools use.

use crate::{
    ai::{Opponent, SeededRng},
    rules::{Game, Rules},
};

pub fn random_opening(rules: Rules, plies: usize, rng: &mut SeededRng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..plies {
        game = game.followed_by(rng.pick(game.legal_moves().iter()));
    }
    game
}

/// Plays the game to its end. The first of `players` is X.
pub fn play_out(mut game: Game, players: [Opponent; 2], seed: u64) -> Game {
    while let Ok(cell) = players[game.plies() % 2].choose(&game, seed) {
        game = game.followed_by([cell]);
    }
    game
}
