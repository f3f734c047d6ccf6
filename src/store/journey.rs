//! The stars of the Journey, the results of the daily boards, and the board in the level maker.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::{Datelike, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Document, Mergeable, attempts::Attempts, is_default};
use crate::journey::{DAILY_TRIES, Draft, EarnedStars, Stars, TryRow};

/// The date and the time zone where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalDay {
    pub date: NaiveDate,
    pub utc_offset: FixedOffset,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct JourneyProgress {
    pub stars: EarnedStars,
    /// The stars of the levels that came in links.
    #[serde(skip_serializing_if = "is_default")]
    pub made_stars: EarnedStars,
    pub(super) days: BTreeMap<NaiveDate, BoardDay>,
    #[serde(skip_serializing_if = "is_default")]
    pub draft: Draft,
    #[serde(skip_serializing_if = "is_default")]
    pub attempts: Attempts,
}

/// How one day's board has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardDay {
    /// The tries up to and including the first win. A try counts from its first move.
    pub tries: u16,
    /// The first [`DAILY_TRIES`] of them. A day that an earlier version began has none.
    #[serde(skip_serializing_if = "is_default")]
    pub rows: Vec<TryRow>,
    /// A hint was used before the first win.
    pub had_help: bool,
    /// The best stars. There are none until the board has been won.
    pub stars: Stars,
    /// The board was won in time to count towards the streak. See [`JourneyProgress::record_win`].
    pub is_on_time: bool,
    /// The board was begun before its date had ended.
    #[serde(skip_serializing_if = "is_default")]
    pub is_begun_on_time: bool,
    /// The player's time zone when the board was won on time, in seconds east of UTC.
    #[serde(skip_serializing_if = "is_default")]
    pub utc_offset: Option<i32>,
}

impl BoardDay {
    pub fn is_won(&self) -> bool {
        self.stars > Stars::NONE
    }

    /// The number of the try that won, if it came within [`DAILY_TRIES`].
    pub fn score(&self) -> Option<usize> {
        Some(usize::from(self.tries).max(1)).filter(|&tries| self.is_won() && tries <= DAILY_TRIES)
    }

    /// A won day replaces one that is not. Of two won days, the better first win is kept.
    fn merged(&self, other: &Self) -> Self {
        let is_won = self.is_won() || other.is_won();
        let kept = if is_won {
            std::cmp::min_by_key(self, other, |&day| {
                (!day.is_won(), day.had_help, day.tries, Reverse(&day.rows))
            })
        } else {
            std::cmp::max_by_key(self, other, |&day| (day.tries, &day.rows))
        };
        Self {
            tries: kept.tries,
            rows: kept.rows.clone(),
            had_help: if is_won { kept.had_help } else { self.had_help || other.had_help },
            stars: self.stars.max(other.stars),
            is_on_time: self.is_on_time || other.is_on_time,
            is_begun_on_time: self.is_begun_on_time || other.is_begun_on_time,
            utc_offset: self.utc_offset.max(other.utc_offset),
        }
    }
}

impl JourneyProgress {
    pub fn day(&self, date: NaiveDate) -> BoardDay {
        self.days.get(&date).cloned().unwrap_or_default()
    }

    /// How many tries a win has taken on average, for each day of the week from Monday.
    pub fn tries_by_weekday(&self) -> [Option<f32>; 7] {
        let mut tries_and_days = [(0.0, 0.0); 7];
        for (date, day) in self.days.iter().filter(|(_, day)| day.is_won()) {
            let (tries, days) = &mut tries_and_days[date.weekday().num_days_from_monday() as usize];
            *tries += f32::from(day.tries.max(1));
            *days += 1.0;
        }
        tries_and_days.map(|(tries, days)| (days > 0.0).then(|| tries / days))
    }

    pub fn days_won(&self) -> usize {
        self.days.values().filter(|day| day.is_won()).count()
    }

    pub fn count_try(&mut self, date: NaiveDate) {
        self.change_until_won(date, |day| {
            if day.rows.len() == usize::from(day.tries) && day.rows.len() < DAILY_TRIES {
                day.rows.push(TryRow { moves: 1, kept: 0 });
            }
            day.tries = day.tries.saturating_add(1);
        });
    }

    /// Notes how the latest try has gone so far.
    pub fn record_row(&mut self, date: NaiveDate, row: TryRow) {
        self.change_until_won(date, |day| {
            if let Some(latest) = day.rows.get_mut(usize::from(day.tries).saturating_sub(1)) {
                *latest = row;
            }
        });
    }

    pub fn record_help(&mut self, date: NaiveDate) {
        self.change_until_won(date, |day| day.had_help = true);
    }

    pub fn record_beginning_on_time(&mut self, date: NaiveDate) {
        self.change_until_won(date, |day| day.is_begun_on_time = true);
    }

    /// A win counts for the streak if it comes before the board's date has ended. A board that was begun by
    /// then may also be finished on the next day, so that midnight never interrupts it.
    pub fn record_win(&mut self, date: NaiveDate, stars: Stars, today: LocalDay) {
        let day = self.days.entry(date).or_default();
        let days_late = (today.date - date).num_days();
        day.stars = day.stars.max(stars);
        if !day.is_on_time && (days_late <= 0 || (days_late == 1 && day.is_begun_on_time)) {
            day.is_on_time = true;
            day.utc_offset = Some(today.utc_offset.local_minus_utc());
        }
    }

    /// How many dates have another result than they had in `earlier`.
    pub(super) fn days_changed_since(&self, earlier: &Self) -> usize {
        self.days.iter().filter(|&(&date, day)| earlier.day(date) != *day).count()
    }

    /// Attempts stay on the device on which they were made.
    pub(super) fn without_attempts(&self) -> Self {
        Self { attempts: Attempts::default(), ..self.clone() }
    }

    fn change_until_won(&mut self, date: NaiveDate, change: impl FnOnce(&mut BoardDay)) {
        let day = self.days.entry(date).or_default();
        if !day.is_won() {
            change(day);
        }
    }
}

impl Mergeable for JourneyProgress {
    fn merge(&mut self, other: &Self) {
        self.stars.merge(&other.stars);
        self.made_stars.merge(&other.made_stars);
        if self.draft == Draft::default() {
            self.draft = other.draft.clone();
        }
        for (&date, day) in &other.days {
            self.days.insert(date, self.day(date).merged(day));
        }
    }
}

impl Document for JourneyProgress {
    const NAME: &'static str = "journey";
}
