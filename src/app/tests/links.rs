//! Opening links and records, and playing a game by link.

use bevy_egui::egui::vec2;

use super::rig::Rig;
use crate::{
    app::{model::*, sound::Sound},
    play::{Lineup, Link},
    rules::{Rules, Side, tests::game},
};

/// Presses the button, reports that the link was sent, and returns a message that contains the
/// link.
fn send(rig: &mut Rig, label: &str) -> String {
    rig.press(label);
    let Some(PlatformCommand::Send(link)) = rig.commands.pop() else { panic!("nothing was sent") };
    rig.send(ShareRequest::Sent);
    rig.settle();
    format!("Your turn! https://example.org/{}", link.query_and_fragment())
}

#[test]
fn a_whole_game_goes_back_and_forth_on_small_phones() {
    let mut players = [Rig::new(), Rig::new()];
    for rig in &mut players {
        rig.size = vec2(320.0, 568.0);
        rig.settle();
    }
    for label in ["You", "A friend", "Next", "By link", "Start"] {
        players[0].press(label);
    }
    for (ply, name) in ["a1", "a2", "b1", "b2", "c1"].into_iter().enumerate() {
        let mover = &mut players[ply % 2];
        mover.place(name);
        mover.settle();
        let link = send(mover, "Send your move");
        assert!(
            ply == 4 || (mover.shows("Your friend's move") && mover.turn() == TurnState::Friend)
        );

        let receiver = &mut players[1 - ply % 2];
        receiver.open(&link);
        let news = format!("You are {}. Your friend played {name}.", !Side::after(ply));
        assert!(receiver.shows(if ply == 4 { "Your friend beat you" } else { &news }), "{ply}");
    }
    assert!(players[1].sounds.contains(&Sound::Defeat));
    assert_eq!(players.each_ref().map(Rig::score), [[1, 0, 0], [0, 0, 1]]);
    for rig in &mut players {
        rig.press("Games");
        assert!(rig.shows("One game"));
    }
}

#[test]
fn the_games_tab_says_whose_turn_it_is() {
    let mut rig = Rig::new();
    rig.open("example.org/?game=0123456789ab&you=o#b2");
    rig.press("Games");
    rig.press("Your move · Friend v You");
    rig.place("a1");
    rig.press("Games");
    rig.press("Send your move · ");
    send(&mut rig, "Send your move");
    rig.press("Games");
    rig.press("Your friend's move · ");
    assert_eq!(rig.turn(), TurnState::Friend);
}

#[test]
fn with_a_friend_there_is_no_help_and_only_an_unsent_move_can_be_taken_back() {
    let mut rig = Rig::new();
    rig.keys("H");
    rig.open("example.org/?game=0123456789ab&you=o#b2");
    rig.keys("U P");
    assert!(
        rig.game() == game("b2") && !rig.get::<Coach>().gives_hints() && rig.shows("Help is off")
    );
    rig.keys("1 3 U U 9");
    assert_eq!(rig.game(), game("b2 c3"));
    send(&mut rig, "Send your move");
    rig.keys("U");
    rig.send(HistoryRequest::Jump(1));
    rig.keys("1");
    rig.send(HistoryRequest::PlayOn);
    rig.press("Back to game");
    assert_eq!((rig.game(), rig.stage().saved_game().helped), (game("b2 c3"), false));
}

#[test]
fn an_invitation_is_answered_and_a_resignation_is_asked_about_sent_and_scored() {
    let mut host = Rig::playing(Rules::VANISHING, Lineup::with_friend(Side::O));
    host.settle();
    let mut guest = Rig::new();
    guest.open(&send(&mut host, "Send invitation"));
    assert!(guest.shows("You are X, and move first"));
    guest.keys("5");
    host.open(&send(&mut guest, "Send your move"));

    host.press_in_more("Resign");
    host.press("Play on");
    assert_eq!(host.turn(), TurnState::Person(Side::O));
    host.send(GameRequest::Resign);
    host.keys("1");
    assert_eq!((host.turn(), host.game()), (TurnState::Over, game("b2")));
    guest.open(&send(&mut host, "Send the result"));
    assert!(guest.shows("You beat your friend") && guest.shows("O resigned."));
    assert_eq!([host.score(), guest.score()], [[0, 0, 1], [1, 0, 0]]);
}

#[test]
fn a_record_opens_for_two_people_and_clears_the_error_from_an_earlier_bad_one() {
    let mut rig = Rig::new();
    rig.keys("5");
    let before = rig.stage().saved_game().clone();
    rig.open("#b2b2");
    assert!(
        rig.stage().saved_game() == &before
            && rig.shows("O's move 1, b2: that cell holds X's mark")
    );
    rig.open("b2 ход");
    assert!(
        rig.interface().alerts.len() == 1 && rig.shows("O's move 1, [U+0445…]: that is not a cell")
    );

    rig.open("a1 a2 b1 b2");
    assert!(rig.interface().alerts.is_empty() && rig.shows("Your previous game is saved"));
    rig.place("c1");
    assert_eq!((rig.stage().saved_game().lineup, rig.score()), (Lineup::TWO_PEOPLE, [0, 0, 0]));
    rig.press_in_more("Share");
    assert!(rig.commands.contains(&PlatformCommand::Copy(Link::to(rig.stage().saved_game()))));
    rig.press("Games");
    rig.press("Unfinished");
    assert_eq!(rig.stage().saved_game(), &before);
}

#[test]
fn a_bookmark_and_an_older_address_are_your_own_game_unless_you_say_otherwise() {
    let mut rig = Rig::new();
    rig.keys("5");
    let own = rig.stage().saved_game().clone();
    for address in ["https://example.org/#vanishing:", "https://example.org/#vanishing:b2"] {
        rig.open(address);
        assert_eq!(rig.stage().saved_game(), &own);
    }
    rig.press("Open as new");
    assert_eq!((rig.game(), rig.stage().saved_game().lineup), (game("b2"), Lineup::TWO_PEOPLE));
}
