//! The second tap of a double tap never presses a control that the first tap put under the finger.

use bevy_egui::egui::{Pos2, vec2};

use super::rig::Rig;
use crate::{app::model::*, rules::tests::game};

/// Taps twice as a finger does: too slowly, and too far apart, for egui to report a double click.
fn double_tap(rig: &mut Rig, position: Pos2) {
    rig.step_after(1.0);
    rig.click_quickly(position);
    (0..10).for_each(|_| rig.step());
    rig.click_quickly(position + vec2(9.0, 7.0));
    rig.settle();
}

fn on_a_phone(moves: &str) -> Rig {
    Rig::after_moves(moves).resized(vec2(320.0, 568.0))
}

#[test]
fn a_double_tap_on_start_does_not_open_the_tab_beneath_it() {
    let mut rig = on_a_phone("b2");
    let games_tab = rig.button_rect("Games");
    rig.keys("O");
    rig.press("Computer");
    let overlap = rig.button_rect("Start").intersect(games_tab);
    assert!(overlap.is_positive());
    double_tap(&mut rig, overlap.center());
    assert_eq!((rig.game(), rig.stage().tab()), (game(""), Tab::Play));
}

#[test]
fn a_double_tap_on_delete_does_not_undo_the_deletion() {
    let mut rig = on_a_phone("b2");
    rig.press("Games");
    let delete = rig.button("Delete") - vec2(10.0, 0.0);
    double_tap(&mut rig, delete);
    assert_eq!(rig.get::<Saves>().games().count(), 0);
    rig.click(delete);
    assert_eq!(rig.get::<Saves>().games().count(), 1);
}

#[test]
fn a_double_tap_on_a_saved_game_does_not_play_in_it() {
    let mut rig = on_a_phone("b2");
    let board = rig.button_rect("Board");
    rig.press("Games");
    let overlap = rig.button_rect("Unfinished").intersect(board);
    assert!(overlap.is_positive());
    double_tap(&mut rig, overlap.left_center() + vec2(20.0, 0.0));
    assert_eq!((rig.game(), rig.stage().tab()), (game("b2"), Tab::Play));
    assert_eq!(rig.interface().notice, None);
}

#[test]
fn undo_and_the_digits_of_a_code_count_both_taps() {
    let mut rig = on_a_phone("b2 a1 c3");
    let undo = rig.button("Undo");
    double_tap(&mut rig, undo);
    assert_eq!(rig.game(), game("b2"));
    rig.send(Dialog::Code(String::new()));
    rig.settle();
    let five = rig.button("5");
    double_tap(&mut rig, five);
    assert_eq!(rig.interface().dialog, Some(Dialog::Code("55".into())));
}

#[test]
fn a_slow_frame_does_not_turn_a_second_tap_into_a_press() {
    let mut rig = on_a_phone("b2");
    rig.press("Games");
    let delete = rig.button("Delete") - vec2(10.0, 0.0);
    rig.click_quickly(delete);
    rig.step_after(2.0);
    rig.click_quickly(delete);
    rig.settle();
    assert_eq!(rig.get::<Saves>().games().count(), 0);
}

#[test]
fn a_button_that_appears_late_under_the_last_tap_ignores_the_next() {
    let mut rig = on_a_phone("b2");
    rig.press("Games");
    let delete = rig.button("Delete") - vec2(10.0, 0.0);
    rig.click(delete);
    rig.send(HistoryRequest::Undo);
    rig.settle();
    rig.send(SavesRequest::Delete(rig.stage().saved_game().id));
    rig.step();
    rig.click_quickly(delete);
    rig.settle();
    assert_eq!(rig.get::<Saves>().games().count(), 0);
}
