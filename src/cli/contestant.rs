//! A player in a match: one of the opponents, or a program.

use std::{str::FromStr, time::Duration};

use super::program::{Fault, Program};
use crate::{
    ai::{ChoiceError, Opponent},
    rules::{Cell, Game, Rules},
    text::Phrase,
};

/// A player as the command line names it.
#[derive(Clone)]
pub enum Entrant {
    Opponent(Opponent),
    Command(String),
}

impl FromStr for Entrant {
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

impl Entrant {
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

    pub fn seated(&self, move_time: Duration) -> Contestant {
        match self {
            Self::Opponent(opponent) => Contestant::Opponent(*opponent),
            Self::Command(command) => Contestant::Program(Program::new(command, move_time)),
        }
    }
}

pub enum Contestant {
    Opponent(Opponent),
    Program(Program),
}

impl Contestant {
    /// `None` once the game is over.
    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Option<Cell>, Fault> {
        match self {
            Self::Opponent(opponent) => Ok(opponent.choose(game, seed).ok()),
            Self::Program(_) if game.is_over() => Ok(None),
            Self::Program(program) => program.choose(game).map(Some),
        }
    }
}
