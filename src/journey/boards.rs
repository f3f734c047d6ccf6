//! The boards that are not on the map: one for each date, more on request, and balanced shapes for
//! two people.
//!
//! `workshop days` and `workshop boards` wrote the lists in `assets/journey`. They are shipped, and not searched for as
//! the game runs, so that no change to the engine can ever give a date another board.

use std::{collections::HashSet, sync::LazyLock};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Level, LevelGoal};
use crate::{
    ai::SeededRng,
    rules::{Game, Rules, Symmetry},
    text::{MessageId, Phrase, phrase},
};

/// The date of the first line of [`DAILY`], which is a Monday.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 11, 30).expect("this is a date");

/// The date of the first line of [`DAILY_IN_LANDS`], which is also a Monday.
pub const FIRST_DAY_IN_LANDS: NaiveDate =
    NaiveDate::from_ymd_opt(2027, 1, 4).expect("this is a date");
/// A day's result is out of this many tries.
pub const DAILY_TRIES: usize = 6;

// Each line of these lists has a par and a record, after the word `hold` if that is the goal.
/// The boards of the dates before [`FIRST_DAY_IN_LANDS`]. Both daily lists hold whole weeks, and repeat.
/// Their lines must never change.
const DAILY: &str = include_str!("../../assets/journey/daily.txt");
const DAILY_IN_LANDS: &str = include_str!("../../assets/journey/daily-in-lands.txt");
const EASY: &str = include_str!("../../assets/journey/easy.txt");
const MEDIUM: &str = include_str!("../../assets/journey/medium.txt");
const HARD: &str = include_str!("../../assets/journey/hard.txt");
/// Each line of this list is a rule set that is drawn with best play.
const BALANCED: &str = include_str!("../../assets/journey/balanced.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn phrase(self) -> Phrase {
        phrase(match self {
            Self::Easy => MessageId::DifficultyEasy,
            Self::Medium => MessageId::DifficultyMedium,
            Self::Hard => MessageId::DifficultyHard,
        })
    }

    pub(super) fn list(self) -> &'static str {
        match self {
            Self::Easy => EASY,
            Self::Medium => MEDIUM,
            Self::Hard => HARD,
        }
    }
}

pub fn daily_board(date: NaiveDate) -> Level {
    let (list, first_day) = if date < FIRST_DAY_IN_LANDS {
        (DAILY, FIRST_DAY)
    } else {
        (DAILY_IN_LANDS, FIRST_DAY_IN_LANDS)
    };
    let index = (date - first_day).num_days().rem_euclid(list.lines().count() as i64);
    parse_level(list.lines().nth(index as usize).expect("the index is in range"))
}

/// A board that is no date's board. Seeds that follow one another give different shapes, and each
/// is turned or mirrored at random.
pub fn extra_board(difficulty: Difficulty, seed: u32) -> Level {
    let (line, symmetry) = pick_line(difficulty.list(), seed);
    let level = parse_level(line);
    Level { start: symmetry.game(&level.start), ..level }
}

/// A shape on which neither side can force a win.
pub fn balanced_shape(seed: u32) -> Rules {
    let (line, symmetry) = pick_line(BALANCED, seed);
    symmetry.game(&Game::new(parse_shape(line))).rules()
}

/// Whether [`balanced_shape`] can give these rules.
pub fn is_balanced_shape(rules: Rules) -> bool {
    static KEYS: LazyLock<HashSet<u64>> = LazyLock::new(|| {
        BALANCED.lines().map(parse_shape).map(|rules| Symmetry::shape_key(rules.cells())).collect()
    });
    rules.is_shaped()
        && !rules.has_special_cells()
        && rules.kept() == Some(3)
        && KEYS.contains(&Symmetry::shape_key(rules.cells()))
}

fn pick_line(list: &'static str, seed: u32) -> (&'static str, Symmetry) {
    let line =
        list.lines().nth(seed as usize % list.lines().count()).expect("the index is in range");
    (line, Symmetry::ALL[SeededRng::new(seed.into()).next_below(Symmetry::ALL.len())])
}

fn parse_shape(line: &str) -> Rules {
    line.parse().unwrap_or_else(|_| panic!("assets/journey/balanced.txt has a bad shape: {line}"))
}

pub(super) fn parse_level(line: &str) -> Level {
    let (goal, rest) =
        line.strip_prefix("hold ").map_or((LevelGoal::Win, line), |rest| (LevelGoal::Hold, rest));
    let level = rest.split_once(' ').and_then(|(par, record)| {
        Some(Level { start: record.parse().ok()?, goal, par: par.parse().ok()? })
    });
    level.unwrap_or_else(|| panic!("assets/journey has a bad level: {line}"))
}

#[test]
fn every_line_of_every_list_can_be_read() {
    for line in [DAILY, DAILY_IN_LANDS, EASY, MEDIUM, HARD].into_iter().flat_map(str::lines) {
        assert!(parse_level(line).par > 0, "{line}");
    }
    assert!(BALANCED.lines().map(parse_shape).all(is_balanced_shape));
}
