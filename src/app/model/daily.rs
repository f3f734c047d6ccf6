//! The text about a daily puzzle, both on the screen and in the result that a player shares.

use chrono::NaiveDate;

use crate::{
    coach::puzzles::daily_length,
    store::{Day, Progress},
    text::{MessageId, Phrase, dates::full_date, phrase},
};

/// Describes how the puzzle of `date` was first solved. Playing it again does not change this.
pub fn daily_result(progress: &Progress, date: NaiveDate) -> Phrase {
    match progress.days.get(date) {
        // Older saves stored only the last solved day, and not how it was solved.
        Day { is_solved: false, .. } => phrase(MessageId::DailyDone),
        Day { saw_answer: true, .. } => phrase(MessageId::DailyDoneWithAnswer),
        Day { misses: 0, .. } => phrase(MessageId::PuzzleDone),
        Day { misses, .. } => {
            phrase(MessageId::DailyDoneAfterMisses).count("tries", usize::from(misses) + 1)
        }
    }
}

pub fn daily_streak(progress: &Progress, date: NaiveDate) -> Phrase {
    phrase(MessageId::DailyStreak).count("days", progress.days_in_a_row(date))
}

/// The lines of a shared result. They name no cell, so they do not spoil the puzzle.
pub fn daily_to_share(progress: &Progress, date: NaiveDate) -> [Phrase; 3] {
    let title = phrase(MessageId::DailyShared)
        .nest("date", full_date(date))
        .count("moves", daily_length(date));
    [title, daily_result(progress, date), daily_streak(progress, date)]
}
