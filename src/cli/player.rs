//! A player in `match` or `join`: one of the built-in opponents, or an external program.

use std::{str::FromStr, time::Duration};

use super::program::Program;
use crate::{
    ai::{ChoiceError, Opponent},
    rules::{Cell, Game, Rules},
    text::Phrase,
};

/// A player as it is named on the command line.
#[derive(Clone)]
pub enum PlayerSpec {
    Opponent(Opponent),
    Command(String),
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some(command) =
            name.strip_prefix("run:").filter(|command| !command.trim().is_empty())
        {
            return Ok(Self::Command(command.into()));
        }
        let opponent =
            Opponent::ALL.into_iter().find(|opponent| opponent.name().eq_ignore_ascii_case(name));
        let names = Opponent::ALL.map(Opponent::name).join(", ");
        opponent.map(Self::Opponent).ok_or(format!("the players are {names} and run:COMMAND"))
    }
}

impl PlayerSpec {
    pub fn check(&self, rules: Rules) -> Result<(), ChoiceError> {
        match self {
            Self::Opponent(opponent) => opponent.check(rules),
            Self::Command(_) => Ok(()),
        }
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Opponent(opponent) => opponent.phrase(),
            Self::Command(command) => {
                Phrase::verbatim(format!("run:{}", command.replace(char::is_control, " ")))
            }
        }
    }

    pub fn to_player(&self, move_time: Duration) -> ComputerPlayer {
        match self {
            Self::Opponent(opponent) => ComputerPlayer::Opponent(*opponent),
            Self::Command(command) => ComputerPlayer::Program(Program::new(command, move_time)),
        }
    }
}

/// A player that is ready to choose moves.
pub enum ComputerPlayer {
    Opponent(Opponent),
    Program(Program),
}

impl ComputerPlayer {
    /// Returns the player's move, or `None` if the game is over. An error says why a program forfeits.
    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Option<Cell>, Phrase> {
        match self {
            Self::Opponent(opponent) => Ok(opponent.choose(game, seed).ok()),
            Self::Program(_) if game.is_over() => Ok(None),
            Self::Program(program) => program.choose(game).map(Some),
        }
    }
}

/// Reads the value of `--move-time`.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}
