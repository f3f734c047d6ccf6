//! Finds puzzles on random shaped boards, using each board's solved table.

use std::collections::HashSet;

use super::{self_play::random_opening, shapes};
use crate::{
    ai::{Analysis, SeededRng},
    coach::puzzles::{Collection, Puzzle},
    rules::{Game, Rules, Symmetry},
};

const POSITIONS_TRIED_ON_A_SHAPE: usize = 300;
/// With fewer, guessing would do too well.
const MIN_LEGAL_MOVES: usize = 5;

/// Prints `each` puzzles of every length, one to a line. Every puzzle has a shape of its own.
pub fn print(each: usize) {
    let mut seen = HashSet::new();
    let mut new_shapes = shapes::random(11..=12, SeededRng::new(1))
        .filter(|rules| seen.insert(Symmetry::shape_key(rules.cells())));
    let rng = &mut SeededRng::new(2);
    for win_in in Collection::Shapes.lengths() {
        let found = new_shapes.by_ref().filter_map(|rules| puzzle_on(rules, win_in, rng));
        for Puzzle { game, win_in } in found.take(each) {
            let moves: String = game.moves().iter().map(ToString::to_string).collect();
            println!("{win_in} {}:{moves}", game.rules());
        }
    }
}

fn puzzle_on(rules: Rules, win_in: u8, rng: &mut SeededRng) -> Option<Puzzle> {
    (0..POSITIONS_TRIED_ON_A_SHAPE).find_map(|_| {
        // By the fifth ply a mark is about to vanish, which is what the puzzles are about.
        let game = random_opening(rules, 5 + rng.next_below(4), rng);
        is_puzzle(&game, win_in).then_some(Puzzle { game, win_in })
    })
}

fn is_puzzle(game: &Game, win_in: u8) -> bool {
    // If the first move is a forced block, the player has nothing to find.
    if !game.position().threats().is_empty() || game.legal_moves().len() < MIN_LEGAL_MOVES {
        return false;
    }
    let analysis = Analysis::of(game);
    let has_length =
        analysis.value().is_some_and(|best| best.is_win() && best.moves() == Some(win_in));
    has_length && analysis.best().len() == 1
}
