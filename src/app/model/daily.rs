//! What is said of a day's puzzle, on the screen and in the result that is shared.

use chrono::NaiveDate;

use crate::{
    coach::puzzles::daily_length,
    store::{Day, Progress},
    text::{MessageId, Phrase, phrase},
};

/// How a solved day went, however often it has been played since.
pub fn daily_result(progress: &Progress, date: NaiveDate) -> Phrase {
    match progress.days.get(date) {
        // Saves that knew only the last solved day did not note how.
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

/// It names no cell, and so spoils nothing.
pub fn daily_to_share(progress: &Progress, date: NaiveDate) -> [Phrase; 3] {
    let title =
        phrase(MessageId::DailyShared).with("date", date).count("moves", daily_length(date));
    [title, daily_result(progress, date), daily_streak(progress, date)]
}
