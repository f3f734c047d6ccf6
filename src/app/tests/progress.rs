//! The record, the link that carries it to another device, and the offer to install the page.

use super::{endings::play_both_sides, rig::Rig};
use crate::{
    ai::Opponent,
    app::model::*,
    play::{Lineup, Seat},
    rules::{Rules, Side},
    store::tests::MemoryStorage,
};

const SAMPLE: &str = include_str!("../../../tests/saves/progress-link-1.txt");
const WIN: &str = "a1 a2 b1 b2 c1";
const LOSS: &str = "a1 a2 b1 b2 a3 c2";

fn finish(rig: &mut Rig, moves: &str) {
    play_both_sides(rig, moves);
    rig.settle();
}

fn paste(rig: &mut Rig, text: &str) {
    rig.send(ShareRequest::Pasted(text.into()));
    rig.settle();
}

#[test]
fn a_link_says_what_it_holds_and_is_merged_only_when_the_player_agrees() {
    let mut rig = Rig::new();
    finish(&mut rig, WIN);
    paste(&mut rig, SAMPLE);
    assert!(rig.shows("Best run: 23") && rig.shows("Games against the computer: 600"));
    rig.press("Cancel");
    assert_eq!(rig.get::<Saves>().journey().stars.total(), 0);

    paste(&mut rig, SAMPLE);
    rig.press("Add it here");
    assert!(rig.shows("Imported:") && rig.get::<Saves>().games().count() == 1);
    paste(&mut rig, SAMPLE);
    assert!(rig.shows("already have all of that") && !rig.shows("Add it here"));
    for label in ["Done", "OK", "Games", "Your record"] {
        rig.press(label);
    }
    assert!(rig.shows("Best run: 23") && rig.shows("Club: Won 25 · Drawn 0 · Lost 50"));
    rig.keys("Escape");
    assert_eq!(**rig.get::<bevy::prelude::State<Screen>>(), Screen::Games);

    paste(&mut rig, &SAMPLE[..200]);
    assert!(rig.shows("cut short or damaged"));
}

#[test]
fn sending_the_progress_does_not_count_as_sending_a_move() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::with_friend(Side::X));
    rig.place("b2");
    rig.send(ProgressRequest::Show);
    rig.settle();
    rig.press("Send the link");
    assert!(
        matches!(rig.commands.last(), Some(PlatformCommand::SendProgress(link)) if link.contains("#progress="))
    );
    rig.send(ShareRequest::Copied);
    rig.settle();
    assert!(rig.shows("Open it on your other device") && rig.stage().saved_game().needs_sending());
}

#[test]
fn an_installed_app_takes_the_progress_at_its_first_launch_and_is_silent_at_the_next() {
    let storage = MemoryStorage::default();
    for is_first in [true, false] {
        let mut rig = Rig::with_storage(&storage);
        rig.send(ProgressRequest::OpenInstalledApp(SAMPLE.into()));
        rig.settle();
        assert_eq!(
            (rig.shows("Imported:"), rig.get::<Saves>().progress().best_run),
            (is_first, 23)
        );
        assert_eq!(rig.interface().dialog, None);
    }
}

fn in_browser(storage: &MemoryStorage, installing: Installing) -> Rig {
    let mut rig = Rig::with_storage(storage);
    rig.app.world_mut().resource_mut::<Preferences>().system.installing = installing;
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::default()));
    rig
}

#[test]
fn installing_is_offered_once_after_a_first_win_and_never_during_a_game() {
    let storage = MemoryStorage::default();
    let mut rig = in_browser(&storage, Installing::ByPrompt);
    for (moves, is_offered) in [(LOSS, false), (WIN, true), ("a1 a2", false), (LOSS, true)] {
        rig.send(GameRequest::Start(Rules::VANISHING, Lineup::default()));
        finish(&mut rig, moves);
        assert_eq!(
            rig.buttons().any(|node| node.label() == Some("Install")),
            is_offered,
            "{moves}"
        );
    }
    rig.press("Install");
    assert_eq!(rig.commands.last(), Some(&PlatformCommand::Install));

    let mut rig = in_browser(&storage, Installing::ByShareSheet);
    finish(&mut rig, WIN);
    assert!(!rig.shows("Install"));
    rig.keys("S");
    rig.scroll_to("Install Fleeting");
    rig.press("Install Fleeting");
    assert!(rig.shows("Tap Share") && rig.shows("Add to Home Screen"));
}

#[test]
fn a_newcomer_meets_gentle_and_moves_first_until_they_have_won() {
    let mut rig = Rig::new();
    for (moves, next_side) in [(LOSS, Side::X), (LOSS, Side::X), (WIN, Side::O)] {
        assert_eq!(rig.stage().saved_game().lineup.rival(), Some(Seat::Computer(Opponent::Gentle)));
        finish(&mut rig, moves);
        rig.press("Rematch");
        assert_eq!(rig.stage().saved_game().lineup.first_plays, next_side);
    }
}

#[test]
fn the_shortcut_of_the_installed_app_opens_todays_board() {
    let mut rig = Rig::new();
    paste(&mut rig, "/#today");
    assert_eq!(rig.stage().level().and_then(LevelTry::date), Some(rig.get::<Today>().date));
}

#[test]
fn an_installed_app_that_has_been_played_asks_before_it_takes_a_link() {
    let mut rig = Rig::new();
    finish(&mut rig, WIN);
    rig.send(ProgressRequest::OpenInstalledApp(SAMPLE.into()));
    rig.settle();
    assert!(rig.shows("Add it here") && rig.get::<Saves>().progress().best_run == 0);
}
