//! Several windows or tabs that share one store.

use super::{
    rig::Rig,
    saving::{saved_count, two_people_on},
};
use crate::{
    app::model::*,
    rules::tests::game,
    store::{Theme, tests::MemoryStorage},
    text::Language,
};

#[test]
fn a_link_in_a_second_tab_leaves_the_first_tabs_game_and_a_reload_finds_it() {
    let storage = MemoryStorage::default();
    let mut own = Rig::with_storage(&storage);
    own.keys("5");
    let mut other = Rig::with_storage(&storage);
    other.open("example.org/?game=0123456789ab&you=o#vanishing:a2");
    other.place("c2");

    let mut reloaded = Rig::with_storage(&storage);
    assert_eq!(reloaded.game(), game("a2 c2"));
    reloaded.send(SavesRequest::Reopen(Box::new(own.stage().saved_game().clone()), None));
    assert_eq!(
        (reloaded.stage().saved_game(), saved_count(&storage)),
        (own.stage().saved_game(), 2)
    );
}

#[test]
fn two_windows_keep_each_others_games_and_score() {
    let storage = MemoryStorage::default();
    let mut windows = [two_people_on(&storage), two_people_on(&storage)];
    windows.iter_mut().for_each(|rig| rig.place("a1 a2 b1 b2 c1"));
    windows[0].press("Games");
    assert!(windows[0].shows("2 games") && windows[0].score() == [2, 0, 0]);
}

#[test]
fn one_game_finished_in_two_windows_is_one_score_and_one_entry() {
    let storage = MemoryStorage::default();
    let mut first = two_people_on(&storage);
    first.place("a1 a2 b1 b2");
    let mut second = Rig::with_storage(&storage);
    first.place("c1");
    // The news arrives in the frame in which the player moves.
    second.send(SavesRequest::RefreshGame);
    second.place("c3");
    second.settle();
    assert!(second.shows("changed in another window") && second.game() == first.game());
    assert_eq!((saved_count(&storage), Rig::with_storage(&storage).score()), (1, [1, 0, 0]));
}

#[test]
fn a_setting_changed_in_one_window_leaves_the_other_windows_alone() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = [Rig::with_storage(&storage), Rig::with_storage(&storage)];
    first.keys("Ctrl+Plus Ctrl+Equals Ctrl+Plus Ctrl+Minus");
    first.send(SettingChange::Theme(Some(Theme::Light)));
    first.send(SettingChange::Language(Language::Simplified));
    second.keys("H");
    let saved = Rig::with_storage(&storage).get::<Preferences>().settings;
    assert_eq!(
        (saved.text_size.percent(), saved.theme, saved.language, saved.hints),
        (130, Some(Theme::Light), Some(Language::Simplified), true)
    );
}

#[test]
fn a_game_deleted_in_another_window_leaves_this_windows_list() {
    let storage = MemoryStorage::default();
    let mut first = two_people_on(&storage);
    first.place("a1 a2 b1 b2 c1");
    first.keys("N");
    let mut second = Rig::with_storage(&storage);
    [&mut first, &mut second].into_iter().for_each(|rig| rig.press("Games"));
    assert!(second.shows("X wins"));
    first.press("Delete");
    second.send(SavesRequest::Refresh);
    second.settle();
    assert!(!second.shows("X wins"));
}

#[test]
fn a_move_in_a_window_that_is_out_of_date_becomes_a_second_game() {
    let storage = MemoryStorage::default();
    let mut first = two_people_on(&storage);
    first.place("a1 a2 b1 b2");
    let mut second = Rig::with_storage(&storage);
    first.place("c1");
    second.place("c3");
    second.settle();
    assert_eq!((second.game(), second.score()), (game("a1 a2 b1 b2 c3"), [1, 0, 0]));
    assert_eq!(saved_count(&storage), 2);
}
