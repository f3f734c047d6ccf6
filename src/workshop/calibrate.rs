//! Holding estimates against results.
//!
//! Experts keep a game level until it is all but over, which would leave four bands empty. So the
//! positions come from weaker players' games, and Experts only play them out. A position is chosen by
//! its estimate alone, before its result is known.

use super::{
    in_parallel,
    self_play::{play_out, random_opening},
};
use crate::{
    ai::{Estimate, Hindsight, Opponent, SeededRng, Value, block_on, deep::Inquiry},
    coach::review::ReviewedMove,
    rules::{Game, Rules, Side},
};

/// The tuner's seeds are all far below this, so it never saw these games.
const FIRST_SEED: u64 = 1 << 60;
const BANDS: u64 = 5;
/// A glance passes over most of the positions that belong to another band.
const GLANCE_NODES: u32 = 2_000;

/// Only guesses are counted, since proved positions would flatter the outer bands.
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

/// X's estimated score in some position of this band, and the score that X goes on to make.
fn sample(rules: Rules, band: u64, seed: u64) -> (f64, f64) {
    let dice = &mut SeededRng::new(seed);
    loop {
        let game = casual_position(rules, dice);
        let glance = block_on(Inquiry::new(&game, GLANCE_NODES).run(dice));
        if glance.is_none_or(|found| band_of(Estimate::of_score(&game, found.score)) != band) {
            continue;
        }
        let played = block_on(ReviewedMove::of(&game, game.plies() - 1, Hindsight::Nothing));
        if played.value == Value::Unknown && band_of(played.estimate) == band {
            let end = play_out(game, [Opponent::Expert; 2], seed);
            let result = end.position().winner().map_or(0.5, |winner| f64::from(winner == Side::X));
            return (played.estimate.share_of(Side::X), result);
        }
    }
}

fn casual_position(rules: Rules, dice: &mut SeededRng) -> Game {
    let opening = random_opening(rules, 2 + dice.below(3), dice);
    let game = play_out(opening, [Opponent::Casual; 2], dice.roll());
    game.truncated(1 + dice.below(game.plies()))
}
