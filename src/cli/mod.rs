//! The command line. This file parses the arguments and calls the module for the chosen command.

mod analyze;
mod arguments;
#[cfg(feature = "server")]
mod backup;
mod choose;
mod drawing;
mod game_list;
#[cfg(feature = "live")]
mod join;
mod journey;
mod lines;
mod match_file;
mod matches;
mod output;
mod play;
mod player;
mod program;
mod puzzle;
mod records;
mod review;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod transfer;

use std::{io, process::ExitCode};

#[cfg(feature = "workshop")]
pub(crate) use arguments::opponent_parser;
use arguments::{Arguments, Command};
use clap::Parser;
use output::{CommandResult, Output};
use play::OpenWindow;

/// The file name that stands for standard input or standard output.
const STANDARD_STREAM: &str = "-";

/// `open_window` is `None` in a build that has no window.
pub fn run(open_window: Option<OpenWindow>) -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let mut output = Output::new(json);
    let result = match command.unwrap_or(Command::Play { record: Vec::new() }) {
        Command::Play { record } => play::run(&record, open_window, &mut output),
        Command::Analyze { record } => {
            records::answer_each(&record.words, &mut output, analyze::answer)
        }
        Command::Move { opponent, seed, record } => {
            records::answer_each(&record.words, &mut output, |game, output| {
                choose::answer(game, opponent, seed, output)
            })
        }
        Command::Match(args) => matches::run(&args, &mut output),
        Command::Solve { rules } => solve::run(rules, &mut output),
        Command::Review { record } => {
            records::answer_each(&record.words, &mut output, review::answer)
        }
        Command::Puzzle(args) => puzzle::run(&args, &mut output),
        Command::Journey { date } => journey::run(date, &mut output),
        #[cfg(feature = "server")]
        Command::Serve(args) => serve::run(args, &mut output),
        #[cfg(feature = "server")]
        Command::Backup { file, data } => backup::back_up(&file, data, &mut output),
        #[cfg(feature = "server")]
        Command::Restore { file, data } => backup::restore(&file, data, &mut output),
        #[cfg(feature = "live")]
        Command::Join(args) => join::run(&args, &mut output),
        Command::Export { file, force } => transfer::export(&file, force, &mut output),
        Command::Import { file } => transfer::import(&file, &mut output),
    };
    match output.report(result) {
        // A broken pipe is not a failure. It means that a reader such as `head` has stopped early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            // If standard error cannot be written either, the exit status still reports the failure.
            let _ = output::print_error(&error.to_string());
            ExitCode::FAILURE
        }
        _ if output.has_failed => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}
