//! Plays the games between computer opponents that the workshop tools use.

use crate::{
    ai::{Opponent, SeededRng},
    rules::{Game, Rules, Side},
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

/// What `side` scored in a finished game: 1 for a win, and a half for a draw.
pub fn score_of(side: Side, game: &Game) -> f64 {
    match game.position().winner() {
        Some(winner) if winner == side => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}

/// What X scores, in per cent, when two Experts play the game out.
pub fn percent_for_x(game: &Game, seed: u64) -> f64 {
    100.0 * score_of(Side::X, &play_out(game.clone(), [Opponent::Expert; 2], seed))
}
