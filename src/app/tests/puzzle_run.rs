//! The puzzle run, from its first puzzle to the explanations of its misses.

use bevy_egui::egui::vec2;

use super::{
    coaching::{progress, solve},
    rig::Rig,
    studying::play_wrong_move,
};
use crate::{
    ai::Analysis,
    app::model::*,
    rules::{Game, Rules},
    store::tests::MemoryStorage,
};

fn in_a_run(storage: &MemoryStorage) -> Rig {
    let mut rig = Rig::with_storage(storage);
    rig.press("Puzzles");
    rig
}

fn solve_and_go_on(rig: &mut Rig) -> Game {
    let puzzle = rig.game();
    solve(rig);
    rig.press("Next");
    puzzle
}

#[test]
fn a_run_mixes_the_boards_gets_harder_and_explains_its_three_misses() {
    let storage = MemoryStorage::default();
    let mut rig = in_a_run(&storage).resized(vec2(1040.0, 1200.0));
    assert!(rig.shows("Three misses or skips end the run."));
    let boards = [(); 5].map(|()| solve_and_go_on(&mut rig).rules());
    assert!(
        boards[0] == Rules::VANISHING && boards[1].is_shaped() && boards[2] == Rules::COURTYARD
    );
    assert!(rig.shows("Run: puzzle 6") && rig.shows("win in 3") && rig.shows("Solved: 5"));

    let missed = rig.game();
    let right = Analysis::of(&missed).suggestion().unwrap();
    play_wrong_move(&mut rig);
    let wrong = rig.stage().game_under_demo().moves()[missed.plies()];
    assert!(rig.shows("Missed: 1 of 3"));
    rig.press("Next");
    rig.press("Skip");
    rig.press("Show answer");
    solve(&mut rig);
    assert!(rig.shows("counts as a miss") && rig.shows("Solved: 5"));
    rig.press("Next");
    assert!(rig.shows("you solved 5 puzzles. That is your best run yet!"));
    assert!(rig.shows(&format!("Your move: {wrong} ")));
    assert!(rig.shows(&format!("{right} wins in 3 moves.")) && rig.shows("You skipped this one"));

    rig.press("Try puzzle 6 again");
    assert_eq!(solve_and_go_on(&mut rig), missed);
    assert!(rig.shows("you solved 5 puzzles"));

    rig = in_a_run(&storage);
    rig.press("New run");
    assert!(rig.shows("Run: puzzle 1") && rig.shows("Solved: 0 · Best: 5"));
    (0..3).for_each(|_| rig.press("Skip"));
    assert!(rig.shows("you solved 0 puzzles. Your best is 5."));
}

#[test]
fn a_restart_or_todays_board_neither_changes_the_puzzle_nor_forgives_a_miss() {
    let storage = MemoryStorage::default();
    let mut rig = in_a_run(&storage);
    solve_and_go_on(&mut rig);
    let waiting = rig.game();
    rig = in_a_run(&storage);
    for label in ["Today's board", "Puzzles"] {
        rig.press(label);
    }
    assert_eq!(rig.game(), waiting);
    play_wrong_move(&mut rig);
    rig = in_a_run(&storage);
    assert!(rig.shows("Run: puzzle 3") && rig.shows("Missed: 1 of 3"));
}

#[test]
fn a_puzzle_counts_once_in_two_windows_and_a_double_tap_costs_one_strike() {
    let storage = MemoryStorage::default();
    let mut rigs = [in_a_run(&storage), in_a_run(&storage)];
    assert_eq!(solve_and_go_on(&mut rigs[0]), solve_and_go_on(&mut rigs[1]));
    let [rig, _] = &mut rigs;
    let skip = rig.button("Skip");
    for seconds in [1.0, 0.5] {
        rig.step_after(seconds);
        rig.click_quickly(skip);
    }
    let run = progress(rig).run.as_ref().unwrap();
    assert_eq!((run.solved, run.misses.len()), (1, 1));
}

#[test]
fn a_miss_after_a_right_first_move_is_explained_from_where_it_happened() {
    let mut rig = in_a_run(&MemoryStorage::default());
    (0..2).for_each(|_| rig.press("Skip"));
    rig.send(MoveRequest::Place(Analysis::of(&rig.game()).suggestion().unwrap()));
    rig.settle();
    let faced = rig.game();
    play_wrong_move(&mut rig);
    rig.press("Next");
    let Activity::RunResult { misses, .. } = rig.stage().activity() else { panic!() };
    assert_eq!((&misses[2].puzzle.game, misses[2].puzzle.win_in), (&faced, 1));
}

#[test]
fn a_puzzle_states_its_rule_unless_the_player_has_just_played_by_it() {
    let mut rig = Rig::after_moves("b2").resized(vec2(320.0, 568.0));
    rig.press("Puzzles");
    assert!(!rig.shows("in a row"));
    solve_and_go_on(&mut rig);
    assert!(rig.shows("Get 3 in a row along a track"));
    solve_and_go_on(&mut rig);
    assert!(rig.shows("Get 5 in a row, but you keep only your last 8 marks."));
}

#[test]
fn a_puzzle_that_another_tab_has_missed_is_not_solved_at_the_first_try() {
    for is_told_first in [true, false] {
        let storage = MemoryStorage::default();
        let [mut first, mut second] = [in_a_run(&storage), in_a_run(&storage)];
        play_wrong_move(&mut first);
        if is_told_first {
            second.send(SavesRequest::Refresh);
            second.settle();
        }
        solve(&mut second);
        assert!(second.shows("counts as a miss") && second.shows("Solved: 0"));
    }
}
