//! Trying other moves in a review.

use bevy_egui::egui::vec2;

use super::rig::Rig;
use crate::{
    app::model::*,
    play::Lineup,
    rules::{tests::*, *},
    store::tests::MemoryStorage,
};

const LOST_BY_O: &str = "b2 b1 a1 a2 c3";

fn reviewing(record: &str) -> Rig {
    let mut rig = Rig::after_moves(record);
    rig.press("Review");
    rig
}

#[test]
fn a_click_plays_for_either_side_and_one_press_returns_with_nothing_saved() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    rig.place(LOST_BY_O);
    rig.keys("V Home R");
    let saved = storage.texts();
    for name in ["a3", "c1", "b3"] {
        rig.click(rig.centre_of(name));
    }
    assert!(rig.game() == game("b2 a3 c1 b3") && rig.shows("begins at O's move 1"));
    assert!(rig.shows("X's best moves: c3 (") && !rig.shows("Big mistake"));
    rig.press("Back to game");
    assert!(rig.game() == game("b2") && rig.stage().variation().is_none());
    rig.keys("End");
    assert!(rig.game() == game(LOST_BY_O) && rig.shows("lost the game"));
    assert_eq!(storage.texts(), saved);
}

#[test]
fn a_variation_can_be_stepped_through_changed_and_played_to_its_end() {
    let mut rig = reviewing(LOST_BY_O);
    rig.keys("U U");
    rig.place("c3 a3 c1");
    rig.keys("U U R");
    assert_eq!(rig.game(), game("b2 b1 a1 c3 a3"));
    rig.place("c1 a2");
    rig.settle();
    assert!(rig.shows("X wins") && !rig.shows("The coach is thinking"));
    rig.click(rig.centre_of("c2"));
    assert!(rig.game().plies() == 7 && rig.shows("Step back"));
    assert_eq!(rig.score(), [1, 0, 0]);
}

#[test]
fn the_games_own_move_is_a_step_forward_and_going_back_past_the_start_ends_a_variation() {
    let mut rig = reviewing(LOST_BY_O);
    rig.keys("Home");
    rig.place("b2 b1");
    assert!(rig.stage().variation().is_none() && rig.game().plies() == 2);
    rig.place("c3");
    rig.keys("U");
    assert!(rig.stage().variation().is_some());
    rig.keys("U End");
    assert_eq!(rig.game(), game(LOST_BY_O));
}

#[test]
fn escape_and_the_graph_leave_the_variation_but_not_the_review() {
    let mut rig = reviewing(LOST_BY_O);
    rig.keys("U U 9");
    assert_eq!(open_layers(rig.stage(), rig.interface()), 2);
    rig.keys("Escape");
    assert!(rig.game() == game("b2 b1 a1") && rig.stage().review().is_some());
    rig.keys("9");
    rig.click(rig.button("Close the review") - vec2(30.0, 0.0));
    assert_eq!(rig.game(), game(LOST_BY_O));
}

#[test]
fn a_resigned_game_can_be_played_on_in_its_review() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::with_friend(Side::X));
    rig.place("b2");
    rig.settle();
    rig.send(GameRequest::Resign);
    rig.keys("V");
    let resigned = rig.game();
    rig.send(MoveRequest::Place(resigned.legal_moves().first().unwrap()));
    rig.settle();
    assert!(rig.game().plies() == 2 && rig.stage().result().is_none());
    assert_eq!(*rig.stage().saved_game().timeline.whole(), resigned);
}

#[test]
fn a_phone_shows_the_ranking_of_a_larger_board_and_the_way_back() {
    let mut rig = Rig::new().resized(vec2(320.0, 568.0));
    rig.open("6x6-5-8: b3 a1 c3 f6 d3 a6 e3 f1 f3");
    rig.keys("V Home R");
    rig.click(rig.centre_of("d4"));
    assert_eq!(rig.get::<Coach>().ranking().len(), 3);
    assert!(rig.shows("X's best moves: ") && rig.shows("%), "));
    rig.press("Back to game");
    assert_eq!(rig.game().plies(), 1);
}

#[test]
fn a_result_that_only_the_later_moves_prove_is_not_worded_as_an_estimate() {
    let mut rig = Rig::new();
    rig.open("6x6-5-8: c3 d4 e4 d3 d2 e3 c5 c4 b5 b3 a3 f3 a2 b1 a1 f1 a5 c3");
    rig.keys("V");
    rig.press("Show that move");
    assert!(
        rig.shows("c5 leads to a sure loss.") && rig.shows("The later moves prove it. Better: ")
    );
    rig.keys("R");
    assert!(rig.shows("c4 wins in 7 moves.") && !rig.shows("chances"));
}

#[test]
fn the_dot_of_a_better_move_plays_it_in_place_of_the_move_that_was_made() {
    let mut rig = Rig::after_moves("b3 b2 c3 a3 c1 c2 a2 a1 b2 b1 a3 c1");
    rig.press("Review");
    rig.press("Show that move");
    let before = rig.game().truncated(rig.game().plies() - 1);
    assert!(rig.shows("Better: b1"));
    rig.click(rig.centre_of("b1"));
    assert_eq!(rig.game(), before.followed_by([crate::rules::tests::cell("b1")]));
    assert_eq!(rig.stage().variation().unwrap().first_ply, before.plies());
}

#[test]
fn hints_on_a_finished_game_open_its_review_and_stay_off_in_the_rematch() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    rig.keys("H");
    assert!(rig.stage().review().is_some());
    rig.keys("Escape N 5");
    assert!(rig.game().plies() == 1 && !rig.stage().saved_game().helped);
}
