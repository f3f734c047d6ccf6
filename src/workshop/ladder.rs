//! Plays each opponent against the one below it, on the presets and on custom boards.

use super::{
    in_parallel,
    self_play::{play_out, random_opening, score_of},
};
use crate::{
    ai::{Analysis, Opponent, SeededRng, Table, Value, block_on, opening},
    rules::{Game, Rules, Side},
};

/// The opponents were adjusted on games with seeds far below this.
const FIRST_SEED: u64 = 1 << 57;
const RANDOM_OPENING_PLIES: usize = 2;
/// A board counts as won from the start if Expert, as X, beats Expert in all of this many games.
const GAMES_TO_FIND_WON_BOARDS: u64 = 6;

/// Prints the score of each opponent in `stronger`, or of every opponent if that is empty.
pub fn report(boards: &[Rules], stronger: &[Opponent], games: u64) {
    for &rules in boards {
        for pair in Vec::from_iter(Opponent::ladder(rules)).windows(2) {
            if stronger.is_empty() || stronger.contains(&pair[1]) {
                let scores = in_parallel(games, |number| score(rules, pair[1], pair[0], number));
                let percent = 100.0 * scores.iter().sum::<f64>() / games as f64;
                println!("{rules}: {} scores {percent:.1}% against {}", pair[1], pair[0]);
            }
        }
    }
}

/// The first `count` boards, in a seeded order, that are neither presets nor won from the start.
pub fn custom_boards(count: usize) -> Vec<Rules> {
    let mut boards = Vec::new();
    for size in Rules::SIZES {
        for line in Rules::line_range(size) {
            let kept = Rules::kept_range(size, line);
            boards.extend(kept.filter_map(|kept| Rules::new(size, line, kept).ok()));
        }
    }
    boards.retain(|&rules| !Rules::NAMED.contains(&rules) && !Table::exists_for(rules));
    SeededRng::new(FIRST_SEED).shuffle(&mut boards);
    boards.into_iter().filter(|&rules| !is_won_from_the_start(rules)).take(count).collect()
}

fn is_won_from_the_start(rules: Rules) -> bool {
    let is_won_by_x = |seed| {
        play_out(Game::new(rules), [Opponent::Expert; 2], seed).position().winner() == Some(Side::X)
    };
    Analysis::of(&Game::new(rules)).value().is_some_and(Value::is_win)
        || (0..GAMES_TO_FIND_WON_BOARDS).all(is_won_by_x)
}

/// Each opening is played twice, with the sides swapped.
fn score(rules: Rules, stronger: Opponent, weaker: Opponent, number: u64) -> f64 {
    let opening_seed = FIRST_SEED + number / 2;
    let dealt =
        if rules == Rules::TERRACE { block_on(opening::deal(rules, opening_seed)) } else { None };
    let opening = match dealt {
        Some(opening) => opening,
        None => random_opening(rules, RANDOM_OPENING_PLIES, &mut SeededRng::new(opening_seed)),
    };
    let side = Side::after(number as usize);
    let players = if side == Side::X { [stronger, weaker] } else { [weaker, stronger] };
    score_of(side, &play_out(opening, players, FIRST_SEED + number))
}
