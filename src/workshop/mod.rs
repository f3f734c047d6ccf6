//! Development tools that make the engine's weights, the openings, the puzzles and the Journey's
//! boards, and that measure them. They are built only with the `workshop` feature, and are not part of
//! the game.

mod boards;
mod calibrate;
mod days;
mod ladder;
mod levels;
mod openings;
mod puzzles;
mod self_play;
mod shape_puzzles;
mod shapes;
mod time_requests;
mod tune;

use std::{
    collections::BTreeMap,
    fmt::Display,
    iter,
    num::NonZero,
    path::PathBuf,
    process,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use clap::Parser;

use crate::{ai::Opponent, cli::opponent_parser, rules::Rules};

/// Tools for working on Fleeting's engine. Each is seeded, and prints its result.
#[derive(Parser)]
#[command(name = "workshop")]
enum Tool {
    /// Tune the weights by self-play, for src/ai/deep/weights.rs
    Tune {
        /// Boards that share one set of weights
        #[arg(required = true)]
        boards: Vec<Rules>,
        #[arg(long, default_value_t = 2)]
        rounds: u64,
        /// Games in each round
        #[arg(long, default_value_t = 3000)]
        games: u64,
    },
    /// Compare the coach's estimates with the results of new games between Experts
    Calibrate {
        rules: Rules,
        /// Games for each band
        #[arg(long, default_value_t = 150)]
        games: u64,
        /// Take positions from the first eight plies, instead of later ones
        #[arg(long)]
        early: bool,
    },
    /// Choose fair openings by playing them out, for assets/openings.txt
    Openings {
        rules: Rules,
        #[arg(long, default_value_t = 20)]
        count: usize,
    },
    /// Play out each opening of the book with new seeds
    CheckOpenings { rules: Rules },
    /// Play each opponent against the one below it
    Ladder {
        boards: Vec<Rules>,
        /// Also play on this many seeded custom boards
        #[arg(long, default_value_t = 0)]
        custom: usize,
        /// Measure only this opponent. It may be given several times
        #[arg(long, value_parser = opponent_parser())]
        only: Vec<Opponent>,
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
    /// Find and prove Courtyard puzzles, for assets/puzzles/courtyard.txt
    Puzzles {
        /// Puzzles of each length
        #[arg(long, default_value_t = 300)]
        each: usize,
        /// The number of the first game to look in. Other games give other puzzles, such as for levels
        #[arg(long, default_value_t = 0)]
        first_game: u64,
    },
    /// Find puzzles on shaped boards, for assets/puzzles/shapes.txt
    ShapePuzzles {
        /// Puzzles of each length
        #[arg(long, default_value_t = 80)]
        each: usize,
    },
    /// List candidates for the Journey's levels, as lines of JSON
    Levels {
        /// Another seed puts the special cells in other places
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Measure how often the model players pass the levels of each land
    PassRates,
    /// Write the first daily boards, the extra boards and the balanced shapes, as in assets/journey
    Boards { folder: PathBuf },
    /// List the daily boards that visit the lands, for assets/journey/daily-in-lands.txt
    Days,
    /// Prove those boards again, and measure how hard they are to win and to solve
    CheckDays,
    /// Answer the engine requests on standard input, and time each, for `scripts/measure thinking`
    TimeRequests,
}

/// Runs the tool that the command line names.
pub fn run() {
    match Tool::parse() {
        Tool::Tune { boards, rounds, games } => println!("{}", tune::tune(&boards, rounds, games)),
        Tool::Calibrate { rules, games, early } => {
            let plies = if early { calibrate::EARLY_PLIES } else { calibrate::LATER_PLIES };
            calibrate::report(rules, &plies, games);
        }
        Tool::Openings { rules, count } => openings::print(rules, count),
        Tool::CheckOpenings { rules } => openings::check(rules),
        Tool::Ladder { boards, custom, only, games } => {
            ladder::report(&[boards, ladder::custom_boards(custom)].concat(), &only, games);
        }
        Tool::Puzzles { each, first_game } => puzzles::print(each, first_game),
        Tool::ShapePuzzles { each } => shape_puzzles::print(each),
        Tool::Levels { seed } => levels::print_candidates(seed),
        Tool::PassRates => levels::print_pass_rates(),
        Tool::Boards { folder } => exit_on_error(boards::write(&folder)),
        Tool::Days => days::print(),
        Tool::CheckDays => days::check(),
        Tool::TimeRequests => exit_on_error(time_requests::run()),
    }
}

fn exit_on_error(outcome: Result<(), impl Display>) {
    if let Err(error) = outcome {
        eprintln!("error: {error}");
        process::exit(1);
    }
}

/// Calls `work` for each number below `count`, using all the cores, and returns the results in
/// order.
fn in_parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let next_number = AtomicU64::new(0);
    let take_turns = || -> Vec<(u64, T)> {
        let numbers = iter::repeat_with(|| next_number.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).map(|number| (number, work(number))).collect()
    };
    let results: BTreeMap<u64, T> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(take_turns)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a tool failed")).collect()
    });
    results.into_values().collect()
}
