//! The saved state of the puzzles: which kind the player wants, which one is open, and the daily results.

use std::{collections::BTreeMap, ops::Not};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::coach::puzzles::Collection;

/// The kind of puzzle that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleChoice {
    pub collection: Collection,
    /// In moves to the win. `None` chooses the puzzle run, which ignores `collection`.
    pub length: Option<u8>,
}

/// The open puzzle of a chosen level, which stays until it is solved or skipped. Its seed picks one puzzle for
/// each level, so switching to another level and back brings up the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingPuzzle {
    pub seed: u32,
    /// This is no longer used. It is still written, because an older version cannot read the file without it.
    pub(super) earned_length: u8,
    /// The player has made a wrong move in it, or has asked for the answer.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub has_slipped: bool,
}

/// How one day's puzzle went. The daily board has taken that puzzle's place, but a solved day still
/// counts towards the streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub misses: u8,
    pub saw_answer: bool,
    pub is_solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days(BTreeMap<NaiveDate, Day>);

impl Days {
    pub fn get(&self, date: NaiveDate) -> Day {
        self.0.get(&date).copied().unwrap_or_default()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&date, &day) in &other.0 {
            self.merge_day(date, day);
        }
    }

    /// A solved day replaces an unsolved one. Of two solved days, the one with fewer slips is kept.
    pub(super) fn merge_day(&mut self, date: NaiveDate, other: Day) {
        let own = self.0.entry(date).or_default();
        if own.is_solved || other.is_solved {
            *own = std::cmp::min_by_key(*own, other, |day| {
                (!day.is_solved, day.saw_answer, day.misses)
            });
        } else {
            own.misses = own.misses.max(other.misses);
            own.saw_answer |= other.saw_answer;
        }
    }
}
