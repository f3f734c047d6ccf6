//! A level after a wrong move: playing on, the explanation, and Undo.

use super::{
    coaching::solve,
    journey::{open_level, stars_of},
    rig::Rig,
    studying::play_wrong_move,
};
use crate::{
    ai::Analysis,
    app::model::*,
    journey::{Land, Stars},
    store::tests::MemoryStorage,
};

fn has_failed(rig: &Rig) -> bool {
    matches!(rig.stage().exercise().unwrap().phase, Phase::Wrong(_))
}

/// Makes a wrong move, and then the best ones until the try ends.
pub fn fail(rig: &mut Rig) {
    play_wrong_move(rig);
    solve(rig);
    assert!(has_failed(rig));
}

fn play_drawing_move(rig: &mut Rig) -> String {
    let drawing = Analysis::of(&rig.game()).cells_where(|value| value == crate::ai::Value::Draw);
    let cell = drawing.first().unwrap().to_string();
    rig.place(&cell);
    rig.settle();
    cell
}

#[test]
fn a_wrong_move_is_named_only_after_three_more_and_undo_costs_the_third_star() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    open_level(&mut rig, "molehill");
    let start = rig.game();
    let wrong = play_drawing_move(&mut rig);
    assert!(rig.turn().awaits_person() && rig.shows("Play next to your X") && !rig.shows("Undo"));

    let mut rig = rig.reloaded(&storage);
    solve(&mut rig);
    assert_eq!(rig.game().plies(), start.plies() + 8);
    assert!(
        rig.shows("O gets away")
            && rig.shows(&format!("Your move 1, {wrong}, let the win go. O answers with"))
    );
    rig.click(rig.centre_of("a1"));
    assert!(has_failed(&rig));

    rig.press("Undo");
    assert!(rig.game() == start && rig.shows("This is where it went wrong"));
    let mut rig = rig.reloaded(&storage);
    solve(&mut rig);
    assert!(rig.shows("do it without Undo") && stars_of(&rig, "molehill") == Stars::TWO);
    rig.press("Try again");
    solve(&mut rig);
    assert_eq!(stars_of(&rig, "molehill"), Stars::THREE);
}

#[test]
fn undo_keeps_the_right_moves_and_a_hint_tells_of_a_wrong_one_at_once() {
    let mut rig = Rig::new();
    open_level(&mut rig, "crab");
    rig.place("b3");
    rig.settle();
    let right_so_far = rig.game();
    fail(&mut rig);
    assert!(rig.shows("Your move 2, "));
    rig.keys("U");
    assert_eq!(rig.game(), right_so_far);

    open_level(&mut rig, "molehill");
    play_drawing_move(&mut rig);
    rig.press("Hint");
    assert!(has_failed(&rig) && rig.shows("Your move 1, "));
    rig.press("Undo");
    solve(&mut rig);
    assert_eq!(stars_of(&rig, "molehill"), Stars::ONE);
}

#[test]
fn a_defence_that_has_failed_does_not_pass_by_lasting_its_moves() {
    let mut rig = Rig::new();
    open_level(&mut rig, "wasp");
    let values = Analysis::of(&rig.game()).moves().to_vec();
    let (slowest_loss, _) =
        values.into_iter().filter(|it| it.1.is_loss()).max_by_key(|it| it.1.rank()).unwrap();
    rig.send(MoveRequest::Place(slowest_loss));
    rig.settle();
    solve(&mut rig);
    assert!(rig.shows("fell into the trap") && stars_of(&rig, "wasp") == Stars::NONE);
}

#[test]
fn a_level_on_courtyard_has_hints_and_must_be_won_in_time() {
    let mut rig = Rig::new();
    let first = Land::Courtyard.levels().next().unwrap().id;
    open_level(&mut rig, first);
    assert!(rig.shows("Win in 2 moves as X"));
    rig.place("a6");
    rig.settle();
    solve(&mut rig);
    assert!(rig.shows("Your move 1, a6, left no way to win in time"));
    rig.press("Start again");
    rig.press("Hint");
    rig.press("Show the cell");
    assert!(rig.shows("Play b2."));
    solve(&mut rig);
    assert_eq!(stars_of(&rig, first), Stars::ONE);
}

#[test]
fn two_people_can_play_a_levels_board() {
    let mut rig = Rig::new();
    open_level(&mut rig, "clapper");
    let rules = rig.game().rules();
    rig.press_in_more("Play with a friend");
    rig.press_in_dialog("Start");
    let session = rig.stage().local_game().unwrap();
    assert!(
        session.rules() == rules && !session.lineup.has_computer() && rig.turn().awaits_person()
    );

    rig.keys("O");
    rig.press("Variants");
    rig.press(&crate::text::Language::English.translate(Land::Lanterns.title()));
    rig.press_in_dialog("Start");
    assert!(!rig.game().rules().lanterns().is_empty());
}
