use super::rig::Rig;
use crate::{
    app::{
        interface::Preferences,
        past::Past,
        request::{Errand, Request},
    },
    rules::{Rules, tests::game},
    store::{Backend, Lineup, tests::Shelf},
};

fn two_people_on(shelf: &Shelf) -> Rig {
    let mut rig = Rig::on(shelf);
    rig.ask(Request::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    rig
}

#[test]
fn everything_survives_a_kill() {
    let shelf = Shelf::default();
    let mut rig = two_people_on(&shelf);
    rig.place("a1 a2 b1 b2 c1");
    rig.change(|settings| settings.volume = 20);
    rig.keys("N 5 1 9");
    rig.ask(Request::Undo);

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
    assert_eq!((windows[0].get::<Past>().games.len(), Rig::on(&shelf).score()), (2, [2, 0, 0]));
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
    rig.ask(Request::Load(Ok(rig.game())));
    rig.ask(Request::Load("#b2b2".parse()));
    rig.settle();
    assert!(rig.stage().session == before && rig.shows("O's move 1, b2: that cell holds X's mark"));

    rig.ask(Request::Load(Ok(game("a1 a2 b1 b2"))));
    rig.place("c1");
    assert_eq!((rig.stage().session.lineup, rig.score()), (Lineup::TWO_PEOPLE, [0, 0, 0]));
    rig.press("Share");
    assert!(rig.errands.contains(&Errand::Copy(game("a1 a2 b1 b2 c1"))));
    rig.press("Games");
    rig.press("Unfinished");
    assert_eq!((&rig.stage().session, rig.get::<Past>().games.len()), (&before, 1));
}

#[test]
fn a_bookmark_keeps_the_opponent_and_a_stray_new_game_loses_nothing() {
    let mut rig = Rig::new();
    rig.keys("5");
    rig.ask(Request::Load(Ok(game(""))));
    rig.keys("P P N");
    assert_eq!((rig.stage().session.lineup, rig.get::<Past>().games.len()), (Lineup::default(), 2));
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
