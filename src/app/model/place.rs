//! Places in the lessons and puzzles, as they are asked for and as a reload comes back to them.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::tab::Tab;
use crate::coach::lessons::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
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
    /// The puzzle that is waiting to be solved.
    Puzzle,
    Daily(NaiveDate),
}

impl Place {
    pub fn tab(self) -> Tab {
        if matches!(self, Self::Puzzle | Self::Daily(_)) { Tab::Puzzles } else { Tab::Learn }
    }
}
