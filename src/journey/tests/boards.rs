//! The boards that come by date or on request.

use std::collections::HashSet;

use chrono::{Datelike, NaiveDate, Weekday};
use strum::IntoEnumIterator;

use super::levels::{assert_depends_on_its_special_cells, assert_is_sound};
use crate::{
    journey::{boards::parse_level, criteria::falls_to_threats, *},
    play::GameId,
    rules::{Game, Rules, Symmetry},
};

/// Each list of daily boards starts again after this many days.
const DAYS_LISTED: usize = 530 * 7;

fn days_in_lands() -> impl Iterator<Item = NaiveDate> {
    FIRST_DAY_IN_LANDS.iter_days().take(DAYS_LISTED)
}

#[test]
fn monday_is_plain_saturday_is_on_courtyard_and_no_board_comes_twice() {
    let mut seen: HashSet<_> =
        MAP_LEVELS.iter().map(|level| Symmetry::board_key(level.rules())).collect();
    let mut saturdays = HashSet::new();
    for date in days_in_lands() {
        let Level { start, goal, par } = daily_board(date);
        let rules = start.rules();
        assert!(
            par <= 6 && (goal == LevelGoal::Hold) == (date.weekday() == Weekday::Thu),
            "{date}"
        );
        if date.weekday() == Weekday::Sat {
            assert!(
                rules == Rules::COURTYARD
                    && saturdays.insert(Symmetry::canonical_key(start.position()))
            );
        } else {
            assert_eq!(rules.has_special_cells(), date.weekday() != Weekday::Mon, "{date}");
            assert!(seen.insert(Symmetry::board_key(rules)), "{date}");
        }
    }
}

#[test]
fn no_extra_board_comes_twice() {
    let extra =
        Difficulty::iter().flat_map(|difficulty| difficulty.list().lines().map(parse_level));
    let mut seen = HashSet::new();
    assert!(extra.into_iter().all(|level| seen.insert(Symmetry::board_key(level.start.rules()))));
}

/// `workshop check-days` proves them all, which is too slow for a test.
#[test]
fn a_sample_of_the_dealt_boards_has_its_par() {
    for level in days_in_lands().step_by(61).map(daily_board) {
        assert_is_sound(&level);
        if level.start.rules().has_special_cells() {
            assert_depends_on_its_special_cells(&level);
            assert!(!falls_to_threats(&level), "{}", level.start);
        }
    }
    for date in FIRST_DAY.iter_days().take_while(|&date| date < FIRST_DAY_IN_LANDS) {
        assert_is_sound(&daily_board(date));
    }
    for seed in (0..400).step_by(37) {
        Difficulty::iter().for_each(|difficulty| assert_is_sound(&extra_board(difficulty, seed)));
        assert_is_sound(&Level {
            start: Game::new(balanced_shape(seed)),
            goal: LevelGoal::Hold,
            par: 1,
        });
    }
}

#[test]
fn a_date_keeps_its_board_for_ever_and_every_date_has_one() {
    let digest = |first: NaiveDate| {
        let line = |level: Level| format!("{} {}\n", level.par, level.start.fragment());
        let lines: String =
            first.iter_days().take(DAYS_LISTED).map(daily_board).map(line).collect();
        GameId::derived_from(&lines).to_string()
    };
    assert_eq!(digest(FIRST_DAY - chrono::Days::new(DAYS_LISTED as u64)), "fe1731fc8ac9");
    assert_eq!(digest(FIRST_DAY_IN_LANDS), "fbdbcf41458c");
    let period = chrono::Days::new(DAYS_LISTED as u64);
    let last_plain_day = FIRST_DAY_IN_LANDS.pred_opt().unwrap();
    assert_eq!(daily_board(last_plain_day), daily_board(last_plain_day - period));
    assert_eq!(daily_board(FIRST_DAY_IN_LANDS), daily_board(FIRST_DAY_IN_LANDS + period));
    assert!([NaiveDate::MIN, NaiveDate::MAX].map(daily_board).iter().all(|level| level.par >= 3));
}
