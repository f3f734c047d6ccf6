//! Dates as people say them, such as "Yesterday" or "27 December".

use chrono::{Datelike, NaiveDate, NaiveDateTime};

use super::{MessageId, Phrase, phrase};

/// The day and the month.
pub fn day_and_month(date: NaiveDate) -> Phrase {
    phrase(MessageId::DateInYear).count("day", date.day() as usize).count("month", month(date))
}

pub fn month_and_year(date: NaiveDate) -> Phrase {
    phrase(MessageId::DateMonthOfYear).count("month", month(date)).with("year", date.year())
}

/// Each message names the months itself, because Russian inflects them after a day.
fn month(date: NaiveDate) -> usize {
    date.month() as usize
}

/// The day, the month and the year.
pub fn full_date(date: NaiveDate) -> Phrase {
    phrase(MessageId::DateWithYear).nest("date", day_and_month(date)).with("year", date.year())
}

/// The day and the month, with the year unless it is this year.
pub fn date_seen_from(date: NaiveDate, today: NaiveDate) -> Phrase {
    if date.year() == today.year() { day_and_month(date) } else { full_date(date) }
}

/// The shortest way to say when something happened, as seen from `today`.
pub fn relative_date(when: NaiveDateTime, today: NaiveDate) -> Phrase {
    let date = when.date();
    match (today - date).num_days() {
        0 => phrase(MessageId::DateToday).with("time", when.format("%H:%M")),
        1 => phrase(MessageId::DateYesterday),
        2..7 => phrase(MessageId::DateWeekday)
            .count("weekday", date.weekday().number_from_monday() as usize),
        _ => date_seen_from(date, today),
    }
}

#[test]
fn a_date_is_as_short_as_it_can_be_without_being_ambiguous() {
    use super::Language;

    let today = "2026-12-27".parse().unwrap();
    for (when, english, chinese) in [
        ("2026-12-27T09:05:00", "Today, 09:05", "今天 09:05"),
        ("2026-12-26T23:59:00", "Yesterday", "昨天"),
        ("2026-12-21T12:00:00", "Monday", "星期一"),
        ("2026-12-20T12:00:00", "20 December", "12月20日"),
        ("2025-03-01T12:00:00", "1 March 2025", "2025年3月1日"),
        // Another device's clock may be ahead of this one's.
        ("2026-12-28T01:00:00", "28 December", "12月28日"),
    ] {
        let date = relative_date(when.parse().unwrap(), today);
        assert_eq!(Language::English.translate(date.clone()), english);
        assert_eq!(Language::Simplified.translate(date), chinese);
    }
}
