//! Today's date and board, and the text about a day's board, on the screen and in a shared result.

use bevy::prelude::{Deref, Resource};
use chrono::{Local, NaiveDate};

use crate::{
    journey::{Level, daily_board},
    rules::{Cell, Rules},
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

/// Describes how a day's board was first won. Playing it again does not change this.
pub fn daily_result(day: BoardDay) -> Phrase {
    let message_id = if day.had_help { MessageId::DailyWonWithHelp } else { MessageId::DailyWon };
    phrase(message_id).count("tries", day.tries.max(1))
}

pub fn daily_streak(store: &Store, today: LocalDay) -> Phrase {
    phrase(MessageId::DailyStreak).count("days", store.daily_streak(today))
}

/// The lines of a shared result. They show the empty shape and name no cell, so they give no move away.
pub fn daily_to_share(store: &Store, date: NaiveDate, today: LocalDay) -> Vec<Phrase> {
    let mut lines = vec![
        phrase(MessageId::DailyShared).nest("date", full_date(date)),
        Phrase::verbatim(shape_in_emoji(daily_board(date).start.rules())),
        daily_result(store.journey().day(date)),
    ];
    if store.is_in_current_streak(date, today) && store.daily_streak(today) > 1 {
        lines.push(daily_streak(store, today));
    }
    lines
}

fn shape_in_emoji(rules: Rules) -> String {
    let bounds = rules.bounds();
    let square = |cell| if rules.cells().contains(cell) { '🟨' } else { '⬛' };
    let row =
        |row| bounds.columns().map(|column| square(Cell::at(column, row))).collect::<String>();
    bounds.rows().rev().map(row).collect::<Vec<_>>().join("\n")
}
