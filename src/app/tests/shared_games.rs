//! Sharing a finished game against the computer, and what the friend who opens it sees.

use super::{coaching::solve, rig::Rig};
use crate::{
    ai::Opponent,
    app::{model::*, sound::Sound},
    play::Lineup,
    rules::{Rules, Side, tests::game},
    store::tests::MemoryStorage,
};

const RULE: &str = "you keep only your last three marks";

fn win_against_perfect() -> (Rig, String) {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Perfect));
    solve(&mut rig);
    rig.press("Share");
    let Some(PlatformCommand::Send(link)) = rig.commands.pop() else { panic!("nothing was sent") };
    (rig, format!("https://example.org/{}", link.query_and_fragment()))
}

#[test]
fn a_shared_win_states_the_rule_names_the_opponent_plays_back_and_scores_nothing() {
    let (sender, link) = win_against_perfect();
    let storage = MemoryStorage::default();
    let mut friend = Rig::with_storage(&storage);
    friend.send(ShareRequest::Load(link.parse()));
    let mut seen = vec![];
    while friend.game() != sender.game() {
        seen.push(friend.game().plies());
        friend.step();
        assert!(friend.shows("Your friend beat Perfect") && friend.shows(RULE));
    }
    seen.dedup();
    assert_eq!(seen, Vec::from_iter(0..sender.game().plies()));
    friend.settle();
    assert!(friend.sounds.contains(&Sound::Fanfare) && !friend.shows("Player 1"));

    let mut friend = Rig::with_storage(&storage);
    let saves = friend.get::<Saves>();
    assert!(
        saves.ladder().games() == 0
            && !saves.has_beaten_unaided(Opponent::Perfect, Rules::VANISHING)
    );
    assert!(friend.shows("Your friend beat Perfect") && friend.score() == [0; 3]);
    friend.press("Try it yourself");
    assert_eq!(
        (friend.game(), friend.stage().saved_game().lineup, friend.turn()),
        (game(""), Lineup::against(Opponent::Perfect), TurnState::Person(Side::X))
    );
}

#[test]
fn the_sender_who_opens_their_own_link_finds_their_own_game() {
    let (mut sender, link) = win_against_perfect();
    sender.keys("N");
    sender.open(&link);
    assert!(sender.shows("You beat Perfect!") && sender.score() == [1, 0, 0]);
}

#[test]
fn a_press_on_the_board_skips_the_playback_and_playing_on_makes_it_an_ordinary_game() {
    let mut rig = Rig::new();
    rig.send(ShareRequest::Load("a.org/?against=club&sender=o&helped=yes#a1a2b1b2a3c2".parse()));
    assert!(rig.stage().is_playing_back());
    rig.keys("5");
    assert!(rig.game().plies() == 6 && rig.shows("Your friend beat Club, with help"));
    rig.press("Watch it");
    rig.send(DemoRequest::PlayBack);
    rig.push_key("Escape");
    rig.step();
    assert!(!rig.stage().is_playing_back());
    rig.keys("U 9");
    assert!(rig.stage().saved_game().challenge.is_none() && rig.shows("Player 1"));
}

#[test]
fn a_link_that_names_no_possible_opponent_opens_as_an_older_link_does() {
    for query in [
        "",
        "?game=0123456789ab",
        "?against=<b>&sender=x",
        "?against=master&sender=x",
        "?against=club",
    ] {
        let mut rig = Rig::new();
        rig.open(&format!("a.org/{query}#a1a2b1b2c1"));
        assert!(rig.shows("X wins") && rig.shows(RULE) && !rig.shows("Your friend"), "{query}");
        rig.press("Try it yourself");
        assert_eq!(rig.stage().saved_game().lineup, Lineup::default());
    }
}

#[test]
fn a_playback_leaves_a_notice_to_be_read_and_ends_even_if_it_has_no_moves() {
    let mut rig = Rig::after_moves("b2");
    rig.send(ShareRequest::Load("a.org/?against=club&sender=x#a1a2b1b2c1".parse()));
    while rig.game().plies() < 2 {
        rig.step();
    }
    assert!(rig.shows("Your previous game is saved"));
    rig.open("a.org/?resigned=x#classic:");
    rig.press("Watch it");
    assert!(!rig.stage().is_playing_back());
}

#[test]
fn a_shared_game_with_a_fair_start_is_tried_from_the_same_opening() {
    use crate::{play::*, rules::tests::game};

    let won = Session::from_game(GameId::default(), game("a1 a2 b1 b2 c1"), Lineup::default());
    let link = Link::to(&Session { beginning: Beginning::Dealt, ..won });
    let mut rig = Rig::new();
    rig.open(&format!("example.org/{}", link.query_and_fragment()));
    rig.press("Try it yourself");
    let session = rig.stage().saved_game();
    assert_eq!((rig.game(), session.beginning), (game("a1 a2 b1 b2"), Beginning::Dealt));
}
