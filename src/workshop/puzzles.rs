//! Finding Courtyard puzzles in self-play, and proving them.

use std::collections::HashSet;

use super::{
    in_parallel,
    self_play::{play_out, random_opening},
};
use crate::{
    ai::{Analysis, Opponent, SeededRng, Value, block_on, deep::quickest_wins},
    coach::puzzles::{Collection, Puzzle},
    rules::{Game, Rules, Symmetry},
};

const GAMES_AT_A_TIME: u64 = 200;
/// Longer records would only add to the download.
const MOST_PLIES: usize = 40;

pub fn print(each: usize) {
    let lengths = Collection::Courtyard.lengths();
    let (mut found, mut seen) = (Vec::<Puzzle>::new(), HashSet::new());
    let count =
        |found: &[Puzzle], win_in| found.iter().filter(|puzzle| puzzle.win_in == win_in).count();
    for batch in 0.. {
        let wanted: Vec<u8> =
            lengths.clone().filter(|&win_in| count(&found, win_in) < each).collect();
        if wanted.is_empty() {
            break;
        }
        let search = |number| puzzle_of_a_game(batch * GAMES_AT_A_TIME + number, &wanted);
        for puzzle in in_parallel(GAMES_AT_A_TIME, search).into_iter().flatten() {
            if count(&found, puzzle.win_in) < each
                && seen.insert(Symmetry::canonical_key(puzzle.game.position()))
            {
                found.push(puzzle);
            }
        }
    }
    found.sort_by_key(|puzzle| puzzle.win_in);
    for Puzzle { game, win_in } in found {
        println!("{win_in} {}", game.moves().iter().map(ToString::to_string).collect::<String>());
    }
}

/// At most one from a game, so that no puzzle is the end of another. The longest is the rarest.
fn puzzle_of_a_game(seed: u64, wanted: &[u8]) -> Option<Puzzle> {
    let opening = random_opening(Rules::COURTYARD, 3, &mut SeededRng::new(seed));
    let played = play_out(opening, [Opponent::Club; 2], seed);
    played.position().winner()?;
    let mut plies = played.plies().saturating_sub(11)..played.plies().min(MOST_PLIES);
    plies.find_map(|ply| puzzle_at(played.truncated(ply), wanted))
}

fn puzzle_at(game: Game, wanted: &[u8]) -> Option<Puzzle> {
    // A forced block takes no finding.
    if !game.position().threats().is_empty() {
        return None;
    }
    let (wins, plies) = block_on(quickest_wins(&game, 2 * wanted.iter().max()? - 1))?;
    let win_in = plies.div_ceil(2);
    // The guide and `analyze` must see it too, within their usual effort.
    let is_within_reach = || Analysis::of(&game).value() == Some(Value::Win(plies));
    (wins.len() == 1 && wanted.contains(&win_in) && is_within_reach())
        .then_some(Puzzle { game, win_in })
}
