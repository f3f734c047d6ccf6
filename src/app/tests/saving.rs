use super::rig::Rig;
use crate::{
    app::model::*,
    rules::{Rules, tests::game},
    store::{Backend, Lineup, Theme, tests::Shelf},
};

fn two_people_on(shelf: &Shelf) -> Rig {
    let mut rig = Rig::on(shelf);
    rig.ask(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    rig
}

#[test]
fn everything_survives_a_kill() {
    let shelf = Shelf::default();
    let mut rig = two_people_on(&shelf);
    rig.place("a1 a2 b1 b2 c1");
    rig.ask(SettingChange::Volume(20));
    rig.keys("N 5 1 9");
    rig.ask(HistoryRequest::Undo);

    let mut next = Rig::on(&shelf);
    assert_eq!((&next.stage().session, next.score()), (&rig.stage().session, [1, 0, 0]));
    assert_eq!(next.get::<Preferences>().settings.volume, 20);
    next.press("Redo");
    assert_eq!(next.game(), game("b2 a1 c3"));
    next.press("Games");
    next.press("X wins");
    assert_eq!(next.game(), game("a1 a2 b1 b2 c1"));
}

#[test]
fn two_windows_keep_each_others_games_and_score() {
    let shelf = Shelf::default();
    let mut windows = [two_people_on(&shelf), two_people_on(&shelf)];
    windows.iter_mut().for_each(|rig| rig.place("a1 a2 b1 b2 c1"));
    windows[0].press("Games");
    assert_eq!(
        (windows[0].get::<GameArchive>().games.len(), Rig::on(&shelf).score()),
        (2, [2, 0, 0])
    );
}

#[test]
fn full_storage_is_told_once_and_the_game_plays_on() {
    let shelf = Shelf::default();
    shelf.set_full(true);
    let mut rig = two_people_on(&shelf);
    rig.settle();
    rig.press("OK");
    rig.place("a1 a2 b1 b2 c1");
    rig.press("Games");
    assert!(rig.interface().alerts.is_empty() && rig.shows("X wins"));
}

#[test]
fn a_bad_entry_is_told_and_costs_no_other() {
    let shelf = Shelf::default();
    shelf.write("games/1.json", "{").unwrap();
    shelf.write("settings.json", r#"{"version":9}"#).unwrap();
    let mut rig = two_people_on(&shelf);
    rig.place("a1 a2 b1 b2 c1");
    rig.press("Games");
    assert!(
        rig.shows("left untouched: 1")
            && rig.shows("X wins")
            && rig.shows("settings.json is from a newer version")
    );
}

#[test]
fn a_link_resumes_or_shelves_the_game_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::new();
    rig.keys("5");
    let before = rig.stage().session.clone();
    rig.ask(ShareRequest::Load(Ok(rig.game())));
    rig.ask(ShareRequest::Load("#b2b2".parse()));
    rig.settle();
    assert!(rig.stage().session == before && rig.shows("O's move 1, b2: that cell holds X's mark"));

    rig.ask(ShareRequest::Load(Ok(game("a1 a2 b1 b2"))));
    rig.place("c1");
    assert_eq!((rig.stage().session.lineup, rig.score()), (Lineup::TWO_PEOPLE, [0, 0, 0]));
    rig.press("Share");
    assert!(rig.commands.contains(&PlatformCommand::Copy(game("a1 a2 b1 b2 c1"))));
    rig.press("Games");
    rig.press("Unfinished");
    assert_eq!((&rig.stage().session, rig.get::<GameArchive>().games.len()), (&before, 1));
}

#[test]
fn a_bookmark_keeps_the_opponent_and_a_stray_new_game_loses_nothing() {
    let mut rig = Rig::new();
    rig.keys("5");
    rig.ask(ShareRequest::Load(Ok(game(""))));
    rig.keys("P P N");
    assert_eq!(
        (rig.stage().session.lineup, rig.get::<GameArchive>().games.len()),
        (Lineup::default(), 2)
    );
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
        let mut rig = Rig::after("");
        rig.keys(keys);
        assert_eq!(rig.stage().session.helped, is_helped, "{keys}");
    }
}

#[test]
fn a_setting_changed_in_one_window_leaves_the_other_windows_alone() {
    let shelf = Shelf::default();
    let [mut first, mut second] = [Rig::on(&shelf), Rig::on(&shelf)];
    first.keys("Ctrl+Plus Ctrl+Equals Ctrl+Plus Ctrl+Minus");
    first.ask(SettingChange::Theme(Some(Theme::Light)));
    second.keys("H");
    let saved = Rig::on(&shelf).get::<Preferences>().settings;
    assert_eq!(
        (saved.text_size.percent(), saved.theme, saved.hints),
        (130, Some(Theme::Light), true)
    );
}

#[test]
fn resetting_a_score_asks_first_and_names_it() {
    let mut rig = Rig::after("a1 a2 b1 b2 c1");
    for label in ["Player 1", "Computer", "Reset the current score"] {
        rig.press(label);
    }
    assert!(rig.shows("Player 1 1 – 0 Player 2, with 0 drawn, under Vanishing rules"));
    rig.press("Keep it");
    assert_eq!(rig.score(), [1, 0, 0]);
    rig.press("Reset the current score");
    rig.press("Reset it");
    assert_eq!(rig.score(), [0, 0, 0]);
    assert!(
        matches!(rig.interface().dialog, Some(Dialog::Setup(setup)) if setup.lineup == Lineup::default())
    );
}
