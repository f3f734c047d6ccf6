//! Works out the first player's forced win in the form that leaves the fewest moves to learn.

use crate::{
    ai::{ExactValues, Value},
    rules::{Cell, Game},
};

/// The opening move, b3, for which the defences are listed. The other edges are its mirror images.
const EDGE: Cell = Cell::at(1, 2);

/// Each distinct defence against the edge opening, as a whole game that X wins as fast as possible.
/// The shortest games come first.
///
/// A reply that lets X win at once does not count as a defence, unless every reply does.
pub fn defences(exact: &ExactValues) -> Vec<Game> {
    let mut games = games_after_x(exact, Game::default().followed_by([EDGE]));
    games.sort_by_key(Game::plies);
    games
}

/// The games that follow from each of O's defences, when X has just moved.
fn games_after_x(exact: &ExactValues, game: Game) -> Vec<Game> {
    let mut replies = game.rules().board().distinct_moves(game.position());
    replies.retain(|&reply| exact.value_of(&game, reply) != Value::Loss(2));
    if replies.is_empty() {
        return vec![game.followed_by(exact.best_variation(&game, 2))];
    }
    replies.into_iter().flat_map(|reply| games_after_o(exact, game.followed_by([reply]))).collect()
}

/// The games that follow when O has just moved. Among its fastest wins, X chooses the one that
/// leads to the fewest games, and then to the fewest moves.
fn games_after_o(exact: &ExactValues, game: Game) -> Vec<Game> {
    let best = exact.best(&game).map(|(_, value)| value);
    let fastest =
        game.legal_moves().iter().filter(|&cell| Some(exact.value_of(&game, cell)) == best);
    let choices = fastest.map(|cell| games_after_x(exact, game.followed_by([cell])));
    choices
        .min_by_key(|games| (games.len(), games.iter().map(Game::plies).sum::<usize>()))
        .unwrap_or_default()
}
