//! How far the player has come in lessons and puzzles.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::{
    coach::{lessons::Lesson, puzzles::LENGTHS},
    rules::Game,
};

/// Clean solves that it takes to move up one length.
const SOLVES_PER_LENGTH: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mastery {
    #[default]
    New,
    /// Won with the coach pointing the way.
    Guided,
    /// Won unaided, with no wrong move.
    Mastered,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lessons: BTreeSet<Lesson>,
    /// By the record of a defence's first two moves.
    defences: BTreeMap<String, Mastery>,
    /// As format 1 noted it. A later win is found among the games.
    pub(super) beat_perfect: bool,
    rating: u8,
    pub streak: u32,
    pub best_streak: u32,
    /// The last day whose puzzle was solved.
    pub daily_solved: Option<NaiveDate>,
}

impl Progress {
    pub fn mastery(&self, defence: &Game) -> Mastery {
        self.defences.get(&defence.truncated(2).to_string()).copied().unwrap_or_default()
    }

    pub fn reach(&mut self, defence: &Game, mastery: Mastery) {
        self.defences.insert(defence.truncated(2).to_string(), mastery.max(self.mastery(defence)));
    }

    /// The length of puzzle to set next.
    pub fn puzzle_length(&self) -> u8 {
        (LENGTHS.start() + self.rating / SOLVES_PER_LENGTH).min(*LENGTHS.end())
    }

    pub fn solve_puzzle(&mut self) {
        // There is one puzzle of the greatest length, so solving it leads back to the length below.
        let is_at_top = self.puzzle_length() == *LENGTHS.end();
        self.rating = if is_at_top { self.rating - SOLVES_PER_LENGTH } else { self.rating + 1 };
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn miss_puzzle(&mut self) {
        self.rating = self.rating.saturating_sub(2);
        self.streak = 0;
    }

    /// Adds what was achieved elsewhere. A level and a streak can fall too, so they are taken only
    /// by a player who has none yet.
    pub(super) fn merge(&mut self, other: &Self) {
        if self.best_streak == 0 && other.best_streak > 0 {
            self.rating = other.rating;
            self.streak = other.streak;
        }
        self.lessons.extend(&other.lessons);
        for (defence, &mastery) in &other.defences {
            let known = self.defences.entry(defence.clone()).or_default();
            *known = mastery.max(*known);
        }
        self.beat_perfect |= other.beat_perfect;
        self.best_streak = self.best_streak.max(other.best_streak);
        self.daily_solved = self.daily_solved.max(other.daily_solved);
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
}
