//! A location in the Journey or the puzzles, which a request can open.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::tab::Tab;
use crate::{
    coach::lessons::Lesson,
    journey::{Difficulty, MadeLevel, MapLevel},
};

/// The web version keeps this as JSON in the browser's history, so that a reload returns to the
/// same screen. The names of its variants and fields must therefore not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyLocation {
    Map,
    Step {
        lesson: Lesson,
        index: usize,
    },
    Defences,
    Defence {
        index: usize,
        is_guided: bool,
    },
    /// The current puzzle of the run, or the result of a run that has ended.
    Puzzle,
    Level(#[serde(with = "by_id")] &'static MapLevel),
    /// The board of whichever day it is when this is opened.
    TodaysBoard,
    BoardOfDay(NaiveDate),
    ExtraBoard {
        difficulty: Difficulty,
        seed: u32,
    },
    Maker,
    Made {
        level: MadeLevel,
        is_own: bool,
    },
}

impl StudyLocation {
    pub fn tab(&self) -> Tab {
        if *self == Self::Puzzle { Tab::Puzzles } else { Tab::Journey }
    }
}

mod by_id {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::journey::{MAP_LEVELS, MapLevel};

    pub fn serialize<S: Serializer>(level: &MapLevel, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(level.id)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(id: D) -> Result<&'static MapLevel, D::Error> {
        let id = String::deserialize(id)?;
        MAP_LEVELS
            .iter()
            .find(|level| level.id == id)
            .ok_or(D::Error::custom("no level has this id"))
    }
}
