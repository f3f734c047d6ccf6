//! The levels on the map, which `assets/journey/levels.json` lists. `workshop levels` finds
//! candidates, and a test solves each level again.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Land, Level, LevelGoal};
use crate::{
    ai::Table,
    rules::{Game, Rules},
    text::{MessageId, Phrase, phrase},
};

pub static MAP_LEVELS: LazyLock<Vec<MapLevel>> = LazyLock::new(|| {
    parse_levels(include_str!("../../assets/journey/levels.json"))
        .unwrap_or_else(|error| panic!("assets/journey/levels.json: {error}"))
});

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapLevel {
    /// Saves keep a level's stars under its id. An id must therefore never change, and a level with
    /// another position needs a new one.
    pub id: &'static str,
    pub land: Land,
    pub record: &'static str,
    goal: LevelGoal,
    par: u8,
    /// It teaches a kind of cell, and so the right move is pointed out at no cost.
    #[serde(default)]
    pub is_guided: bool,
}

impl Land {
    pub fn levels(self) -> impl Iterator<Item = &'static MapLevel> {
        MAP_LEVELS.iter().filter(move |level| level.land == self)
    }
}

impl MapLevel {
    pub fn level(&self) -> Level {
        let start = self.record.parse().expect("the record was checked when it was loaded");
        Level { start, goal: self.goal, par: self.par }
    }

    pub fn rules(&self) -> Rules {
        self.level().start.rules()
    }

    pub fn name(&self) -> Phrase {
        phrase(MessageId::LevelName).with("id", self.id)
    }

    pub fn sentence(&self) -> Phrase {
        phrase(MessageId::LevelSentence).with("id", self.id)
    }

    /// Checks all that can be checked without solving the board.
    fn check(&self, earlier: &[Self]) -> Result<(), String> {
        let start = self.record.parse::<Game>().map_err(|error| error.to_string())?;
        let fault = if earlier.iter().any(|other| other.id == self.id) {
            "another level has this id"
        } else if earlier.last().is_some_and(|previous| previous.land > self.land) {
            "it comes after a level of a later land"
        } else if !Table::exists_for(start.rules()) && start.rules() != Rules::COURTYARD {
            "its board is too large to solve"
        } else if start.is_over() {
            "its game is already over"
        } else if self.par == 0 || 2 * usize::from(self.par) - 1 > start.plies_left() {
            "its par must be at least 1, and within the ply limit"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}

pub(super) fn parse_levels(json: &'static str) -> Result<Vec<MapLevel>, String> {
    let levels: Vec<MapLevel> = serde_json::from_str(json).map_err(|error| error.to_string())?;
    for (index, level) in levels.iter().enumerate() {
        level.check(&levels[..index]).map_err(|fault| format!("level {}: {fault}", level.id))?;
    }
    Ok(levels)
}
