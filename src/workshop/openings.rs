//! Makes and checks the book of fair openings, by having Experts play each one out.

use std::{collections::HashSet, ops::RangeInclusive};

use super::{in_parallel, self_play::percent_for_x};
use crate::{
    ai::{Analysis, SeededRng, block_on, opening},
    rules::{Game, Rules, Side, Symmetry},
};

/// An opening must pass each of these in turn, so that few games are spent on a lopsided one.
const STAGES: [Stage; 3] = [
    Stage { games: 16, max_imbalance: 19.0 },
    Stage { games: 40, max_imbalance: 12.5 },
    Stage { games: 80, max_imbalance: 7.0 },
];
/// However an opening is turned, its estimate must be in this range.
const FAIR_PERCENTS: RangeInclusive<f64> = 30.0..=70.0;
const CANDIDATES_AT_A_TIME: u64 = 8;
const CHECKING_GAMES: u64 = 40;
/// The games that choose an opening have seeds far below this.
const FIRST_CHECKING_SEED: u64 = 1 << 58;

struct Stage {
    /// This includes the games of the earlier stages.
    games: u64,
    /// How many points X's score may be from 50%.
    max_imbalance: f64,
}

/// Prints `count` fair openings, of which no two differ only by symmetry.
pub fn print(rules: Rules, count: usize) {
    let mut seen = HashSet::new();
    for batch in 0.. {
        let judge = |number| fair_opening(rules, batch * CANDIDATES_AT_A_TIME + number);
        for game in in_parallel(CANDIDATES_AT_A_TIME, judge).into_iter().flatten() {
            if seen.insert(Symmetry::canonical_key(game.position())) {
                println!("{game}");
            }
            if seen.len() >= count {
                return;
            }
        }
    }
}

/// The candidate that this seed gives, if it turns out to be fair.
fn fair_opening(rules: Rules, seed: u64) -> Option<Game> {
    let game = block_on(opening::first_that_looks_fair(rules, &mut SeededRng::new(seed)))?;
    if !Symmetry::ALL
        .iter()
        .all(|symmetry| FAIR_PERCENTS.contains(&estimate(&symmetry.game(&game))))
    {
        return None;
    }
    let (mut played, mut total) = (0, 0.0);
    for Stage { games, max_imbalance } in STAGES {
        total += (played..games).map(|seed| play(&game, seed)).sum::<f64>();
        played = games;
        if (total / played as f64 - 50.0).abs() > max_imbalance {
            return None;
        }
    }
    Some(game)
}

/// What X scores in one game. The search is not quite symmetric, so the games are spread over the
/// eight ways in which the opening can be dealt.
fn play(opening: &Game, seed: u64) -> f64 {
    let symmetry = Symmetry::ALL[(seed % Symmetry::ALL.len() as u64) as usize];
    percent_for_x(&symmetry.game(opening), seed)
}

fn estimate(game: &Game) -> f64 {
    let estimate = block_on(Analysis::think(game)).estimate();
    estimate.map_or(0, |estimate| estimate.percent_of(Side::X)).into()
}

/// Plays out each opening of the book with new seeds, and prints X's score beside the estimates.
pub fn check(rules: Rules) {
    let (mut scores, mut estimates) = (Vec::new(), Vec::new());
    for game in &opening::book(rules) {
        let results =
            in_parallel(CHECKING_GAMES, |number| play(game, FIRST_CHECKING_SEED + number));
        let score = results.iter().sum::<f64>() / CHECKING_GAMES as f64;
        let estimated = Symmetry::ALL.map(|symmetry| estimate(&symmetry.game(game)));
        println!("{game}: X scored {score:.1}%, and the estimates are {estimated:?}");
        scores.push(score);
        estimates.extend(estimated);
    }
    for (name, percents) in [("scores", scores), ("estimates", estimates)] {
        println!(
            "{rules}: the mean of the {name} is {:.1}%, and {} of {} lie between 30 and 70%",
            percents.iter().sum::<f64>() / percents.len() as f64,
            percents.iter().filter(|percent| FAIR_PERCENTS.contains(*percent)).count(),
            percents.len(),
        );
    }
}
