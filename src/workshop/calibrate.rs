//! Compares the engine's estimates with the results of games.
//!
//! Estimates are grouped into five bands of 20 points. Experts keep a game level until it is almost
//! over, which would leave four bands empty. So the positions come from games between weaker
//! players, and Experts only play them out. A position is chosen by its estimate alone, before its
//! result is known.

use std::ops::RangeInclusive;

use super::{
    in_parallel,
    self_play::{percent_for_x, random_opening},
};
use crate::{
    ai::{Analysis, Estimate, Opening, Opponent, SeededRng, Value, block_on, deep::SearchRequest},
    rules::{Game, Rules, Side},
};

/// The weights and the curve were fitted to games whose seeds are all far below this.
const FIRST_SEED: u64 = 1 << 60;
const BANDS: u64 = 5;
/// A quick search of this size rejects most of the positions that belong to another band.
const QUICK_SEARCH_NODES: u32 = 2_000;
/// Early in a game, an outer band may have next to no positions.
const MAX_TRIES: usize = 150;

pub const EARLY_PLIES: RangeInclusive<usize> = 1..=8;
pub const LATER_PLIES: RangeInclusive<usize> = 9..=40;

/// Prints the mean estimate and the mean result for each band that has positions. Proved positions are left out,
/// because they would make the outer bands look more accurate than they are.
pub fn report(rules: Rules, plies: &RangeInclusive<usize>, games: u64) {
    for band in 0..BANDS {
        let first_seed = FIRST_SEED + ((*plies.end() as u64 * BANDS + band) << 32);
        let samples = in_parallel(games, |number| sample(rules, plies, band, first_seed + number));
        let (estimates, results): (Vec<f64>, Vec<f64>) = samples.into_iter().flatten().unzip();
        if results.is_empty() {
            continue;
        }
        let mean = |percents: &[f64]| percents.iter().sum::<f64>() / percents.len() as f64;
        println!(
            "{rules}, plies {plies:?}, {:2} to {:3}%: {} positions, estimated {:.1}%, X scored {:.1}%",
            100 * band / BANDS,
            100 * (band + 1) / BANDS,
            results.len(),
            mean(&estimates),
            mean(&results),
        );
    }
}

fn band_of(estimate: Estimate) -> u64 {
    (estimate.share_of(Side::X) * BANDS as f64) as u64
}

/// Looks for a position in this band. Returns X's estimated score there, and X's actual score when
/// Experts play it out, both in per cent.
fn sample(rules: Rules, plies: &RangeInclusive<usize>, band: u64, seed: u64) -> Option<(f64, f64)> {
    let rng = &mut SeededRng::new(seed);
    (0..MAX_TRIES).find_map(|_| {
        let game = weaker_players_position(rules, rng.pick(plies.clone())?, rng)?;
        let quick = block_on(SearchRequest::new(&game, QUICK_SEARCH_NODES).run(rng))?;
        if band_of(Estimate::of_score(&game, quick.score)) != band {
            return None;
        }
        let analysis = Analysis::of(&game);
        let estimate = analysis.estimate()?;
        (analysis.value() == Some(Value::Unknown) && band_of(estimate) == band)
            .then(|| (100.0 * estimate.share_of(Side::X), percent_for_x(&game, seed)))
    })
}

/// The first `plies` of a game between Casuals that began with one to four random plies, if the game
/// lasts that long. On Terrace such a game is decided almost at once, so a later position comes from a
/// game between Clubs with a fair start.
fn weaker_players_position(rules: Rules, plies: usize, rng: &mut SeededRng) -> Option<Game> {
    let (mut game, player) = if rules == Rules::TERRACE && !EARLY_PLIES.contains(&plies) {
        (block_on(Opening::deal(rules, rng.next_u64()))?.game, Opponent::Club)
    } else {
        (random_opening(rules, plies.min(1 + rng.next_below(4)), rng), Opponent::Casual)
    };
    while game.plies() < plies {
        game = game.followed_by([player.choose(&game, rng.next_u64()).ok()?]);
    }
    Some(game)
}
