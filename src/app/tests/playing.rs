//! Playing a local game, with checks for the faults that are common in games like this one.

use bevy_egui::egui::vec2;

use super::rig::{FRAME, Rig};
use crate::{
    ai::Opponent,
    app::{model::*, screen::BoardArea, sound::Sound},
    play::{Lineup, Seat},
    rules::{tests::*, *},
};

#[test]
fn the_first_launch_is_x_against_gentle_and_the_app_stays_awake_for_its_reply() {
    let mut rig = Rig::new();
    assert_eq!(
        (rig.stage().saved_game().lineup, rig.game()),
        (Lineup::against(Opponent::Gentle), Game::default())
    );
    rig.place("b2");
    let mut waited = 0.0;
    while rig.game().plies() == 1 {
        assert!(rig.is_awake && rig.turn() == TurnState::Computer(Opponent::Gentle));
        rig.step();
        waited += FRAME;
    }
    assert!(waited >= 0.39 && rig.turn().awaits_person());
}

#[test]
fn no_move_is_taken_after_the_end_or_on_the_computers_turn() {
    let rig = Rig::after_moves("a1 a2 b1 b2 c1 c2");
    assert!(rig.game().plies() == 5 && rig.shows("This game is over."));
    let mut rig = Rig::new();
    rig.place("a1 c3");
    assert_eq!(rig.game(), game("a1"));
    assert!(rig.sounds.contains(&Sound::Refused));
}

#[test]
fn a_double_click_places_one_mark_even_across_two_cells() {
    let mut rig = Rig::after_moves("");
    let between = rig.centre_of("a1").lerp(rig.centre_of("b1"), 0.5);
    rig.click_quickly(between - vec2(2.0, 0.0));
    rig.click_quickly(between + vec2(2.0, 0.0));
    assert_eq!((rig.game(), &rig.interface().notice), (game("a1"), &None));
    // Two quick clicks on distant cells are two moves, not a double click.
    rig.click_quickly(rig.centre_of("c3"));
    rig.click_quickly(rig.centre_of("a3"));
    assert_eq!(rig.game(), game("a1 c3 a3"));
}

#[test]
fn a_click_on_a_panel_never_reaches_the_board() {
    let mut rig = Rig::after_moves("");
    rig.send(Dialog::Resign);
    rig.settle();
    let cancel = rig.button("Play on");
    assert!(rig.get::<BoardArea>().contains(cancel));
    rig.step_after(1.0);
    rig.click_quickly(cancel);
    rig.click_quickly(cancel);
    rig.settle();
    rig.press("Settings");
    rig.keys("5");
    rig.click(rig.button_rect("Board").left_center() + vec2(5.0, 0.0));
    assert_eq!((rig.game().plies(), &rig.interface().dialog), (0, &None));
}

#[test]
fn a_stale_computer_move_is_never_played() {
    let two_people = GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE);
    for request in [
        Request::from(HistoryRequest::Undo),
        GameRequest::New.into(),
        two_people.into(),
        HistoryRequest::Jump(0).into(),
        ShareRequest::Load("classic:".parse()).into(),
    ] {
        for frames in [0, 6, 11] {
            let mut rig = Rig::new();
            rig.place("b2");
            (0..frames).for_each(|_| rig.step());
            let result = MoveRequest::EngineResult {
                revision: rig.stage().revision(),
                result: EngineResult::ComputerMove(cell("a1")),
            };
            rig.queue(result);
            rig.send(request.clone());
            rig.settle();
            assert_eq!(rig.game().plies(), 0, "{request:?} after {frames} frames");
        }
    }
}

fn play_to_the_end(rig: &mut Rig) {
    while !rig.game().is_over() {
        rig.send(MoveRequest::PlayForMe);
        rig.settle();
    }
}

#[test]
fn a_rematch_swaps_sides_the_computer_starts_and_the_score_follows_the_players() {
    let mut rig = Rig::new();
    play_to_the_end(&mut rig);
    assert!(
        rig.score() == [1, 0, 0]
            && rig.shows("You beat Gentle, with help")
            && rig.stage().saved_game().helped
    );
    rig.press("Rematch");
    assert_eq!(
        (rig.game().plies(), rig.turn(), rig.score()),
        (1, TurnState::Person(Side::O), [1, 0, 0])
    );

    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    rig.press("Rematch");
    rig.place("a1 a2 b1 b2 c1");
    assert_eq!(rig.score(), [1, 0, 1]);
}

#[test]
fn a_game_scores_once_whatever_undo_does() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    rig.send(HistoryRequest::Undo);
    assert_eq!(rig.score(), [1, 0, 0]);
    rig.send(HistoryRequest::Redo);
    rig.send(HistoryRequest::Undo);
    rig.place("c1");
    rig.send(HistoryRequest::Undo);
    rig.place("c3 c2");
    assert_eq!((rig.game().status(), rig.score()), (Status::Won(Side::O), [1, 0, 0]));
}

#[test]
fn a_win_on_the_last_cell_is_a_win_and_a_draw_says_why() {
    for (moves, expected) in [
        ("a1 b1 c1 a2 b2 c2 b3 a3 c3", "X wins"),
        ("b2 a1 a3 c1 b1 b3 a2 c2 c3", "There is no cell left to play."),
    ] {
        let mut rig = Rig::playing(Rules::CLASSIC, Lineup::TWO_PEOPLE);
        rig.place(moves);
        rig.settle();
        assert!(rig.shows(expected), "{moves}");
    }
}

#[test]
fn undo_goes_to_your_turn_and_the_computer_waits_while_you_look() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Club));
    rig.keys("P P");
    let played = rig.game();
    rig.keys("Ctrl+Z");
    assert_eq!(rig.game(), played.truncated(2));
    rig.keys("Ctrl+Shift+Z");
    assert_eq!(rig.game(), played);
    rig.press("X's move 1");
    assert!(rig.game().plies() == 1 && rig.turn() == TurnState::Waiting);
    rig.press("Play on");
    assert_eq!(rig.stage().saved_game().timeline.whole(), &played.truncated(2));
}

#[test]
fn computers_play_each_other_and_can_be_paused() {
    let watched = Lineup::new([Opponent::Perfect, Opponent::Club].map(Seat::Computer), Side::X);
    let mut rig = Rig::playing(Rules::VANISHING, watched);
    rig.keys("K P");
    assert_eq!(rig.game().plies(), 1);
    rig.press("Resume");
    assert_eq!(rig.game().status(), Status::Won(Side::X));
}

#[test]
fn the_game_waits_while_another_tab_is_open() {
    let mut rig = Rig::new();
    rig.place("b2");
    rig.send(NavigationRequest::Open(Tab::Puzzles));
    rig.settle();
    assert_eq!(rig.stage().saved_game().timeline.cursor(), 1);
    rig.press("Play");
    assert_eq!(rig.game().plies(), 2);
}

#[test]
fn custom_rules_stay_valid_and_master_replaces_perfect() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Perfect));
    rig.press("You");
    rig.press("Variants");
    rig.press("Custom");
    [
        "Marks kept, 5: more",
        "Marks kept, 6: more",
        "Board, 5×5: less",
        "Marks kept, 6: more",
        "Start",
    ]
    .into_iter()
    .for_each(|label| rig.press(label));
    assert_eq!(
        (rig.game().to_string().as_str(), rig.stage().saved_game().lineup.rival()),
        ("4x4-4-6:", Some(Seat::Computer(Opponent::Master)))
    );
    rig.keys("5 D 4");
    assert_eq!((rig.game().moves()[0], rig.game().plies()), (cell("d4"), 2));
}

#[test]
fn back_closes_one_layer_at_a_time_and_then_nothing() {
    let layers = |rig: &Rig| open_layers(rig.stage(), rig.interface());
    let mut rig = Rig::after_moves("b2 b1 a1 a2 c3");
    for label in ["Review", "Try again", "Settings"] {
        rig.press(label);
    }
    for left in [2, 1, 0, 0] {
        rig.send(NavigationRequest::Back);
        assert_eq!(layers(&rig), left);
    }
    assert!(rig.stage().local_game().is_some() && rig.game().plies() == 5);
}

#[test]
fn taking_back_only_the_computers_move_is_not_help_and_it_plays_the_same_move() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Gentle).swapped());
    rig.settle();
    let opening = rig.game();
    rig.keys("Home");
    rig.press("Play on");
    assert!(rig.game() == opening && !rig.stage().saved_game().helped);

    rig.send(MoveRequest::Place(opening.legal_moves().first().unwrap()));
    rig.settle();
    rig.keys("Home");
    rig.press("Play on");
    assert!(rig.stage().saved_game().helped);
}

#[test]
fn in_last_chance_the_card_says_that_the_oldest_mark_can_still_win() {
    let mut rig = Rig::playing(Rules::LAST_CHANCE, Lineup::TWO_PEOPLE);
    rig.place("b3 a1 b2 b1 c1 a3");
    rig.send(InterfaceRequest::DismissTip);
    rig.settle();
    assert!(rig.shows("X's mark on b3 still counts for this move"));
}
