//! Development tools that make the engine's weights, the Courtyard puzzles and the Journey's boards,
//! and that measure them. They are built only with the `workshop` feature, and are not part of the
//! game.

mod boards;
mod calibrate;
mod levels;
mod puzzles;
mod self_play;
mod shapes;
mod time_requests;
mod tune;

use std::{fmt::Display, num::NonZero, path::PathBuf, process, thread};

use clap::Parser;

use crate::rules::Rules;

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
        #[arg(long, default_value_t = 100)]
        games: u64,
    },
    /// Find and prove Courtyard puzzles, for assets/puzzles/courtyard.txt
    Puzzles {
        /// Puzzles of each length
        #[arg(long, default_value_t = 300)]
        each: usize,
    },
    /// List candidates for the Journey's levels, as lines of JSON
    Levels,
    /// Measure how often the model players pass the levels of each chapter
    PassRates,
    /// Write the daily boards, the extra boards and the balanced shapes, as in assets/journey
    Boards { folder: PathBuf },
    /// Solve ten years of daily boards again, and measure how often guessing wins them
    CheckBoards,
    /// Answer the engine requests on standard input, and time each, for `scripts/measure thinking`
    TimeRequests,
}

/// Runs the tool that the command line names.
pub fn run() {
    match Tool::parse() {
        Tool::Tune { boards, rounds, games } => println!("{}", tune::tune(&boards, rounds, games)),
        Tool::Calibrate { rules, games } => calibrate::report(rules, games),
        Tool::Puzzles { each } => puzzles::print(each),
        Tool::Levels => levels::print_candidates(),
        Tool::PassRates => levels::print_pass_rates(),
        Tool::Boards { folder } => exit_on_error(boards::write(&folder)),
        Tool::CheckBoards => boards::check(),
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
    let cores = thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let work = &work;
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for core in 0..cores {
            let numbers = count * core / cores..count * (core + 1) / cores;
            threads.push(scope.spawn(move || numbers.map(work).collect::<Vec<T>>()));
        }
        threads.into_iter().flat_map(|thread| thread.join().expect("a tool failed")).collect()
    })
}
