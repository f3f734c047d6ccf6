//! Solves every level again, and checks how the map opens and how hard its chapters are.

use std::collections::HashSet;

use chrono::Datelike;
use strum::IntoEnumIterator;

use super::{boards::parse_level, model_player::ModelPlayer, *};
use crate::{
    ai::{SeededRng, Table, Value, block_on},
    coach::{drill::Judgement, hint::Hint},
    rules::{CellSet, Game, Symmetry, lines},
};

const DAYS_IN_TEN_YEARS: usize = 3653;

fn assert_is_sound(level: &Level) {
    let (start, rules) = (&level.start, level.start.rules());
    let expected = match level.goal {
        LevelGoal::Win => Value::Win(2 * level.par - 1),
        LevelGoal::Hold => Value::Draw,
    };
    assert_eq!(Table::solve(rules).unwrap().value(start.position()), expected, "{start}");
    // A hint names a line through the right move, so every cell must be on one.
    let on_lines: CellSet = lines::all(rules).into_iter().flat_map(CellSet::iter).collect();
    assert!(rules.is_shaped() && on_lines == rules.cells(), "{start}");
}

fn shape_of(level: &Level) -> u64 {
    Symmetry::shape_key(level.start.rules().cells())
}

#[test]
fn every_level_has_its_par_and_an_id_and_a_shape_of_its_own() {
    MAP_LEVELS.iter().for_each(|map_level| assert_is_sound(&map_level.level()));
    let ids: HashSet<_> = MAP_LEVELS.iter().map(|map_level| map_level.id).collect();
    let shapes: HashSet<_> =
        MAP_LEVELS.iter().map(|map_level| shape_of(&map_level.level())).collect();
    assert_eq!([ids.len(), shapes.len()], [MAP_LEVELS.len(); 2]);
    assert!(MAP_LEVELS.is_sorted_by_key(|map_level| map_level.chapter));
}

#[test]
fn the_ids_that_saves_hold_are_all_still_there() {
    let released = "molehill seedling bench pond frog daisy rock-pool pier sandglass crab shell anchor \
        tower battlements crown padlock helmet gatehouse lizard arch water-hole mesa anvil cactus \
        spider hare beetle owl fir clearing pass ridge twin-peaks cairn eagle peak";
    for id in released.split(' ') {
        assert!(MAP_LEVELS.iter().any(|map_level| map_level.id == id), "{id}");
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
fn each_chapter_is_harder_than_the_last_for_every_model_player() {
    let rng = &mut SeededRng::new(7);
    let mut pass_rates = |chapter: Chapter| {
        let mut means = [0.0; 3];
        for level in chapter.levels().map(MapLevel::level) {
            let table = Table::solve(level.start.rules()).unwrap();
            for (mean, moves_ahead) in means.iter_mut().zip(1..) {
                let rate = ModelPlayer { moves_ahead }.pass_rate(&level, &table, 200, rng);
                *mean += rate / chapter.levels().count() as f64;
            }
        }
        means
    };
    let rates: Vec<[f64; 3]> = Chapter::iter().map(&mut pass_rates).collect();
    let falls = |pair: &[[f64; 3]]| (0..3).all(|player| pair[1][player] < pair[0][player]);
    assert!(rates.windows(2).all(falls), "{rates:?}");
    assert!(rates[0][1] >= 0.5 && rates.last().unwrap()[2] < 0.1, "{rates:?}");
}

#[test]
fn three_levels_are_open_at_once_and_four_of_six_open_the_next_chapter() {
    let mut stars = EarnedStars::default();
    let open = |stars: &EarnedStars| -> Vec<usize> {
        let unfinished = MAP_LEVELS.iter().filter(|map_level| !stars.has_finished(map_level));
        unfinished.filter(|map_level| stars.is_open(map_level)).map(MapLevel::index).collect()
    };
    assert_eq!(open(&stars), [0, 1, 2]);
    // The player is stuck on the first two levels.
    for (index, expected) in
        [(2, &[0, 1, 3][..]), (3, &[0, 1, 4]), (4, &[0, 1, 5]), (5, &[0, 1, 6, 7, 8])]
    {
        stars.raise(MAP_LEVELS[index].id, Stars::ONE);
        assert_eq!(open(&stars), expected);
    }
    assert_eq!(stars.next_level(Some(&MAP_LEVELS[5])), Some(&MAP_LEVELS[6]));
    assert_eq!(stars.next_level(MAP_LEVELS.last()), Some(&MAP_LEVELS[0]));
}

#[test]
fn no_shape_comes_twice_in_ten_years_or_is_dealt_anywhere_else() {
    let daily: Vec<Level> =
        FIRST_DAY.iter_days().take(DAYS_IN_TEN_YEARS).map(daily_board).collect();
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
    for date in FIRST_DAY.iter_days().take(DAYS_IN_TEN_YEARS).step_by(61) {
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
    let records = FIRST_DAY
        .iter_days()
        .take(DAYS_IN_TEN_YEARS)
        .map(|date| daily_board(date).start.to_string());
    let checksum = crate::play::GameId::derived_from(&records.collect::<String>());
    assert_eq!(checksum.to_string(), "7b16b133d0c9");
    for date in [chrono::NaiveDate::MIN, chrono::NaiveDate::MAX] {
        let monday = date.weekday() == chrono::Weekday::Mon;
        assert_eq!(daily_board(date).par == 3, monday);
    }
}
