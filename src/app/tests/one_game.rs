//! Keys affect only the game on the board, never another game that the stage holds.

use super::{
    live::{TERMS, start_live_game},
    rig::Rig,
};
use crate::{
    app::model::*,
    coach::lessons::Lesson,
    play::Session,
    rules::{Game, Timeline},
    server::tests::TestServer,
    store::tests::MemoryStorage,
};

/// Every key that does anything, except those that are meant to leave the screen: Escape and Ctrl+V.
const KEYS: &str = "U R Home End Backspace Ctrl+Z Ctrl+Y Ctrl+Shift+Z Ctrl+C H P K W O M S F1 5 1 B 3 \
                    ArrowUp ArrowLeft Enter Space N V";

/// Presses each key in turn, and checks after each that `waiting` gives the same answer as before.
fn press_every_key<T: PartialEq + std::fmt::Debug>(rig: &mut Rig, waiting: impl Fn(&Rig) -> T) {
    let before = waiting(rig);
    for key in KEYS.split_whitespace() {
        rig.keys(key);
        assert_eq!(waiting(rig), before, "{key}");
        if rig.stage().local_game().is_none() {
            assert!(!matches!(rig.interface().dialog, Some(Dialog::Setup(_))), "{key}");
        }
        rig.send(InterfaceRequest::CloseDialog);
    }
}

/// The local game, and the Hints setting, which would mark that game as helped when it came back.
fn local_game(rig: &Rig) -> (Session, bool) {
    (rig.stage().saved_game().clone(), rig.get::<Preferences>().settings.hints)
}

fn live_game(rig: &Rig) -> Timeline {
    rig.stage().live_room().unwrap().timeline.clone()
}

/// Requests that open each screen other than the games on the Play tab.
fn other_screens(finished: &Session) -> [Request; 7] {
    [
        StudyRequest::Open(StudyLocation::Map).into(),
        StudyRequest::Open(StudyLocation::Defences).into(),
        StudyRequest::Open(StudyLocation::Step { lesson: Lesson::Countdown, index: 0 }).into(),
        StudyRequest::Open(StudyLocation::Level(&crate::journey::MAP_LEVELS[0])).into(),
        StudyRequest::Open(StudyLocation::Puzzle).into(),
        NavigationRequest::Open(Tab::Games).into(),
        NavigationRequest::OpenSaved(finished.id).into(),
    ]
}

#[test]
fn no_key_on_another_screen_touches_a_waiting_final_test() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    let finished = rig.stage().saved_game().clone();
    rig.send(GameRequest::FinalTest);
    rig.keys("8");
    for screen in other_screens(&finished) {
        rig.send(screen);
        rig.settle();
        assert!(rig.stage().local_game().is_none());
        press_every_key(&mut rig, local_game);
    }
    rig.send(NavigationRequest::Open(Tab::Play));
    assert!(!rig.stage().local_game().unwrap().helped);
}

#[test]
fn no_key_passes_between_a_live_game_and_the_games_behind_or_in_front_of_it() {
    let storage = MemoryStorage::default();
    let mut earlier = Rig::with_storage(&storage);
    earlier.open("a1 a2 b1 b2 c1");
    let finished = earlier.stage().saved_game().clone();
    earlier.send(GameRequest::FinalTest);
    earlier.keys("8");

    let mut server = TestServer::new();
    let ([mut x, _o], _) = start_live_game(&server.proxy(), &storage, TERMS);
    press_every_key(&mut x, local_game);
    // One of those keys has made X's move, so the live game now waits for O, and nothing changes it.
    assert_eq!(live_game(&x).whole().plies(), 1);
    for screen in other_screens(&finished) {
        x.send(screen);
        x.settle();
        press_every_key(&mut x, |rig| (local_game(rig), live_game(rig)));
    }
}

#[test]
fn no_key_in_the_local_game_touches_a_puzzle_that_was_left_for_it() {
    let puzzle = |rig: &mut Rig| -> (Game, bool) {
        rig.send(NavigationRequest::Open(Tab::Puzzles));
        rig.settle();
        let exercise = rig.stage().exercise().unwrap();
        (exercise.game.clone(), exercise.has_slipped())
    };
    let mut rig = Rig::after_moves("b2 a1");
    let before = puzzle(&mut rig);
    rig.send(NavigationRequest::Open(Tab::Play));
    press_every_key(&mut rig, |rig| rig.get::<Saves>().progress().clone());
    assert_eq!(puzzle(&mut rig), before);
}
