//! The command line. Each command has a file, and this one only chooses between them.

mod analyze;
mod arguments;
mod choose;
mod contest;
mod contestant;
mod drawing;
#[cfg(feature = "live")]
mod join;
mod output;
mod play;
mod program;
mod puzzle;
mod records;
mod review;
mod seconds;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod transfer;

use std::{io, process::ExitCode};

use arguments::{Arguments, Command};
use clap::Parser;
use output::Output;

pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let mut output = Output::new(json);
    let written = match command.unwrap_or(Command::Play { record: Vec::new() }) {
        Command::Play { record } => play::run(&record, &mut output),
        Command::Analyze { record } => {
            records::answer_each(&record.words, &mut output, analyze::answer)
        }
        Command::Move { opponent, seed, record } => {
            records::answer_each(&record.words, &mut output, |game, output| {
                choose::answer(game, opponent, seed, output)
            })
        }
        Command::Match(contest) => contest::run(&contest, &mut output),
        Command::Solve { rules } => solve::run(rules, &mut output),
        Command::Review { record } => {
            records::answer_each(&record.words, &mut output, review::answer)
        }
        Command::Puzzle(request) => puzzle::run(&request, &mut output),
        #[cfg(feature = "server")]
        Command::Serve(serving) => serve::run(serving, &mut output),
        #[cfg(feature = "live")]
        Command::Join(joining) => join::run(&joining, &mut output),
        Command::Export { file, force } => transfer::export(&file, force, &mut output),
        Command::Import { file } => transfer::import(&file, &mut output),
    };
    match written {
        // A reader that stops early, such as `head`, has all that it wanted.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            // If this fails as well, the exit status is all that is left to say it with.
            let _ = output::note(&error.to_string());
            ExitCode::FAILURE
        }
        _ if output.has_refused() => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}
