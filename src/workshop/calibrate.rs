//! Compares the engine's estimates with the results of games.
//!
//! Estimates are grouped into five bands of 20 points. Experts keep a game fair until it is almost
//! over, which would leave four bands empty. So the positions come from games between weaker
//! players, and Experts only play them out. A position is chosen by its estimate alone, before its
//! result is known. No quicker search picks out likely positions first: those on which two searches
//! agree are not a fair sample.

use std::ops::RangeInclusive;

use super::{
    in_parallel,
    self_play::{percent_for_x, random_opening},
};
use crate::{
    ai::{Analysis, Estimate, Opponent, SeededRng, Value, block_on, opening},
    rules::{Game, Rules, Side},
};

/// The weights and the curve were fitted to games whose seeds are all far below this.
const FIRST_SEED: u64 = 1 << 60;
const BANDS: usize = 5;
/// This many positions are analysed for each game that is wanted in a band. An outer band may still
/// get fewer games than that, or none.
const POSITIONS_PER_GAME: u64 = 10;
/// A game may end, or be proved, before the chosen ply. Another is then tried.
const MAX_TRIES: usize = 50;

pub const EARLY_PLIES: RangeInclusive<usize> = 1..=8;
pub const LATER_PLIES: RangeInclusive<usize> = 9..=40;

/// Prints the mean estimate and the mean result for each band that has positions. Proved positions are left out,
/// because they would make the outer bands look more accurate than they are.
pub fn report(rules: Rules, plies: &RangeInclusive<usize>, games: u64) {
    let first_seed = FIRST_SEED + ((*plies.end() as u64) << 32);
    let samples = in_parallel(POSITIONS_PER_GAME * games, |number| {
        Sample::draw(rules, plies, first_seed + number)
    });
    for band in 0..BANDS {
        let in_band = samples.iter().flatten().filter(|sample| sample.band() == band);
        let chosen: Vec<&Sample> = in_band.take(games as usize).collect();
        if chosen.is_empty() {
            continue;
        }
        let results = in_parallel(chosen.len() as u64, |index| chosen[index as usize].play_out());
        let count = chosen.len() as f64;
        println!(
            "{rules}, plies {plies:?}, {:2} to {:3}%: {count} positions, estimated {:.1}%, X scored {:.1}%",
            100 * band / BANDS,
            100 * (band + 1) / BANDS,
            100.0 * chosen.iter().map(|sample| sample.estimate.share_of(Side::X)).sum::<f64>()
                / count,
            results.iter().sum::<f64>() / count,
        );
    }
}

/// An unproved position and its estimate.
struct Sample {
    game: Game,
    estimate: Estimate,
    seed: u64,
}

impl Sample {
    fn draw(rules: Rules, plies: &RangeInclusive<usize>, seed: u64) -> Option<Self> {
        let rng = &mut SeededRng::new(seed);
        (0..MAX_TRIES).find_map(|_| {
            let game = weaker_players_position(rules, rng.pick(plies.clone())?, rng)?;
            let analysis = block_on(Analysis::think(&game));
            let estimate = analysis.estimate()?;
            (analysis.value() == Some(Value::Unknown)).then_some(Self { game, estimate, seed })
        })
    }

    fn band(&self) -> usize {
        (self.estimate.share_of(Side::X) * BANDS as f64) as usize
    }

    /// What X scores, in per cent, when Experts play on from here.
    fn play_out(&self) -> f64 {
        percent_for_x(&self.game, self.seed)
    }
}

/// The first `plies` of a game between Casuals that began with one to four random plies, if the game
/// lasts that long. On Terrace such a game is decided almost at once, so a later position comes from a
/// game between Clubs with a fair start.
fn weaker_players_position(rules: Rules, plies: usize, rng: &mut SeededRng) -> Option<Game> {
    let (mut game, player) = if rules == Rules::TERRACE && !EARLY_PLIES.contains(&plies) {
        (block_on(opening::deal(rules, rng.next_u64()))?, Opponent::Club)
    } else {
        (random_opening(rules, plies.min(1 + rng.next_below(4)), rng), Opponent::Casual)
    };
    while game.plies() < plies {
        game = game.followed_by([player.choose(&game, rng.next_u64()).ok()?]);
    }
    Some(game)
}
