//! Finds Courtyard puzzles in games between computer opponents, and proves them.

use std::{collections::HashSet, ops::RangeInclusive};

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
const MAX_RECORD_PLIES: usize = 40;
const RANDOM_OPENING_PLIES: usize = 3;
/// Puzzles are looked for in this many plies at the end of each game.
const ENDGAME_PLIES: usize = 11;

/// Prints `each` puzzles of every length, one to a line.
pub fn print(each: usize, first_game: u64) {
    for Puzzle { game, win_in } in
        find(each, Collection::Courtyard.lengths(), first_game, MAX_RECORD_PLIES)
    {
        println!("{win_in} {}", game.moves().iter().map(ToString::to_string).collect::<String>());
    }
}

/// Finds `each` puzzles of every one of `lengths`, shortest first, in the games from number `first_game` on.
pub fn find(
    each: usize,
    lengths: RangeInclusive<u8>,
    first_game: u64,
    max_plies: usize,
) -> Vec<Puzzle> {
    let (mut found, mut seen) = (Vec::<Puzzle>::new(), HashSet::new());
    let count =
        |found: &[Puzzle], win_in| found.iter().filter(|puzzle| puzzle.win_in == win_in).count();
    for batch in 0.. {
        let wanted: Vec<u8> =
            lengths.clone().filter(|&win_in| count(&found, win_in) < each).collect();
        if wanted.is_empty() {
            break;
        }
        let search = |number| {
            puzzle_of_a_game(first_game + batch * GAMES_AT_A_TIME + number, &wanted, max_plies)
        };
        for puzzle in in_parallel(GAMES_AT_A_TIME, search).into_iter().flatten() {
            if count(&found, puzzle.win_in) < each
                && seen.insert(Symmetry::canonical_key(puzzle.game.position()))
            {
                found.push(puzzle);
            }
        }
    }
    found.sort_by_key(|puzzle| puzzle.win_in);
    found
}

/// Takes at most one puzzle from a game, so that no puzzle is the end of another. It takes the
/// earliest, because long puzzles are the rarest.
fn puzzle_of_a_game(seed: u64, wanted: &[u8], max_plies: usize) -> Option<Puzzle> {
    let opening = random_opening(Rules::COURTYARD, RANDOM_OPENING_PLIES, &mut SeededRng::new(seed));
    let played = play_out(opening, [Opponent::Club; 2], seed);
    let is_drawn = played.position().winner().is_none();
    if is_drawn {
        return None;
    }
    let mut plies = played.plies().saturating_sub(ENDGAME_PLIES)..played.plies().min(max_plies);
    plies.find_map(|ply| puzzle_at(played.truncated(ply), wanted))
}

fn puzzle_at(game: Game, wanted: &[u8]) -> Option<Puzzle> {
    // If the first move is a forced block, the player has nothing to find.
    if !game.position().threats().is_empty() {
        return None;
    }
    let (wins, plies) = block_on(quickest_wins(&game, 2 * wanted.iter().max()? - 1))?;
    let win_in = plies.div_ceil(2);
    if wins.len() != 1 || !wanted.contains(&win_in) {
        return None;
    }
    // The guide and `analyze` must also find the win within their usual node budget.
    if Analysis::of(&game).value() != Some(Value::Win(plies)) {
        return None;
    }
    Some(Puzzle { game, win_in })
}
