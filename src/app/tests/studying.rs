//! Lessons, puzzles and the final test, with wrong moves, skips and restarts.

use super::{
    coaching::{progress, solve},
    rig::Rig,
};
use crate::{
    ai::Analysis,
    app::model::*,
    coach::lessons::Lesson,
    rules::{tests::*, *},
    store::tests::MemoryStorage,
};

pub fn play_wrong_move(rig: &mut Rig) {
    let wrong = Analysis::of(&rig.game()).cells_where(|value| !value.is_win()).first().unwrap();
    rig.send(MoveRequest::Place(wrong));
    rig.settle();
}

#[test]
fn a_lost_final_test_is_tried_again_as_x_and_a_won_one_says_whether_it_passed() {
    let mut rig = Rig::new();
    rig.send(GameRequest::FinalTest);
    while let Some(worst) =
        Analysis::of(&rig.game()).moves().iter().min_by_key(|(_, value)| value.rank())
    {
        rig.send(MoveRequest::Place(worst.0));
        rig.settle();
    }
    assert!(rig.shows("Perfect won this one") && rig.shows("not passed"));
    rig.press("Rematch");
    assert_eq!((rig.turn(), rig.game().plies()), (TurnState::Person(Side::X), 0));
    rig.keys("H");
    solve(&mut rig);
    assert!(
        rig.shows("You beat Perfect, with help") && !rig.get::<Saves>().has_passed_final_test()
    );
    rig.press("Try without help");
    solve(&mut rig);
    assert!(rig.shows("and passed!") && rig.get::<Saves>().has_passed_final_test());
}

#[test]
fn a_line_that_lost_its_oldest_mark_is_named_and_the_board_takes_the_move_back() {
    let mut rig = Rig::new();
    rig.send(StudyRequest::Open(StudyLocation::Step { lesson: Lesson::Countdown, index: 1 }));
    rig.place("a3");
    rig.settle();
    assert!(rig.shows("a2 vanished as you played") && !rig.shows("too slow"));
    rig.click(rig.centre_of("c3"));
    assert!(rig.game() == game("a2 c1 a1 b3 b2 c2") && !rig.shows("not your turn"));
}

#[test]
fn a_double_tap_skips_nothing_and_a_lesson_is_ticked_only_once_every_step_is_solved() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    let step = |lesson, index| Some(StudyLocation::Step { lesson, index });
    rig.press("Journey");
    rig.press("First steps");
    rig.press("Marks vanish");
    rig.press("Skip");
    solve(&mut rig);
    let next = rig.button("Next");
    rig.step_after(1.0);
    rig.click_quickly(next);
    rig.step_after(0.3);
    rig.click_quickly(next);
    assert_eq!(rig.stage().study_location(), step(Lesson::FalseThreats, 0));
    assert!(progress(&rig).lessons.is_empty());
    solve(&mut rig);

    rig = Rig::with_storage(&storage);
    rig.press("Journey");
    rig.press("First steps");
    rig.press("False threats");
    assert_eq!(rig.stage().study_location(), step(Lesson::FalseThreats, 1));
    solve(&mut rig);
    assert_eq!(Vec::from_iter(&progress(&rig).lessons), [&Lesson::FalseThreats]);
}

#[test]
fn the_courtyard_lesson_can_be_finished() {
    let mut rig = Rig::new();
    rig.press("Journey");
    rig.scroll_to("Into the Courtyard");
    rig.press("Into the Courtyard");
    while rig.stage().exercise().is_some() {
        solve(&mut rig);
        rig.press("Next");
    }
    assert!(rig.shows("Into the Courtyard: done"));
}
