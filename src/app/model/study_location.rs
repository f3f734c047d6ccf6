//! A location in the Journey or the puzzles, which a request can open.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::tab::Tab;
use crate::{coach::lessons::Lesson, journey::Difficulty};

/// The web version keeps this as JSON in the browser's history, so that a reload returns to the
/// same screen. The names of its variants and fields must therefore not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyLocation {
    #[serde(alias = "Lessons")]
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
    /// The current puzzle, which stays the same until it is solved or skipped, or the result of a run.
    Puzzle,
    /// The level with this index on the map.
    Level(usize),
    /// The board of whichever day it is when this is opened.
    TodaysBoard,
    #[serde(alias = "Daily")]
    BoardOfDay(NaiveDate),
    ExtraBoard {
        difficulty: Difficulty,
        seed: u32,
    },
}

impl StudyLocation {
    pub fn tab(self) -> Tab {
        if self == Self::Puzzle { Tab::Puzzles } else { Tab::Journey }
    }
}
