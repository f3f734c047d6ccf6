//! Proves every level again, and checks how the map opens and how hard its lands are.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use crate::{
    ai::{Analysis, SeededRng, Table, block_on},
    coach::{drill::Judgement, hint::Hint},
    journey::{criteria::*, levels::parse_levels, model_player::ModelPlayer, *},
    rules::{CellSet, Rules, Symmetry},
    text::Language,
};

/// The lands whose levels differ only in their shapes.
const PLAIN_LANDS: [Land; 6] =
    [Land::Garden, Land::Shore, Land::Castle, Land::Canyon, Land::Forest, Land::Summit];
const LANDS_OF_SPECIAL_CELLS: [Land; 6] =
    [Land::Amber, Land::Bell, Land::Ice, Land::Lanterns, Land::Homes, Land::Crossroads];

pub fn assert_is_sound(level: &Level) {
    let rules = level.start.rules();
    assert!(is_proved(level), "{}", level.start);
    let on_lines: CellSet = rules.board().lines().iter().flat_map(|line| line.iter()).collect();
    assert_eq!(on_lines, rules.cells(), "{}", level.start);
}

pub fn assert_depends_on_its_special_cells(level: &Level) {
    let rules = level.start.rules();
    let right = right_moves(level.start.position(), level.goal, &Table::solve(rules).unwrap());
    assert!(
        rules.has_special_cells() && PlainBoards::of(rules).refute(level, right),
        "{}",
        level.start
    );
}

#[test]
fn every_level_is_sound_and_has_a_board_and_words_of_its_own() {
    let mut boards = HashSet::new();
    for map_level in MAP_LEVELS.iter() {
        let (level, rules) = (map_level.level(), map_level.rules());
        assert_is_sound(&level);
        assert!(
            rules == Rules::COURTYARD || boards.insert(Symmetry::board_key(rules)),
            "{}",
            map_level.id
        );
        let can_lose =
            || Analysis::of(&level.start).moves().iter().any(|(_, value)| value.is_loss());
        assert!(level.goal == LevelGoal::Win || can_lose(), "{} has no trap", map_level.id);
        for language in Language::iter() {
            // A message shows the id itself if it has no words for it.
            for words in [map_level.name(), map_level.sentence()] {
                assert_ne!(language.translate(words), map_level.id, "{language:?}");
            }
            // A level hides the names of its rows and columns.
            let sentence = language.translate(map_level.sentence());
            let names_cell = rules.cells().iter().any(|cell| sentence.contains(&cell.to_string()));
            assert!(!names_cell, "{sentence}");
        }
    }
}

#[test]
fn each_land_of_special_cells_teaches_its_rule_needs_it_turns_it_round_and_ends_hard() {
    let rng = &mut SeededRng::new(7);
    for land in LANDS_OF_SPECIAL_CELLS {
        let levels: Vec<Level> = land.levels().map(MapLevel::level).collect();
        assert!(levels.len() >= 6 && levels.iter().all(|level| level.par <= 6), "{land:?}");
        assert!(levels.iter().any(|level| level.goal == LevelGoal::Hold), "{land:?}");
        levels.iter().for_each(assert_depends_on_its_special_cells);
        let [first, last] = [&levels[0], &levels[levels.len() - 1]].map(|level| {
            let table = Table::solve(level.start.rules()).unwrap();
            ModelPlayer { moves_ahead: 2 }.pass_rate(level, &table, 1, 400, rng)
        });
        assert!(first >= 0.9 && last < 0.2, "{land:?}: {first}, {last}");
    }
}

#[test]
fn under_a_third_of_the_levels_beyond_the_plain_lands_fall_to_a_threat_with_every_move() {
    let levels = MAP_LEVELS.iter().filter(|map_level| !PLAIN_LANDS.contains(&map_level.land));
    let fall: Vec<bool> = levels.map(|map_level| falls_to_threats(&map_level.level())).collect();
    assert!(3 * fall.iter().filter(|&&falls| falls).count() < fall.len(), "{fall:?}");
    assert!(Land::Canyon.levels().all(|map_level| falls_to_threats(&map_level.level())));
    assert_eq!(Land::Courtyard.levels().count(), 12);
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
    let pinned = include_str!("../pinned_levels.txt").lines().map(String::from).collect();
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
                assert!(hint.line.unwrap().contains(hint.cell));
                game.play(hint.cell).unwrap();
                match block_on(drill.judge(&game)) {
                    Judgement::Reply(cell) => game.play(cell).unwrap(),
                    Judgement::Solved => break,
                    wrong => panic!("{game}: {wrong:?}"),
                }
            }
            assert_eq!(level.moves_made(&game), usize::from(level.par), "{game}");
            assert_eq!(level.stars(&game, false, false), Stars::THREE);
            game.to_string()
        };
        levels_with_varied_replies +=
            usize::from(HashSet::<String>::from_iter((0..6).map(play)).len() > 1);
    }
    assert!(levels_with_varied_replies > MAP_LEVELS.len() / 2, "{levels_with_varied_replies}");
}

#[test]
fn each_plain_land_is_harder_than_the_last_for_every_model_player() {
    let rng = &mut SeededRng::new(7);
    let mut pass_rates = |land: Land| {
        let mut means = [0.0; 3];
        for level in land.levels().map(MapLevel::level) {
            let table = Table::solve(level.start.rules()).unwrap();
            for (mean, moves_ahead) in means.iter_mut().zip(1..) {
                let rate = ModelPlayer { moves_ahead }.pass_rate(&level, &table, 1, 200, rng);
                *mean += rate / land.levels().count() as f64;
            }
        }
        means
    };
    let rates: Vec<[f64; 3]> = PLAIN_LANDS.map(&mut pass_rates).into();
    let falls = |pair: &[[f64; 3]]| (0..3).all(|player| pair[1][player] < pair[0][player]);
    assert!(rates.windows(2).all(falls), "{rates:?}");
    assert!(rates[0][1] >= 0.5 && rates.last().unwrap()[2] < 0.1, "{rates:?}");
}

fn finish(stars: &mut EarnedStars, land: Land, levels: usize) {
    land.levels().take(levels).for_each(|level| stars.raise(level.id, Stars::ONE));
}

fn open_lands(stars: &EarnedStars) -> Vec<Land> {
    Land::along_path().filter(|&land| stars.is_land_open(land)).collect()
}

#[test]
fn every_land_has_one_place_and_opens_from_lands_before_it_on_the_main_path() {
    let path: Vec<Land> = Land::along_path().collect();
    assert!(Land::iter().all(|land| path.contains(&land)) && path.len() == Land::iter().count());
    for (index, land) in path.iter().enumerate() {
        let place = land.place();
        assert_eq!(place.after.is_empty(), index == 0);
        for earlier in &place.after {
            assert!(path[..index].contains(earlier) && !earlier.place().is_side_path, "{land:?}");
            assert!(place.levels_needed < earlier.levels().count(), "{land:?}");
        }
    }
}

#[test]
fn three_levels_are_open_at_once_and_three_short_ones_open_the_first_special_cell() {
    let mut stars = EarnedStars::default();
    let open = |stars: &EarnedStars| -> Vec<&str> {
        let unfinished = MAP_LEVELS.iter().filter(|map_level| !stars.has_finished(map_level));
        unfinished
            .filter(|map_level| stars.is_open(map_level))
            .map(|map_level| map_level.id)
            .collect()
    };
    assert_eq!(open(&stars), ["molehill", "seedling", "bench"]);
    assert_eq!(stars.way_to_open(Land::Amber), Some((Land::Garden, 3)));
    finish(&mut stars, Land::Garden, 3);
    assert_eq!(open(&stars), ["pond", "frog", "daisy", "dewdrop", "old-trunk", "firefly"]);
    assert_eq!(stars.next_level(Land::Garden.levels().last()).unwrap().id, "dewdrop");
    assert_eq!(stars.next_level(MAP_LEVELS.last()).unwrap().id, "pond");
}

/// Saves from before there were special cells hold stars in the plain lands only.
#[test]
fn the_plain_lands_open_one_another_and_so_do_the_lands_of_special_cells() {
    for chain in [PLAIN_LANDS.to_vec(), [&[Land::Garden][..], &LANDS_OF_SPECIAL_CELLS].concat()] {
        let mut stars = EarnedStars::default();
        for pair in chain.windows(2) {
            assert!(!open_lands(&stars).contains(&pair[1]), "{pair:?}");
            finish(&mut stars, pair[0], 4);
            assert!(open_lands(&stars).contains(&pair[1]), "{pair:?}");
        }
    }
}

#[test]
fn the_next_level_keeps_to_the_main_path_unless_the_player_has_left_it() {
    let mut stars = EarnedStars::default();
    [Land::Garden, Land::Amber, Land::Shore]
        .into_iter()
        .for_each(|land| finish(&mut stars, land, 6));
    assert_eq!(stars.next_level(Land::Shore.levels().last()).unwrap().land, Land::Bell);
    assert_eq!(stars.next_level(Land::Courtyard.levels().next()).unwrap().land, Land::Courtyard);
}
