//! Compares the engine's estimates with the results of games.
//!
//! Estimates are grouped into five bands of 20 points. Experts keep a game level until it is almost
//! over, which would leave four bands empty. So the positions come from games between weaker
//! players, and Experts only play them out. A position is chosen by its estimate alone, before its
//! result is known.

use super::{
    in_parallel,
    self_play::{play_out, random_opening},
};
use crate::{
    ai::{Estimate, Opponent, SeededRng, Value, block_on, deep::SearchRequest},
    coach::reviewed_move::{Hindsight, ReviewedMove},
    rules::{Game, Rules, Side},
};

/// The tuner's seeds are all far below this, so the weights were not fitted to these games.
const FIRST_SEED: u64 = 1 << 60;
const BANDS: u64 = 5;
/// A quick search of this size rejects most of the positions that belong to another band.
const QUICK_SEARCH_NODES: u32 = 2_000;

/// Prints the mean estimate and the mean result for each band. Proved positions are left out,
/// because they would make the outer bands look more accurate than they are.
pub fn report(rules: Rules, games: u64) {
    for band in 0..BANDS {
        let samples =
            in_parallel(games, |number| sample(rules, band, FIRST_SEED + band * games + number));
        let (estimates, results): (Vec<f64>, Vec<f64>) = samples.into_iter().unzip();
        let percent = |shares: &[f64]| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
        println!(
            "{rules}, {:2} to {:3}%: estimated {:.1}%, X scored {:.1}%",
            100 * band / BANDS,
            100 * (band + 1) / BANDS,
            percent(&estimates),
            percent(&results),
        );
    }
}

fn band_of(estimate: Estimate) -> u64 {
    (estimate.share_of(Side::X) * BANDS as f64) as u64
}

/// Finds a position in this band. Returns X's estimated score there, and X's actual score when
/// Experts play it out.
fn sample(rules: Rules, band: u64, seed: u64) -> (f64, f64) {
    let rng = &mut SeededRng::new(seed);
    loop {
        let game = casual_position(rules, rng);
        let quick_result = block_on(SearchRequest::new(&game, QUICK_SEARCH_NODES).run(rng));
        if quick_result
            .is_none_or(|result| band_of(Estimate::of_score(&game, result.score)) != band)
        {
            continue;
        }
        let played = block_on(ReviewedMove::of(&game, game.plies() - 1, Hindsight::Nothing));
        if played.value == Value::Unknown && band_of(played.estimate) == band {
            let end = play_out(game, [Opponent::Expert; 2], seed);
            let result = match end.position().winner() {
                Some(Side::X) => 1.0,
                Some(Side::O) => 0.0,
                None => 0.5,
            };
            return (played.estimate.share_of(Side::X), result);
        }
    }
}

/// A random point in a game between Casuals that began with two to four random plies.
fn casual_position(rules: Rules, rng: &mut SeededRng) -> Game {
    let opening = random_opening(rules, 2 + rng.next_below(3), rng);
    let game = play_out(opening, [Opponent::Casual; 2], rng.next_u64());
    game.truncated(1 + rng.next_below(game.plies()))
}
