//! The streak of days on which the daily board was won.

use chrono::NaiveDate;

use super::{LocalDay, Store};

/// A flight that puts the clocks forward by this much can skip a date in well under a day.
const DATE_SKIPPING_SECONDS: i32 = 8 * 3600;

impl Store {
    /// Whether this date counts towards the streak. The daily puzzle of earlier versions counts too.
    pub fn counts_for_streak(&self, date: NaiveDate) -> bool {
        self.journey().day(date).is_on_time || self.progress().has_solved_day(date)
    }

    /// Whether this is today's or yesterday's date, and counts for the streak.
    pub fn is_in_current_streak(&self, date: NaiveDate, today: LocalDay) -> bool {
        matches!((today.date - date).num_days(), 0 | 1) && self.counts_for_streak(date)
    }

    /// The days in a row, up to `today`. A streak stands until a whole day has been missed. A date that a
    /// flight has skipped does not count as missed.
    pub fn daily_streak(&self, today: LocalDay) -> usize {
        let offset_on = |date| self.journey().day(date).utc_offset;
        let mut later_offset = Some(today.utc_offset.local_minus_utc());
        let mut streak = 0;
        for date in std::iter::successors(Some(today.date), NaiveDate::pred_opt) {
            if self.counts_for_streak(date) {
                streak += 1;
                later_offset = offset_on(date);
            } else if date != today.date {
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
