//! The commands and their flags. The doc comments in this file are the text of `--help`.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use chrono::NaiveDate;
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};

use super::player::{PlayerSpec, parse_seconds};
use crate::{ai::Opponent, coach::puzzles::Collection, rules::Rules};

/// Tic-tac-toe in which each side keeps only its last three marks.
#[derive(Parser)]
#[command(
    name = "fleeting",
    version,
    after_help = "\
Examples:
  fleeting                                   open the window
  fleeting analyze 'b3 a1 b2 b1 c1 a3'       what each move is worth
  fleeting move --opponent expert b2         Expert's reply to the centre
  fleeting match club casual --games 400     play two opponents against each other
  fleeting review games.txt                  judge every move of many games

Exit status: 0, or 1 if any input was refused, or 2 for a usage error."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print JSON, one line for each answer
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window, on a game if one is given
    #[command(after_help = "Example:\n  fleeting play 'classic: b2 a1'")]
    Play {
        /// A record, a share link, an invitation, a file that holds a game, or - to read a record from standard input
        record: Vec<OsString>,
    },
    /// Show the value of a position and of each move
    #[command(after_help = "Example:\n  fleeting analyze 'b3 a1 b2 b1 c1 a3'")]
    Analyze {
        #[command(flatten)]
        record: RecordArgs,
    },
    /// Show an opponent's move
    #[command(after_help = "Example:\n  fleeting move --opponent perfect --seed 7 'b2 a1'")]
    Move {
        /// The opponent that chooses the move
        #[arg(long, value_name = "NAME", value_parser = opponent_parser(), ignore_case = true)]
        opponent: Opponent,
        /// The seed for choosing between equally good moves
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        record: RecordArgs,
    },
    /// Play A against B, alternating sides
    #[command(
        after_help = "Example:\n  fleeting match expert club --rules 6x6-5-8 --games 20 --opening 2\n  fleeting match 'run:python3 bot.py' novice --write-games games.txt"
    )]
    Match(MatchArgs),
    /// Solve a 3x3 game, a small shape or a board with special cells, and count its positions
    #[command(
        after_help = "Example:\n  fleeting solve --rules last-chance\n  fleeting solve --rules 4x4-3-3-a1a4d1d4"
    )]
    Solve {
        /// vanishing, last-chance, classic, a shape of up to 12 cells with three marks a side, or special cells such as 3x3-3-3-bell-b2
        #[arg(long, value_name = "R", default_value_t)]
        rules: Rules,
    },
    /// Judge every move
    #[command(
        after_help = "Example:\n  fleeting review 'b2 b1 a1 a2 c3'\n  fleeting review games.txt"
    )]
    Review {
        #[command(flatten)]
        record: RecordArgs,
    },
    /// Print positions that have exactly one move that wins within a given number of moves
    #[command(
        after_help = "Example:\n  fleeting puzzle --win-in 3 --count 5\n  fleeting puzzle --rules 6x6-5-8"
    )]
    Puzzle(PuzzleArgs),
    /// Print the levels of the Journey, or the board of one day
    #[command(
        after_help = "Example:\n  fleeting journey --json\n  fleeting journey --date 2027-01-01"
    )]
    Journey {
        /// Print the board of this date instead
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
        date: Option<NaiveDate>,
    },
    /// Serve the web version and live games
    #[cfg(feature = "server")]
    #[command(after_help = "Example:\n  fleeting serve --listen 0.0.0.0:8417")]
    Serve(super::serve::ServeArgs),
    /// Copy a server's rooms to a file, while it runs or not
    #[cfg(feature = "server")]
    #[command(
        after_help = "Example:\n  fleeting backup rooms-monday.sqlite --data /var/lib/fleeting"
    )]
    Backup {
        /// The file to write, which must not exist yet
        file: PathBuf,
        /// Where the server keeps its rooms [default: server, beside your saves]
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
    /// Replace a stopped server's rooms with those of a backup
    #[cfg(feature = "server")]
    #[command(
        after_help = "Example:\n  fleeting restore rooms-monday.sqlite --data /var/lib/fleeting"
    )]
    Restore {
        /// A file that backup wrote
        file: PathBuf,
        /// Where the server keeps its rooms [default: server, beside your saves]
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
    /// Seat a computer in a live game
    #[cfg(feature = "live")]
    #[command(
        after_help = "Example:\n  fleeting join 127.0.0.1:8417 --opponent club --rules 6x6-5-8"
    )]
    Join(super::join::JoinArgs),
    /// Write your games, scores, progress and settings to one file
    #[command(after_help = "Example:\n  fleeting export my-games.json")]
    Export {
        /// The file to write, or - for standard output
        file: PathBuf,
        /// Replace the file even if it holds something that this device lacks
        #[arg(long)]
        force: bool,
    },
    /// Merge an exported file into your saves
    #[command(after_help = "Example:\n  fleeting import my-games.json")]
    Import {
        /// A file exported from the window or the web version, or - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct RecordArgs {
    /// A record such as 'vanishing: b3 a1', a share link, files of games, or - to read one record per line from standard input
    #[arg(value_name = "RECORD", required = true)]
    pub words: Vec<OsString>,
}

#[derive(Args)]
pub struct MatchArgs {
    /// An opponent's name, or run:COMMAND. It plays X in the first game, and the results are counted for it
    pub a: PlayerSpec,
    /// An opponent's name, or run:COMMAND. It plays O in the first game
    pub b: PlayerSpec,
    /// vanishing, last-chance, classic, NxN-L-K such as 5x5-4-4, a shape such as 4x4-3-3-a1a4d1d4, or special cells such as 3x3-3-3-bell-b2
    #[arg(long, value_name = "R", default_value_t)]
    pub rules: Rules,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub games: u32,
    /// The seed for choosing between equally good moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Begin each pair of games with this many random plies
    #[arg(long, value_name = "PLIES", default_value_t = 0, value_parser = value_parser!(u8).range(..=4))]
    pub opening: u8,
    /// Begin each pair of games from a fair opening, in which neither side is ahead
    #[arg(long, conflicts_with = "opening")]
    pub fair: bool,
    /// How long a run: player may take over a move, including its start-up time, before it forfeits
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub move_time: Duration,
    /// Write every game to this file, which review can read, or to standard output if it is -
    #[arg(long, value_name = "FILE")]
    pub write_games: Option<PathBuf>,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// vanishing, or 6x6-5-8 for Courtyard
    #[arg(long, value_name = "R", default_value_t)]
    pub rules: Rules,
    /// Only puzzles won in this many moves: 2 to 9, or 2 to 5 on Courtyard
    #[arg(long, value_name = "N", value_parser = puzzle_length_parser())]
    pub win_in: Option<u8>,
    /// How many distinct puzzles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Choose the puzzles by this date. Without --win-in, its weekday sets how many moves the win takes
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with = "seed")]
    pub date: Option<NaiveDate>,
}

/// By itself, chrono would read `27-01-05` as a date in the year 27.
fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    let year = text.split_once('-').map_or(text, |(year, _)| year);
    if year.len() != 4 || !year.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("begin with all four digits of the year, as in 2027-01-05");
    }
    text.parse().map_err(|_| "give a year, a month and a day that exist, as in 2027-01-05")
}

fn puzzle_length_parser() -> impl TypedValueParser<Value = u8> {
    let (shortest, longest) = Collection::Vanishing.lengths().into_inner();
    value_parser!(u8).range(i64::from(shortest)..=i64::from(longest))
}

pub fn opponent_parser() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(Opponent::ALL.map(Opponent::name)).try_map(|name| {
        Opponent::ALL
            .into_iter()
            .find(|opponent| opponent.name().eq_ignore_ascii_case(&name))
            .ok_or("no such opponent")
    })
}
