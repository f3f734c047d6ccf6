//! What the board itself tells a player: the countdown, a broken line, whose turn it is, and when they
//! are looking back.

use bevy_egui::egui::{accesskit::Node, vec2};

use super::{
    board::appearances,
    endings::play_both_sides,
    rig::{FRAME, Rig, rect_of},
};
use crate::{
    ai::Opponent,
    app::{
        board::{BrokenStrike, FrameColour, Particle},
        model::*,
        sound::Vibrate,
    },
    play::Lineup,
    rules::{Rules, spaced, tests::*},
    store::tests::MemoryStorage,
};

const TIP: &str = "This mark vanishes when you play.";
const SIX_MARKS: &str = "b3 a1 b2 b1 c1 a3";

fn two_people_on(storage: &MemoryStorage, moves: &str) -> Rig {
    let mut rig = Rig::with_storage(storage);
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    rig.place(moves);
    rig.settle();
    rig
}

#[test]
fn the_countdown_is_explained_once_as_the_first_mark_is_about_to_go() {
    for ending in ["a move", "a press"] {
        let storage = MemoryStorage::default();
        assert!(!two_people_on(&storage, "b3 a1 b2 b1 c1").shows(TIP));
        let mut rig = two_people_on(&storage, SIX_MARKS);
        assert!(rig.shows(TIP) && rig.get::<BoardNotes>().countdown_tip == Some(cell("b3")));
        if ending == "a move" {
            rig.keys("9");
        } else {
            rig.press(TIP);
            assert_eq!(rig.game(), game(SIX_MARKS), "the press is not a move");
        }
        assert_eq!(rig.get::<BoardNotes>().countdown_tip, None);
        assert!(!two_people_on(&storage, SIX_MARKS).shows(TIP), "{ending}");
    }
}

#[test]
fn memory_mode_keeps_the_tip_for_a_game_that_shows_the_countdown() {
    let mut rig = Rig::after_moves("");
    rig.send(SettingChange::MemoryMode(true));
    rig.place(SIX_MARKS);
    rig.keys("9");
    assert!(!rig.shows(TIP));
    rig.send(SettingChange::MemoryMode(false));
    rig.settle();
    assert!(rig.shows(TIP));
}

#[test]
fn a_line_is_seen_to_form_and_break_before_the_computer_wins_and_the_card_says_so() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Club));
    play_both_sides(&mut rig, "a1 c3 b1 b2 a3 a2 c1");
    let strike = rig.all::<BrokenStrike>()[0].broken;
    assert_eq!((spaced(strike.line.iter()).as_str(), strike.vanished), ("a1 b1 c1", cell("a1")));

    let mut seconds = 0.0;
    while rig.game().plies() == 7 {
        if seconds < 0.4 {
            let vanishing = appearances(&mut rig).into_iter().find(|mark| mark.0 == cell("a1"));
            assert!(vanishing.unwrap().1.dissolved < 0.1, "the mark stays while the line forms");
            assert!(rig.all::<Particle>().is_empty());
        }
        rig.step();
        seconds += FRAME;
    }
    rig.settle();
    assert!(seconds >= 1.25 && rig.all::<BrokenStrike>().len() == 1);
    assert!(rig.shows("Club won this one") && rig.shows("So close! Your mark on a1 vanished"));
}

#[test]
fn a_line_that_the_rules_let_stand_does_not_break() {
    let mut rig = Rig::playing(Rules::LAST_CHANCE, Lineup::TWO_PEOPLE);
    rig.place("a1 c3 b1 b2 a3 a2 c1");
    assert!(rig.game().is_over() && rig.all::<BrokenStrike>().is_empty());
}

#[test]
fn the_board_shows_whose_turn_it_is_and_when_you_are_looking_back() {
    let mut rig = Rig::after_moves("");
    for (keys, tag, colours) in [
        ("5", "O's turn", [0.0, 1.0, 0.0]),
        ("1", "X's turn", [1.0, 0.0, 0.0]),
        ("U", "Looking back", [0.0, 0.0, 1.0]),
        ("R", "X's turn", [1.0, 0.0, 0.0]),
    ] {
        rig.keys(keys);
        assert!(rig.shows(tag), "{tag}");
        let frame = rig.all::<FrameColour>()[0];
        assert_eq!([frame.x, frame.o, frame.looking_back], colours);
    }
}

#[test]
fn a_phone_ticks_for_a_move_and_again_for_a_vanishing_until_that_is_switched_off() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1");
    rig.keys("S");
    assert!(rig.vibrations.is_empty() && !rig.shows("Vibration"));
    rig.app.world_mut().resource_mut::<Preferences>().system.can_vibrate = true;
    rig.keys("Escape 7 9 S");
    assert_eq!(rig.vibrations, [Vibrate::MOVE, Vibrate::MOVE_AND_VANISH]);
    rig.press("Vibration");
    rig.keys("Escape 6");
    assert_eq!((rig.game().plies(), rig.vibrations.len()), (8, 2));
}

#[test]
fn the_tip_covers_no_cell_and_no_button_at_any_size() {
    for (width, height) in [(320.0, 480.0), (568.0, 320.0), (400.0, 400.0), (1040.0, 720.0)] {
        for text_size in [100, 150] {
            let mut rig = Rig::after_moves(SIX_MARKS);
            rig.send(SettingChange::TextSize(text_size.into()));
            let rig = rig.resized(vec2(width, height));
            let is_tip = |node: &&Node| node.label().is_some_and(|name| name.starts_with(TIP));
            for tip in rig.buttons().filter(is_tip) {
                let mut others = rig.buttons().filter(|node| !is_tip(node));
                assert!(others.all(|other| !rect_of(other).intersects(rect_of(tip))), "{width}");
            }
            assert!(rig.shows(TIP), "{width} at {text_size}");
        }
    }
}
