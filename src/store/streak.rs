//! The streak of days on which the daily board was won.

use chrono::NaiveDate;

use super::{JourneyProgress, LocalDay, Progress, Store};

/// A flight that puts the clocks forward by this much can skip a date in well under a day.
const DATE_SKIPPING_SECONDS: i32 = 8 * 3600;

/// The saves that streaks are counted from. The daily puzzle of earlier versions counts too.
#[derive(Clone, Copy)]
pub struct Streaks<'a> {
    pub(super) journey: &'a JourneyProgress,
    pub(super) progress: &'a Progress,
}

impl Store {
    pub fn streaks(&self) -> Streaks<'_> {
        Streaks { journey: self.journey(), progress: self.progress() }
    }
}

impl Streaks<'_> {
    /// Whether this date counts towards a streak.
    pub fn counts(self, date: NaiveDate) -> bool {
        self.journey.days.get(&date).is_some_and(|day| day.is_on_time)
            || self.progress.has_solved_day(date)
    }

    /// Whether this is today's or yesterday's date, and counts for the streak.
    pub fn is_in_current(self, date: NaiveDate, today: LocalDay) -> bool {
        matches!((today.date - date).num_days(), 0 | 1) && self.counts(date)
    }

    /// The days in a row, up to `today`. A streak stands until a whole day has been missed.
    pub fn current(self, today: LocalDay) -> usize {
        self.up_to(today.date, Some(today.utc_offset.local_minus_utc()))
    }

    /// The most days in a row that there have ever been.
    pub fn best(self) -> usize {
        let dates = self.journey.days.keys().copied().chain(self.progress.puzzle_dates());
        let ends_streak = |date: &NaiveDate| {
            self.counts(*date) && !date.succ_opt().is_some_and(|next| self.counts(next))
        };
        dates.filter(ends_streak).map(|date| self.up_to(date, None)).max().unwrap_or(0)
    }

    /// `later_offset` is the time zone on the date `last`. A date that a flight has skipped does not count as missed.
    fn up_to(self, last: NaiveDate, mut later_offset: Option<i32>) -> usize {
        let offset_on = |date| self.journey.days.get(&date)?.utc_offset;
        let mut streak = 0;
        for date in std::iter::successors(Some(last), NaiveDate::pred_opt) {
            if self.counts(date) {
                streak += 1;
                later_offset = offset_on(date);
            } else if date != last {
                let offsets = later_offset.zip(date.pred_opt().and_then(offset_on));
                let shift = offsets.map(|(later, earlier)| later.saturating_sub(earlier));
                if shift < Some(DATE_SKIPPING_SECONDS) {
                    break;
                }
            }
        }
        streak
    }
}
