//! A location in the lessons or the puzzles, which a request can open.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::tab::Tab;
use crate::coach::lessons::Lesson;

/// The web version keeps this as JSON in the browser's history, so that a reload returns to the
/// same screen. The names of its variants and fields must therefore not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyLocation {
    Lessons,
    Step {
        lesson: Lesson,
        index: usize,
    },
    Defences,
    Defence {
        index: usize,
        is_guided: bool,
    },
    /// The current puzzle, which stays the same until it is solved or skipped.
    Puzzle,
    Daily(NaiveDate),
}

impl StudyLocation {
    pub fn tab(self) -> Tab {
        if matches!(self, Self::Puzzle | Self::Daily(_)) { Tab::Puzzles } else { Tab::Learn }
    }
}
