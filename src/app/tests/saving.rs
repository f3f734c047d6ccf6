//! Saving: crashes, full or slow storage, and deleting, exporting and importing.

use super::rig::Rig;
use crate::{
    ai::Opponent,
    app::model::*,
    play::{Lineup, Seat},
    rules::{Rules, tests::game},
    store::{Export, Theme, tests::MemoryStorage},
};

pub fn two_people_on(storage: &MemoryStorage) -> Rig {
    let mut rig = Rig::with_storage(storage);
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    rig
}

pub fn saved_count(storage: &MemoryStorage) -> usize {
    storage.as_seen_by_new_window().games().count()
}

#[test]
fn everything_survives_a_kill() {
    let storage = MemoryStorage::default();
    let mut rig = two_people_on(&storage);
    rig.place("a1 a2 b1 b2 c1");
    rig.send(SettingChange::Volume(20));
    rig.keys("N 5 1 9");
    rig.send(HistoryRequest::Undo);

    let mut next = Rig::with_storage(&storage);
    assert_eq!((next.stage().saved_game(), next.score()), (rig.stage().saved_game(), [1, 0, 0]));
    assert_eq!(next.get::<Preferences>().settings.volume, 20);
    next.press("Redo");
    assert_eq!(next.game(), game("b2 a1 c3"));
    next.press("Games");
    next.press("X wins");
    assert_eq!(next.game(), game("a1 a2 b1 b2 c1"));
}

#[test]
fn full_storage_never_loses_the_saved_game() {
    for request in [Request::from(GameRequest::New), ShareRequest::Load("#a1".parse()).into()] {
        let storage = MemoryStorage::default();
        let mut rig = two_people_on(&storage);
        rig.place("b2 a1 c3 a3");
        storage.set_full(true);
        rig.send(request);
        rig.place("c1");
        assert_eq!(Rig::with_storage(&storage).game(), game("b2 a1 c3 a3"));
    }
}

#[test]
fn full_storage_is_reported_once_and_the_game_is_saved_when_there_is_space() {
    let storage = MemoryStorage::default();
    storage.set_full(true);
    let mut rig = two_people_on(&storage);
    rig.settle();
    rig.press("OK");
    rig.place("a1 a2 b1 b2 c1");
    rig.keys("N");
    rig.press("Games");
    assert!(rig.interface().alerts.is_empty() && rig.shows("X wins") && rig.shows("Not saved yet"));

    storage.set_full(false);
    rig.step_after(
        rig.get::<crate::app::frame::RedrawScheduler>().redraw_delay().unwrap().as_secs_f32(),
    );
    rig.settle();
    assert!(rig.shows("everything is saved") && !rig.shows("Not saved yet"));
    assert_eq!(rig.get::<crate::app::frame::RedrawScheduler>().redraw_delay(), None);
    assert_eq!((saved_count(&storage), Rig::with_storage(&storage).score()), (1, [1, 0, 0]));
}

#[test]
fn a_bad_save_is_reported_and_does_not_affect_the_others() {
    let storage = MemoryStorage::default();
    storage.write("games/1.json", "{");
    storage.write("v2/games/000000000001.json", "{");
    storage.write("v2/settings.json", r#"{"version":9}"#);
    let mut rig = two_people_on(&storage);
    rig.place("a1 a2 b1 b2 c1");
    rig.press("Games");
    assert!(
        rig.shows("2 saved games could not be read")
            && rig.shows("X wins")
            && rig.shows("your settings is from a newer Fleeting")
    );
}

#[test]
fn a_stray_new_game_loses_nothing_and_the_computers_opening_alone_is_not_listed() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    rig.keys("5 N");
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::default().swapped()));
    rig.keys("X N N");
    assert_eq!((rig.game().plies(), saved_count(&storage)), (1, 1));
}

#[test]
fn two_computers_that_were_paused_are_still_paused() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    let watched = Lineup { seats: [Seat::Computer(Opponent::Club); 2], ..Lineup::default() };
    rig.send(GameRequest::Start(Rules::VANISHING, watched));
    rig.keys("K");
    for plies in 0..2 {
        let next = Rig::with_storage(&storage);
        assert_eq!((next.turn(), next.game().plies()), (TurnState::Waiting, plies));
        rig.keys("P");
    }
}

#[test]
fn undo_and_hints_mark_a_game_as_helped_and_looking_back_does_not() {
    for (keys, is_helped) in [
        ("5 1", false),
        ("5 1 Home End 9", false),
        ("5 1 U 9", true),
        ("5 H H", true),
        ("5 1 U H H R", true),
    ] {
        let mut rig = Rig::after_moves("");
        rig.keys(keys);
        assert_eq!(rig.stage().saved_game().helped, is_helped, "{keys}");
    }
}

#[test]
fn resetting_a_score_asks_first_and_names_it() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    rig.press_in_more("Reset score");
    assert!(rig.shows("The score is 1 – 0, with 0 drawn, in Vanishing"));
    rig.press("Cancel");
    assert_eq!(rig.score(), [1, 0, 0]);
    rig.press_in_more("Reset score");
    rig.press_in_dialog("Reset score");
    assert_eq!(rig.score(), [0, 0, 0]);
}

#[test]
fn a_game_is_deleted_in_its_row_and_comes_back_by_button_or_key() {
    let storage = MemoryStorage::default();
    let mut rig = two_people_on(&storage);
    rig.place("b2 a1");
    rig.press("Games");
    // The second click of a double click lands on Undo, and is not meant for it.
    let delete = rig.button("Delete");
    rig.step_after(1.0);
    rig.click_quickly(delete);
    rig.click_quickly(delete);
    rig.settle();
    assert!(
        rig.shows("Undo") && saved_count(&storage) == 0 && rig.stage().saved_game().is_untouched()
    );
    rig.press("Undo");
    assert_eq!(
        (saved_count(&storage), rig.stage().saved_game().timeline.whole()),
        (1, &game("b2 a1"))
    );
    rig.press("Delete");
    rig.keys("Ctrl+Z");
    rig.press("Unfinished");
    assert_eq!(rig.game(), game("b2 a1"));
}

#[test]
fn an_export_is_imported_elsewhere_and_a_bad_file_says_why() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    rig.send(SettingChange::Theme(Some(Theme::Light)));
    rig.press("Games");
    rig.press("Export");
    let Some(PlatformCommand::SaveExport { export, .. }) = rig.commands.pop() else {
        panic!("no file")
    };

    let text = export.text();
    let mut elsewhere = Rig::after_moves("");
    elsewhere.press("Games");
    for (bytes, expected) in [
        ("{}", "Nothing was imported: the file is damaged"),
        (&text, "Imported: one game, your settings."),
        (&text, "already have all of that"),
    ] {
        elsewhere.send(SavesRequest::Import(Export::read(bytes.as_bytes(), 0).map(Into::into)));
        elsewhere.settle();
        assert!(elsewhere.shows(expected) && elsewhere.interface().alerts.len() == 1, "{expected}");
    }
    assert_eq!(
        (elsewhere.score(), elsewhere.get::<Preferences>().theme()),
        ([1, 0, 0], Theme::Light)
    );
}

#[test]
fn the_player_is_warned_about_a_browser_that_deletes_saves() {
    for (risk, expected, interrupts) in [
        (StorageRisk::AfterAWeek, "after a week", false),
        (StorageRisk::OnQuitting, "when it quits", true),
    ] {
        let mut rig = Rig::after_moves("a1 a2 b1 b2");
        rig.app.world_mut().resource_mut::<Preferences>().system.storage_risk = Some(risk);
        rig.keys("3");
        assert_eq!(rig.shows(expected), interrupts);
        rig.send(InterfaceRequest::DismissAlert);
        rig.press("Games");
        assert!(rig.shows(expected));
    }
}

#[test]
fn undo_and_play_for_me_leave_an_unaided_win_unaided() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    let won = rig.stage().saved_game().id;
    rig.send(HistoryRequest::Undo);
    rig.send(MoveRequest::PlayForMe);
    rig.settle();
    let session = rig.stage().saved_game();
    assert_eq!((session.id, session.shown_result().is_some(), session.helped), (won, true, false));
}

#[test]
fn settings_that_could_not_be_read_at_the_start_are_applied_once_they_can() {
    let storage = MemoryStorage::default();
    Rig::with_storage(&storage).send(SettingChange::Theme(Some(Theme::Light)));
    storage.block_reads_of(Some("settings"));
    let mut rig = Rig::with_storage(&storage);
    rig.settle();
    assert_eq!(rig.get::<Preferences>().theme(), Theme::Dark);
    storage.block_reads_of(None);
    rig.step_after(
        rig.get::<crate::app::frame::RedrawScheduler>().redraw_delay().unwrap().as_secs_f32(),
    );
    rig.settle();
    assert_eq!(rig.get::<Preferences>().theme(), Theme::Light);
}

#[test]
fn a_finished_link_asks_which_side_you_were_before_it_scores() {
    let mut rig = Rig::after_moves("");
    rig.open("example.org/?game=0123456789ab&you=o#vanishing:a1a2b1b2c1");
    assert!(rig.shows("Which side were you?") && rig.score() == [0; 3]);
    assert_eq!(rig.stage().outcome(), Some(Outcome::Victory { winner: crate::rules::Side::X }));
    rig.press("I am X");
    assert!(!rig.shows("Which side were you?") && rig.score() == [1, 0, 0]);
}

#[test]
fn your_own_link_in_the_middle_of_a_game_lets_you_take_your_own_side() {
    let mut rig = Rig::after_moves("");
    rig.open("example.org/?game=0123456789ab&you=o#vanishing:b2");
    rig.press("I am X");
    assert_eq!(rig.turn(), TurnState::Friend);
    assert!(!rig.shows("I am O"));
}

#[test]
fn the_game_goes_on_while_storage_is_slow_and_closing_the_window_saves_it() {
    let storage = MemoryStorage::default();
    let mut rig = two_people_on(&storage);
    rig.settle();
    storage.pause();
    rig.place("a1 a2 b1 b2");
    rig.step_after(11.0);
    rig.step();
    rig.step();
    assert!(rig.shows("cannot save") && rig.game().plies() == 4 && saved_count(&storage) == 0);
    storage.set_full(true);
    storage.resume();
    rig.place("c1");
    storage.set_full(false);
    drop(rig);
    assert_eq!(Rig::with_storage(&storage).score(), [1, 0, 0]);
}

#[test]
fn a_link_waits_for_the_saved_games_so_that_it_finds_its_own() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    let mut other = Rig::with_storage(&storage);
    other.open("example.org/?game=0123456789ab&you=o#vanishing:a2");
    other.place("c2");
    rig.send(SavesRequest::Refresh);
    rig.open("example.org/?game=0123456789ab&you=o#vanishing:a2");
    assert!(rig.game() == game("a2 c2") && rig.shows("from earlier in this game"));
}
