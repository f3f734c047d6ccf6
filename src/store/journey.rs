//! The stars of the Journey, and the results of the daily boards.
//!
//! They have a file of their own. An open tab of an earlier version rewrites `progress.json` without
//! the fields that it does not know, but it never touches this file.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Document, Store};
use crate::journey::{EarnedStars, Stars};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct JourneyProgress {
    pub stars: EarnedStars,
    days: BTreeMap<NaiveDate, BoardDay>,
}

/// How one day's board has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardDay {
    /// The tries up to and including the first win. A try counts from its first move.
    pub tries: u16,
    /// A hint was used before the first win.
    pub had_help: bool,
    /// The best stars. There are none until the board has been won.
    pub stars: Stars,
    /// The board was won on its own date, and so counts towards the streak.
    pub is_on_time: bool,
}

impl BoardDay {
    pub fn is_won(self) -> bool {
        self.stars > Stars::NONE
    }

    /// A won day replaces one that is not. Of two won days, the better first win is kept.
    fn merged(self, other: Self) -> Self {
        let (had_help, tries) = if self.is_won() || other.is_won() {
            let better =
                std::cmp::min_by_key(self, other, |day| (!day.is_won(), day.had_help, day.tries));
            (better.had_help, better.tries)
        } else {
            (self.had_help || other.had_help, self.tries.max(other.tries))
        };
        let is_on_time = self.is_on_time || other.is_on_time;
        Self { tries, had_help, stars: self.stars.max(other.stars), is_on_time }
    }
}

impl JourneyProgress {
    pub fn day(&self, date: NaiveDate) -> BoardDay {
        self.days.get(&date).copied().unwrap_or_default()
    }

    pub fn count_try(&mut self, date: NaiveDate) {
        self.change_until_won(date, |day| day.tries = day.tries.saturating_add(1));
    }

    pub fn record_help(&mut self, date: NaiveDate) {
        self.change_until_won(date, |day| day.had_help = true);
    }

    pub fn record_win(&mut self, date: NaiveDate, stars: Stars, today: NaiveDate) {
        let day = self.days.entry(date).or_default();
        day.stars = day.stars.max(stars);
        day.is_on_time |= date == today;
    }

    fn change_until_won(&mut self, date: NaiveDate, change: impl FnOnce(&mut BoardDay)) {
        let day = self.days.entry(date).or_default();
        if !day.is_won() {
            change(day);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.stars.merge(&other.stars);
        for (&date, &day) in &other.days {
            self.days.insert(date, self.day(date).merged(day));
        }
    }

    /// Whether the player has achieved everything here that they have in `other`.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }
}

impl Document for JourneyProgress {
    const NAME: &'static str = "journey";
}

impl Store {
    pub fn journey(&self) -> &JourneyProgress {
        self.journey.get()
    }

    pub fn change_journey(
        &mut self,
        change: impl Fn(&mut JourneyProgress) + Send + Sync + 'static,
    ) {
        self.journey.change(&mut self.storage, change);
    }

    /// Whether this date counts towards the streak. The daily puzzle of earlier versions counts too.
    pub fn counts_for_streak(&self, date: NaiveDate) -> bool {
        self.journey().day(date).is_on_time || self.progress().has_solved_day(date)
    }

    /// The days in a row, up to `today`. A streak stands until a whole day has been missed.
    pub fn daily_streak(&self, today: NaiveDate) -> usize {
        let backwards = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!self.counts_for_streak(today)));
        backwards.take_while(|&date| self.counts_for_streak(date)).count()
    }

    /// Whether anything has been played on this device.
    pub fn has_been_played(&self) -> bool {
        self.has_played_in_this_format()
            || *self.progress() != Default::default()
            || *self.journey() != Default::default()
    }
}
