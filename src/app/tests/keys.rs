//! Typing a cell's name plays that cell or is refused, however the key presses are spread over
//! frames.

use proptest::prelude::*;

use super::rig::Rig;
use crate::{
    app::model::*,
    play::Lineup,
    rules::{tests::*, *},
};

#[test]
fn a_half_typed_cell_name_survives_the_computers_move() {
    // Casual always answers a corner in the centre, which leaves b1 free.
    let mut rig = Rig::playing(Rules::CLASSIC, Lineup::against(crate::ai::Opponent::Casual));
    rig.place("a3");
    rig.push_key("B");
    rig.step();
    assert_eq!(rig.game().plies(), 1);
    rig.settle();
    rig.keys("1");
    assert_eq!(rig.game().moves()[2], cell("b1"));
}

#[test]
fn a_name_that_the_board_lacks_is_refused_and_never_read_as_a_number_pad_key() {
    for (keys, name) in [("D 1", "d1"), ("C 4", "c4"), ("C 9", "c9"), ("A 0", "a0"), ("G 7", "g7")]
    {
        let mut rig = Rig::after_moves("");
        rig.keys(keys);
        assert!(
            rig.game().plies() == 0 && rig.shows(&format!("This board has no {name}.")),
            "{keys}"
        );
    }
}

#[test]
fn escape_drops_a_typed_column_and_releases_the_keyboard_only_with_nothing_to_close() {
    let mut rig = Rig::after_moves("");
    rig.keys("C Escape 1 S Escape");
    assert_eq!((rig.game(), &rig.interface().dialog), (game("a1"), &None));
    assert_eq!(rig.commands, []);
    rig.keys("Escape");
    assert_eq!(rig.commands, [PlatformCommand::ReleaseKeyboard]);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn keys_do_the_same_however_they_fall_across_frames(gaps in prop::collection::vec(0..3usize, 13)) {
        let mut rig = Rig::playing(Rules::CLASSIC, Lineup::TWO_PEOPLE);
        for (key, gap) in "5 8 1 Ctrl+Z C 3 S 4 Escape D 1 A 2".split(' ').zip(gaps) {
            rig.push_key(key);
            (0..gap).for_each(|_| rig.step());
        }
        rig.settle();
        prop_assert_eq!(rig.game(), game("classic: b2 b3 c3 a2"));
    }
}

#[test]
fn a_tab_straight_after_closing_a_dialog_finds_a_control() {
    let mut rig = Rig::after_moves("");
    ["S", "Escape", "Tab"].into_iter().for_each(|key| rig.push_key(key));
    rig.settle();
    assert!(rig.focus.unwrap().label().is_some_and(|label| label == "b2: empty."));
}

#[test]
fn a_click_or_a_dialog_drops_a_typed_column() {
    let mut rig = Rig::after_moves("");
    rig.keys("C");
    rig.click(rig.centre_of("a1"));
    rig.keys("3 B");
    rig.send(Dialog::Settings);
    rig.keys("Escape 5");
    assert_eq!(rig.game(), game("a1 c1 b2"));
}
