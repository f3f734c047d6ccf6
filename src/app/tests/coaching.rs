//! Hints, reviews, lessons and puzzles, used as intended.

use bevy_egui::egui::{self, Event};

use super::rig::Rig;
use crate::{
    ai::{Analysis, Value},
    app::model::*,
    play::Lineup,
    rules::{tests::*, *},
    store::{Mastery, Progress, tests::MemoryStorage},
};

pub fn progress(rig: &Rig) -> &Progress {
    rig.get::<Saves>().progress()
}

/// Plays the coach's recommended move, or else a best move, for as long as it is the player's turn.
pub fn solve(rig: &mut Rig) {
    while rig.turn().awaits_person() {
        let guided = rig.get::<Coach>().recommended(rig.stage());
        rig.send(MoveRequest::Place(guided.or(Analysis::of(&rig.game()).suggestion()).unwrap()));
        rig.settle();
    }
}

#[test]
fn hints_explain_the_best_move_and_any_other_and_show_me_comes_back() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    rig.press("Hints");
    assert!(rig.shows("c3 wins in 4 moves.") && rig.shows("a1 vanishes first"));
    rig.events.push(Event::PointerMoved(rig.centre_of("a2")));
    rig.settle();
    assert!(rig.shows("a2 loses in 3 moves."));
    let before = rig.stage().saved_game().clone();
    rig.push_key("W");
    while !rig.game().is_over() {
        rig.step();
    }
    assert_eq!((rig.game().status(), rig.game().plies()), (Status::Won(Side::O), 12));
    rig.settle();
    assert_eq!((rig.stage().saved_game(), rig.game().plies(), rig.score()), (&before, 6, [0; 3]));
}

#[test]
fn a_long_press_explains_and_does_not_play() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    rig.press("Hints");
    let pos = rig.centre_of("c2");
    let touch = |phase| Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: 1u64.into(),
        phase,
        pos,
        force: None,
    };
    rig.events.push(touch(egui::TouchPhase::Start));
    rig.set_button(pos, true);
    (0..40).for_each(|_| rig.step());
    rig.events.push(touch(egui::TouchPhase::End));
    rig.set_button(pos, false);
    rig.settle();
    assert!(rig.game().plies() == 6 && rig.shows("c2 loses in 4 moves."));
}

#[test]
fn review_jumps_from_the_graph_and_try_again_takes_any_move_that_keeps_the_outcome() {
    let mut rig = Rig::after_moves("b2 b1 a1 a2 c3");
    rig.press("Review");
    let graph = rig.button("Close the review") - egui::vec2(164.0, 0.0);
    assert!(rig.shows("O's move 1, b1, lost the game"));
    rig.click(graph - egui::vec2(35.0, 0.0));
    assert!(rig.game().plies() == 2 && rig.shows("Big mistake"));
    rig.press("Try again");
    assert!(rig.game() == game("b2") && rig.get::<Coach>().insight().is_none());
    rig.keys("8");
    assert!(rig.shows("b3 loses in 4 moves.") && rig.game().status() == Status::Won(Side::X));
    rig.press("Try again");
    rig.keys("9");
    assert!(rig.shows("That move looks better."));
    rig.keys("N 4");
    assert!(rig.game() == game("a2") && rig.shows("That move looks better."));
    rig.press("Next");
    assert!(rig.stage().exercise().is_none() && rig.shows("lost the game"));
}

#[test]
fn the_lessons_lead_to_beating_perfect_and_progress_is_saved() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    rig.press("Journey");
    rig.press("First steps");
    rig.press("Marks vanish");
    while rig.stage().exercise().is_some() {
        solve(&mut rig);
        rig.press("Next");
    }
    for name in ["Centre", "Far edge", "Near corner", "Near edge", "Far corner"] {
        rig.press(name);
        for _guided_then_unaided in 0..2 {
            solve(&mut rig);
            rig.press("Next");
        }
    }
    rig.keys("H");
    rig.press("Beat Perfect");
    solve(&mut rig);
    let next = Rig::with_storage(&storage);
    assert!(next.get::<Saves>().has_passed_final_test() && progress(&next).lessons.len() == 5);
    assert_eq!(progress(&next).mastery(&game("b3 b2")), Mastery::Mastered);
}

#[test]
fn a_puzzle_waits_on_its_tab_and_a_wrong_move_is_refuted_and_taken_back() {
    let mut rig = Rig::new();
    rig.press("Puzzles");
    let start = rig.game();
    rig.press("Play");
    rig.press("Puzzles");
    assert_eq!(rig.game(), start);
    let &(wrong, _) = Analysis::of(&start)
        .moves()
        .iter()
        .find(|(_, value)| !matches!(value, Value::Win(_)))
        .unwrap();
    rig.send(MoveRequest::Place(wrong));
    rig.settle();
    assert!(
        matches!(rig.stage().exercise().unwrap().phase, Phase::Wrong(_))
            && rig.game().plies() > start.plies() + 1
    );
    rig.click(rig.centre_of("b2"));
    assert_eq!(rig.game(), start);
    solve(&mut rig);
    assert!(rig.shows("counts as a miss") && progress(&rig).best_run == 0);
}

#[test]
fn on_a_larger_board_the_coach_only_suggests_what_it_cannot_prove() {
    let mut rig = Rig::new();
    rig.open("7x7-5-8: d4 a1");
    rig.press("Hints");
    assert!(rig.shows("The coach suggests") && !rig.shows("wins in"));
    rig.place("d5 a2 d3 g7");
    rig.settle();
    assert!(rig.shows("wins in 2 moves."));
}

#[test]
fn a_review_on_a_larger_board_estimates_and_offers_the_losing_move_again() {
    let mut rig = Rig::new();
    rig.send(ShareRequest::Load("6x6-5-8: b3 a1 c3 f6 d3 a6 e3 f1 f3".parse()));
    rig.keys("V Home R");
    assert!(rig.shows("b3 looks") && rig.shows("The coach puts"));
    rig.keys("R R R R R");
    rig.press("Try again");
    assert!(rig.shows("which loses."));
}

#[test]
fn a_missed_win_gets_its_better_move_and_its_second_try() {
    let mut rig = Rig::new();
    rig.open("6x6-5-8: a1 b6 b1 c6 c1 f4 d1 a4 f2 d6 e1");
    rig.keys("V U U");
    assert!(
        rig.shows("f2 misses a chance to win in 1.")
            && rig.shows("Better: e1.")
            && rig.shows("It completes a1–e1")
    );
    rig.press("Try again");
    rig.keys("E 1");
    assert!(rig.shows("That move looks better."));
}

#[test]
fn moving_the_pointer_to_show_me_does_not_change_the_explained_cell() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    rig.press("Hints");
    rig.events.push(Event::PointerMoved(rig.centre_of("a2")));
    rig.settle();
    let (from, to) = (rig.centre_of("a2"), rig.centre_of("c2") + egui::vec2(150.0, 0.0));
    for step in 1..=30_u8 {
        rig.events.push(Event::PointerMoved(from.lerp(to, f32::from(step) / 30.0)));
        rig.step();
    }
    rig.click_quickly(rig.button("Show me"));
    assert_eq!(rig.stage().show_me().unwrap().remaining_moves[0], cell("a2"));
}

#[test]
fn the_hints_mention_the_long_press_and_have_a_legend() {
    let mut rig = Rig::after_moves("b3 a1");
    rig.press("Hints");
    assert!(rig.shows("Hold any cell"));
    rig.press_in_more("What the hints mean");
    assert!(
        rig.shows("loses in 2") && rig.shows("Numbered circles") && rig.shows("A stripe marks")
    );
}

#[test]
fn a_hint_that_the_long_check_refutes_is_replaced() {
    let mut rig = Rig::playing(Rules::COURTYARD, Lineup::TWO_PEOPLE);
    rig.place("d3 c4 e4 c2 c3 d4 e2 e3 b5 d5 d2 b3");
    rig.settle();
    rig.press("Hints");
    let analysis = &rig.get::<Coach>().insight().unwrap().analysis;
    assert_eq!(analysis.value_of(cell("a6")), Some(Value::Loss(14)));
    assert_ne!(analysis.suggestion(), Some(cell("a6")));
}

#[test]
fn a_review_calls_no_move_a_slip_in_a_lost_position() {
    let mut rig = Rig::after_moves("b3 a1 b2 c3 b1");
    rig.keys("V U");
    assert!(rig.shows("O had no way to save the game") && !rig.shows("Small slip"));
}
