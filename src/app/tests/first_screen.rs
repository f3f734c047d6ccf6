//! The first screen, and choosing a game from it.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{
    endings::play_both_sides,
    rig::{Rig, rect_of},
};
use crate::{
    ai::Opponent,
    app::{model::*, screen::BoardArea},
    play::{Lineup, Seat},
    rules::Rules,
};

const SIZES: [Vec2; 5] = [
    vec2(320.0, 480.0),
    vec2(320.0, 568.0),
    vec2(568.0, 320.0),
    vec2(390.0, 844.0),
    vec2(1040.0, 720.0),
];

#[test]
fn the_first_screen_has_the_board_one_sentence_and_three_buttons_besides_the_tabs() {
    for size in SIZES {
        let rig = Rig::new().resized(size);
        let is_tab =
            |name: &&str| ["Play", "Journey", "Puzzles", "Games", "Settings"].contains(name);
        let names = rig.buttons().filter_map(|node| node.label()).filter(|name| !is_tab(name));
        let mut first_words: Vec<&str> =
            names.filter_map(|name| name.split([' ', '.']).next()).collect();
        first_words.sort_unstable();
        assert_eq!(first_words, ["Board", "Change", "More", "You"], "{size}");
        assert!(rig.shows("but you keep only your last three marks") && rig.turn().awaits_person());
    }
}

#[test]
fn nothing_moves_the_board_or_the_row_of_buttons_during_a_game() {
    let places = |rig: &Rig| (rig.get::<BoardArea>().0, rig.button_rect("More").y_range());
    for size in SIZES {
        let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Club)).resized(size);
        let before = places(&rig);
        for (index, name) in "a1 a2 b1 c3 b3 c2 b2".split(' ').enumerate() {
            rig.send(SettingChange::Hints(index % 3 == 2));
            play_both_sides(&mut rig, name);
            rig.step();
            assert_eq!(places(&rig), before, "{name} at {size}");
        }
    }
}

/// Presses a button in the open dialog, scrolling to it if need be.
fn choose(rig: &mut Rig, label: &str) {
    while rig.button(label).y > rig.button_rect("Start").top() - 12.0 {
        rig.keys("PageDown");
    }
    while rig.button(label).y < 50.0 {
        rig.keys("PageUp");
    }
    rig.press(label);
}

#[test]
fn start_stays_in_one_place_whatever_is_chosen() {
    for size in SIZES {
        let mut rig = Rig::new().resized(size);
        rig.press("Change game");
        let start = rig.button_rect("Start");
        for label in [
            "Expert",
            "Meadow",
            "Two players",
            "Computer",
            "Variants",
            "Custom",
            "Watch two",
            "Classic",
        ] {
            choose(&mut rig, label);
            assert_eq!(rig.button_rect("Start"), start, "{label} at {size}");
        }
        rig.press("Back");
        assert!(rig.shows("Variants: Classic, Watch two computers"));
        rig.press("Start");
        let session = rig.stage().saved_game();
        assert_eq!(
            (session.rules(), session.lineup.seats),
            (Rules::CLASSIC, [Seat::Computer(Opponent::Gentle); 2])
        );
    }
}

#[test]
fn the_setup_opens_at_its_top_however_it_was_left() {
    let mut rig = Rig::playing(Rules::TERRACE, Lineup::default()).resized(SIZES[0]);
    rig.keys("O");
    let first_option: Rect = rig.button_rect("Computer");
    rig.keys("PageDown");
    assert!(rig.button_rect("Computer").top() < first_option.top());
    rig.keys("Escape O");
    assert_eq!(rig.button_rect("Computer"), first_option);
}

#[test]
fn the_ladder_rises_from_left_to_right_and_says_how_each_opponent_goes_wrong() {
    let mut rig = Rig::new().resized(vec2(360.0, 640.0));
    rig.keys("O");
    let rungs = rig.buttons().filter(|node| node.description() == Some("Opponent"));
    let mut rungs: Vec<_> =
        rungs.map(|node| (rect_of(node).left(), node.label().unwrap().to_owned())).collect();
    rungs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let names: Vec<String> = rungs.into_iter().map(|(_, name)| name).collect();
    assert_eq!(names, ["Gentle", "Novice", "Casual", "Club", "Veteran", "Expert", "Perfect"]);
    for (name, weakness) in [("Gentle", "forgets to block"), ("Casual", "walks into yours")] {
        rig.press(name);
        assert!(rig.shows(weakness));
    }
}
