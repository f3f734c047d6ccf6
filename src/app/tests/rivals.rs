//! Two people at one screen: their faces and names, a match, and a head start.

use super::rig::Rig;
use crate::{
    app::{model::*, sound::Sound, theme::Palette},
    play::{Lineup, MatchScore},
    rules::{Rules, Side},
    store::tests::MemoryStorage,
};

const X_WINS: &str = "a1 a2 b1 b2 c1";
const O_WINS: &str = "a1 a2 b1 b2 c3 c2";

/// Opens the set-up for two, and makes the guest an owl with this name.
fn set_up(storage: &MemoryStorage, name: &str) -> Rig {
    let mut rig = Rig::with_storage(storage);
    for label in ["Change game", "Two players", "Penguin. Change", "Owl", "Name"] {
        rig.press(label);
    }
    rig.send(ShareRequest::Pasted(name.into()));
    rig.settle();
    rig.press("Done");
    rig.press("Done");
    rig
}

fn finish(rig: &mut Rig, moves: &str) {
    rig.place(moves);
    rig.settle();
}

#[test]
fn a_match_has_a_finish_and_each_person_keeps_their_name_and_colour() {
    let storage = MemoryStorage::default();
    let mut rig = set_up(&storage, "{$x} <Mia>");
    rig.press("First to 3");
    rig.press("Start");
    let guests_colour = rig.get::<Palette>().side(Side::O);
    for (moves, guests_side, remark) in [
        (O_WINS, Side::O, "{$x} <Mia> wins!"),
        (O_WINS, Side::X, "Fox wins!"),
        (O_WINS, Side::O, "Match point!"),
    ] {
        assert_eq!(rig.get::<Palette>().side(guests_side), guests_colour);
        finish(&mut rig, moves);
        assert!(rig.shows(remark) && !rig.sounds.contains(&Sound::Fanfare), "{remark}");
        rig.press("Next game");
        rig = rig.reloaded(&storage);
    }
    finish(&mut rig, X_WINS);
    assert!(rig.shows("{$x} <Mia> wins the match!") && rig.shows("The final score is 3–1."));
    assert!(rig.sounds.contains(&Sound::Fanfare) && rig.score() == [1, 0, 3]);
    rig.press("New match");
    assert_eq!(rig.stage().saved_game().match_score(), Some(MatchScore([0, 0])));
}

#[test]
fn undo_after_the_end_cannot_win_a_game_of_a_match_twice() {
    let lineup = Lineup { match_score: Some(MatchScore([1, 0])), ..Lineup::TWO_PEOPLE };
    let mut rig = Rig::playing(Rules::VANISHING, lineup);
    finish(&mut rig, X_WINS);
    rig.keys("U U");
    finish(&mut rig, "c3 c1");
    assert!(rig.stage().result().is_some() && !rig.shows("the match"));
    assert_eq!(rig.stage().saved_game().match_score(), Some(MatchScore([2, 0])));
}

#[test]
fn each_friend_has_their_own_score_by_name() {
    let storage = MemoryStorage::default();
    let mut rig = set_up(&storage, "Mia");
    for (name, moves, score) in
        [("Mia", X_WINS, [1, 0, 0]), ("Tom", O_WINS, [0, 0, 1]), ("MIA", X_WINS, [2, 0, 0])]
    {
        rig.send(Dialog::Person(Who::Guest, None));
        rig.send(NameRequest::Give(name.into()));
        let setup = Setup::of(rig.stage().saved_game(), Default::default());
        rig.send(GameRequest::StartChosen(Setup { lineup: Lineup::TWO_PEOPLE, ..setup }));
        finish(&mut rig, moves);
        assert_eq!(rig.score(), score, "{name}");
    }
    rig.press("Games");
    rig.press("Your record");
    assert!(rig.shows("Tom: Won 0 · Drawn 0 · Lost 1") && rig.shows("A: Won 2 · Drawn 0 · Lost 0"));
}

#[test]
fn a_name_that_is_too_long_is_refused() {
    let mut rig = set_up(&MemoryStorage::default(), "Mia");
    rig.send(Dialog::Person(Who::Guest, None));
    rig.send(NameRequest::Give("Thirteen long".into()));
    rig.settle();
    assert!(rig.shows("A name can have up to 12 characters.") && rig.shows("Name: Mia"));
}

#[test]
fn a_head_start_stays_with_the_child_from_game_to_game() {
    let mut rig = set_up(&MemoryStorage::default(), "Mia");
    rig.press("Mia");
    rig.press("Start");
    for (childs_side, marks) in [(Side::O, [3, 4]), (Side::X, [4, 3])] {
        finish(&mut rig, "a1 b1 c1 b2 a2 a3 b3 c2");
        let position = *rig.game().position();
        assert_eq!(position.rules(), Rules::head_start_for(childs_side));
        assert_eq!([Side::X, Side::O].map(|side| position.cells_of(side).len()), marks);
        rig.keys("Home");
        finish(&mut rig, X_WINS);
        rig.press("Rematch");
    }
    assert_eq!(rig.score(), [1, 0, 1]);
}

#[test]
fn deleting_the_game_that_won_a_match_does_not_let_it_be_won_again() {
    let lineup = Lineup { match_score: Some(MatchScore([2, 0])), ..Lineup::TWO_PEOPLE };
    let mut rig = Rig::playing(Rules::VANISHING, lineup);
    finish(&mut rig, X_WINS);
    rig.send(SavesRequest::Delete(rig.stage().saved_game().id));
    rig.settle();
    assert_eq!(rig.stage().saved_game().match_score(), Some(MatchScore([0, 0])));
}

#[test]
fn a_match_counts_once_even_if_a_game_that_was_put_aside_finishes_it_again() {
    let lineup = Lineup { match_score: Some(MatchScore([2, 2])), ..Lineup::TWO_PEOPLE };
    let mut rig = Rig::playing(Rules::VANISHING, lineup);
    rig.place("a1 a2");
    let put_aside = rig.stage().saved_game().id;
    rig.send(GameRequest::New);
    finish(&mut rig, X_WINS);
    rig.send(NavigationRequest::OpenSaved(put_aside));
    finish(&mut rig, "b1 b2 c3 c2");
    let record = rig.get::<Saves>().friends()[0];
    assert_eq!([record.games.losses, record.matches.wins, record.matches.losses], [1, 1, 0]);
    rig.press("More");
    assert!(!rig.shows("Reset score"));
}

#[test]
fn the_rematch_of_a_game_from_a_link_has_faces() {
    let mut rig = Rig::new();
    rig.open("#a1a2b1b2");
    finish(&mut rig, "c1");
    rig.press("Rematch");
    finish(&mut rig, O_WINS);
    assert!(rig.shows("Fox wins!"));
}

#[test]
fn a_name_that_arrives_after_its_dialog_has_closed_changes_nothing() {
    let mut rig = Rig::new();
    rig.send(NameRequest::Give("Mia".into()));
    assert_eq!(rig.get::<Saves>().journey().draft, Default::default());
}
