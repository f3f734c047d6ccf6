//! Solves every level again, and checks how the map opens and how hard its lands are.

use std::collections::HashSet;

use chrono::Datelike;
use strum::IntoEnumIterator;

use super::{boards::parse_level, levels::parse_levels, model_player::ModelPlayer, *};
use crate::{
    ai::{Analysis, SeededRng, Table, Value, block_on},
    coach::{drill::Judgement, hint::Hint},
    rules::{CellSet, Game, Symmetry},
    text::Language,
};

/// The list of daily boards starts again after this many days.
const DAYS_LISTED: usize = 530 * 7;

fn assert_is_sound(level: &Level) {
    let (start, rules) = (&level.start, level.start.rules());
    let expected = match level.goal {
        LevelGoal::Win => Value::Win(2 * level.par - 1),
        LevelGoal::Hold => Value::Draw,
    };
    assert_eq!(Table::solve(rules).unwrap().value(start.position()), expected, "{start}");
    // A hint names a line through the right move, so every cell must be on one.
    let on_lines: CellSet = rules.board().lines().iter().flat_map(|line| line.iter()).collect();
    assert!(rules.is_shaped() && on_lines == rules.cells(), "{start}");
}

fn shape_of(level: &Level) -> u64 {
    Symmetry::shape_key(level.start.rules().cells())
}

#[test]
fn every_level_is_sound_and_has_a_shape_and_words_of_its_own() {
    let mut shapes = HashSet::new();
    for map_level in MAP_LEVELS.iter() {
        let level = map_level.level();
        assert_is_sound(&level);
        assert!(shapes.insert(shape_of(&level)), "{}", map_level.id);
        let can_lose = Analysis::of(&level.start).moves().iter().any(|(_, value)| value.is_loss());
        assert!(level.goal == LevelGoal::Win || can_lose, "{} has no trap", map_level.id);
        for language in Language::iter() {
            // A message shows the id itself if it has no words for it.
            for words in [map_level.name(), map_level.sentence()] {
                assert_ne!(language.translate(words), map_level.id, "{language:?}");
            }
        }
    }
}

/// Saved stars were earned on these positions, so a line of the file must never change. A drawn
/// position can be held for any number of moves, so only this test can fault the par of a Hold level.
#[test]
fn every_id_is_pinned_to_its_position_its_goal_and_its_par() {
    let line = |map_level: &MapLevel| {
        let Level { start, goal, par } = map_level.level();
        format!("{} {goal:?} {par} {start}", map_level.id).to_lowercase()
    };
    let listed: HashSet<String> = MAP_LEVELS.iter().map(line).collect();
    let pinned = include_str!("pinned_levels.txt").lines().map(String::from).collect();
    let differing: Vec<_> = listed.symmetric_difference(&pinned).collect();
    assert!(
        differing.is_empty(),
        "in only one of levels.json and pinned_levels.txt: {differing:#?}"
    );
}

#[test]
fn a_level_that_makes_no_sense_is_refused_with_its_place_and_the_cause() {
    let first = r#"{"id": "one", "land": "shore", "goal": "win", "par": 2, "record": "b2"}"#;
    let second = first.replace("one", "two");
    let file = |second: &str| &*format!("[{first},\n{second}]").leak();
    assert_eq!(parse_levels(file(&second)).unwrap().len(), 2);
    for (right, wrong, expected) in [
        ("shore", "moon", "at line 2"),
        ("par", "stars", "unknown field `stars`"),
        ("two", "one", "level one: another level has this id"),
        ("shore", "garden", "level two: it comes after a level of a later land"),
        ("b2", "b2 b2", "level two: O's move 1, b2"),
        ("b2", "4x4-3-3: b2", "level two: its board is too large to solve"),
        ("b2", "a1 a2 b1 b2 c1", "level two: its game is already over"),
        (": 2", ": 0", "level two: its par"),
        (": 2", ": 51", "level two: its par"),
    ] {
        let error = parse_levels(file(&second.replace(right, wrong))).unwrap_err();
        assert!(error.contains(expected), "{wrong}: {error}");
    }
}

#[test]
fn following_the_hints_reaches_every_goal_at_par_and_the_replies_vary() {
    let mut levels_with_varied_replies = 0;
    for level in MAP_LEVELS.iter().map(MapLevel::level) {
        let play = |seed| {
            let (drill, mut game) = (level.drill(seed), level.start.clone());
            loop {
                let hint = block_on(Hint::of(&game, &drill)).unwrap();
                assert!(hint.line.contains(hint.cell));
                game.play(hint.cell).unwrap();
                match block_on(drill.judge(&game)) {
                    Judgement::Reply(cell) => game.play(cell).unwrap(),
                    Judgement::Solved => break,
                    Judgement::Wrong(why) => panic!("{game}: {why:?}"),
                }
            }
            assert_eq!(level.moves_made(&game), usize::from(level.par), "{game}");
            assert_eq!(level.stars(&game, false), Stars::THREE);
            game.to_string()
        };
        levels_with_varied_replies +=
            usize::from(HashSet::<String>::from_iter((0..6).map(play)).len() > 1);
    }
    assert!(levels_with_varied_replies > MAP_LEVELS.len() / 2, "{levels_with_varied_replies}");
}

#[test]
fn each_land_is_harder_than_the_last_for_every_model_player() {
    let rng = &mut SeededRng::new(7);
    let mut pass_rates = |land: Land| {
        let mut means = [0.0; 3];
        for level in land.levels().map(MapLevel::level) {
            let table = Table::solve(level.start.rules()).unwrap();
            for (mean, moves_ahead) in means.iter_mut().zip(1..) {
                let rate = ModelPlayer { moves_ahead }.pass_rate(&level, &table, 200, rng);
                *mean += rate / land.levels().count() as f64;
            }
        }
        means
    };
    let rates: Vec<[f64; 3]> = Land::iter().map(&mut pass_rates).collect();
    let falls = |pair: &[[f64; 3]]| (0..3).all(|player| pair[1][player] < pair[0][player]);
    assert!(rates.windows(2).all(falls), "{rates:?}");
    assert!(rates[0][1] >= 0.5 && rates.last().unwrap()[2] < 0.1, "{rates:?}");
}

#[test]
fn no_shape_comes_twice_in_ten_years_or_is_dealt_anywhere_else() {
    let daily: Vec<Level> = FIRST_DAY.iter_days().take(DAYS_LISTED).map(daily_board).collect();
    let extra =
        Difficulty::iter().flat_map(|difficulty| difficulty.list().lines().map(parse_level));
    let mut seen = HashSet::new();
    for level in daily.iter().cloned().chain(extra) {
        assert!((10..=12).contains(&level.start.rules().cells().len()), "{}", level.start);
        assert!(seen.insert(shape_of(&level)), "{}", level.start);
    }
    assert!(MAP_LEVELS.iter().all(|map_level| !seen.contains(&shape_of(&map_level.level()))));
    for week in daily.chunks_exact(7) {
        assert!(week.is_sorted_by_key(|level| level.par) && week[0].par == 3 && week[6].par >= 8);
    }
}

/// `workshop check-boards` solves them all, which is too slow for a test.
#[test]
fn a_sample_of_the_dealt_boards_has_its_par() {
    for date in FIRST_DAY.iter_days().take(DAYS_LISTED).step_by(61) {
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
    let line = |level: Level| format!("{} {}\n", level.par, level.start.fragment());
    let boards = || FIRST_DAY.iter_days().map(daily_board);
    let lines: String = boards().take(DAYS_LISTED).map(line).collect();
    assert_eq!(crate::play::GameId::derived_from(&lines).to_string(), "fe1731fc8ac9");
    assert_eq!(boards().nth(DAYS_LISTED), boards().next());
    for date in [chrono::NaiveDate::MIN, chrono::NaiveDate::MAX] {
        let monday = date.weekday() == chrono::Weekday::Mon;
        assert_eq!(daily_board(date).par == 3, monday);
    }
}
