//! Today's date and board, and the text about a day's board, on the screen and in a shared result.

use bevy::prelude::{Deref, Resource};
use chrono::{Local, NaiveDate};

use crate::{
    journey::{DAILY_TRIES, Level, Square, TryRow, daily_board},
    store::{BoardDay, LocalDay, Store},
    text::{MessageId, Phrase, dates::full_date, phrase},
};

/// The local date. The platform reports when it changes.
#[derive(Resource, Deref)]
pub struct Today {
    #[deref]
    pub day: LocalDay,
    pub board: Level,
}

impl Today {
    pub fn of(day: LocalDay) -> Self {
        Self { day, board: daily_board(day.date) }
    }
}

pub fn local_day() -> LocalDay {
    let now = Local::now();
    LocalDay { date: now.date_naive(), utc_offset: *now.offset() }
}

/// Describes how a day's board went until it was first won. Playing it again does not change this.
pub fn daily_result(day: &BoardDay) -> Phrase {
    let message_id = match (day.score(), day.is_won()) {
        (Some(_), _) => MessageId::DailyWon,
        (None, true) => MessageId::DailyWonLate,
        (None, false) => MessageId::DailyNotWon,
    };
    let result = phrase(message_id).count("tries", day.tries.max(1)).count("most", DAILY_TRIES);
    if day.had_help { phrase(MessageId::DailyWithHelp).nest("result", result) } else { result }
}

pub fn daily_streak(store: &Store, today: LocalDay) -> Phrase {
    phrase(MessageId::DailyStreak).count("days", store.streaks().current(today))
}

/// The lines of a shared result. They name no cell, so they give no move away.
pub fn daily_to_share(store: &Store, date: NaiveDate, today: LocalDay) -> Vec<Phrase> {
    let day = store.journey().day(date);
    let mut lines =
        vec![phrase(MessageId::DailyShared).nest("date", full_date(date)), daily_result(&day)];
    let rows =
        (1..).zip(&day.rows).map(|(number, &row)| in_emoji(row, day.score() == Some(number)));
    lines.extend(rows.map(Phrase::verbatim));
    if store.streaks().is_in_current(date, today) && store.streaks().current(today) > 1 {
        lines.push(daily_streak(store, today));
    }
    lines
}

fn in_emoji(row: TryRow, is_win: bool) -> String {
    let squares = row.squares().map(|square| match square {
        Square::Kept => '🟩',
        Square::Wrong => '🟥',
        Square::TooLate => '⬜',
    });
    squares.chain(is_win.then_some('⭐')).collect()
}
