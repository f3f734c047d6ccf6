//! Ordinary games on shaped boards, and the ways to set one up.

use bevy_egui::egui::vec2;

use super::rig::Rig;
use crate::{
    ai::{Analysis, Value},
    app::{
        board::{BoardCell, Track},
        model::*,
        screen::BoardArea,
    },
    play::Lineup,
    rules::{Rules, tests::cell},
};

#[test]
fn a_shape_fills_the_width_has_its_tracks_and_takes_no_press_on_a_hole() {
    // The shape is five cells wide and three high, in a corner of a 7×7 square.
    let wide = Rules::new(7, 3, 3).unwrap();
    let cells = "a1 b1 c1 d1 e1 a2 e2 a3 b3 c3 d3 e3".split(' ').map(cell).collect();
    let rules = wide.with_missing_cells(wide.cells() - cells).unwrap();
    let mut rig = Rig::playing(rules, Lineup::TWO_PEOPLE).resized(vec2(390.0, 844.0));
    assert_eq!((rig.all::<BoardCell>().len(), rig.all::<Track>().len()), (12, 12));
    assert!(rig.get::<BoardArea>().grid(rules).cell_side() > 60.0);
    rig.click(rig.centre_of("c2"));
    assert_eq!(rig.game().plies(), 0);
    rig.click(rig.centre_of("c1"));
    rig.keys("B 1 ArrowUp Enter C 2");
    assert_eq!(rig.game().moves(), ["c1", "b1", "b3"].map(cell));
    assert!(rig.shows("This board has no c2"));

    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    assert!(rig.all::<Track>().is_empty());
}

#[test]
fn a_custom_board_is_shaped_by_pressing_its_cells_and_says_why_one_must_stay() {
    let mut rig = Rig::new();
    for label in [
        "Change game",
        "Variants",
        "Custom",
        "Board, 5×5: less",
        "Board, 4×4: less",
        "Shape the board",
    ] {
        rig.press(label);
    }
    rig.press("Take out a1");
    rig.press("Take out b2");
    assert!(rig.shows("a board needs at least 8 cells"));
    rig.press("Put back a1");
    rig.press("Take out b2");
    assert!(rig.shows("It has 8 cells and 4 lines of 3, with 3 marks kept. Perfect can play it."));
    rig.press("Start");
    assert_eq!(rig.game().rules().to_string(), "3x3-3-3-b2");
    rig.press("Change game");
    assert!(rig.shows("Variants: Custom"));
}

#[test]
fn a_new_board_is_drawn_with_best_play_and_differs_at_each_press() {
    let mut rig = Rig::new();
    let mut dealt = Vec::new();
    for label in ["Change game", "Two players", "A new board", "A new board"] {
        rig.press(label);
        let Some(Dialog::Setup(setup)) = rig.interface().dialog else {
            panic!("the setup has closed")
        };
        dealt.push(setup.rules);
    }
    rig.press("Start");
    assert!(dealt[2] != dealt[3] && rig.game().rules() == dealt[3] && dealt[3].is_shaped());
    assert_eq!(Analysis::of(&rig.game()).value(), Some(Value::Draw));
}
