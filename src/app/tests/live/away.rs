//! Live games in which a player is on another screen, is cut off, or has left.

use super::*;
use crate::rules::GameResult;

const TIMED: Terms = Terms { clock: Some(TimeControl::Calm), ..TERMS };

fn saved_results(storage: &MemoryStorage) -> Vec<Option<GameResult>> {
    storage.as_seen_by_new_window().games().map(|session| session.result).collect()
}

fn leave(rig: &mut Rig) {
    rig.press_in_more("Leave");
    rig.press_in_dialog("Leave");
}

#[test]
fn every_other_screen_shows_the_players_move_clock_and_offers_and_leads_back() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TIMED);
    play(&mut rigs, "b2 a1 c3");
    let [x, o] = &mut rigs;
    x.press("Games");
    assert!(!x.shows("Return") && x.shows("Your friend's move"));
    o.place("a3");
    wait_for_text(x, "Live game: Your move.");
    assert!(x.shows(" left."));
    for tab in ["Puzzles", "Journey", "Games"] {
        x.press(tab);
        x.press("Return");
        assert!(x.stage().live_game().is_some() && !x.shows("Return"), "{tab}");
    }
    x.press("Puzzles");
    wait_for_text(o, "Your friend's move");
    o.press("Offer draw");
    wait_for_text(x, "Your friend offers a draw. Live game: Your move.");
    o.send(LiveRequest::SendToServer(ToServer::Resign { game: 1 }));
    wait_for_text(x, "Live game: You beat your friend!");
    wait_for_text(o, "O resigned.");
    o.press("Rematch");
    wait_for_text(x, "Your friend wants a rematch.");
    x.press("Not now");
    assert!(!x.shows("Return"));
    x.press("Play");
    assert!(x.shows("Accept rematch"));
}

#[test]
fn a_window_that_starts_while_its_players_clock_runs_says_so() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let (mut rigs, _) = start_live_game(&server.proxy(), &storage, TIMED);
    play(&mut rigs, "b2 a1 c3");
    let [x, mut o] = rigs;
    drop(x);
    let mut x = Rig::with_storage(&storage);
    o.place("a3");
    wait_for_text(&mut x, "Live game: Your move.");
    x.press("Return");
    wait_for_text(&mut x, "Your move, as X");
}

#[test]
fn a_reminder_with_two_buttons_takes_one_row_on_a_phone_held_sideways() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TIMED);
    play(&mut rigs, "a1 a2 b1 b2 c1");
    let [x, mut o] = rigs;
    let mut x = x.resized(bevy_egui::egui::vec2(568.0, 320.0));
    x.press("Puzzles");
    wait_for_text(&mut o, "Your friend beat you");
    o.press("Rematch");
    wait_for_text(&mut x, "Your friend wants a rematch.");
    x.settle();
    assert_eq!(x.button_rect("Return").top(), x.button_rect("Not now").top());
}

#[test]
fn without_a_server_the_clocks_are_unknown_and_a_resignation_is_sent_later() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let (mut rigs, _) = start_live_game(&server.proxy(), &storage, TIMED);
    play(&mut rigs, "b2 a1");
    let [x, o] = &mut rigs;
    server.stop();
    wait_for_text(x, "X -:--, O -:--");
    x.press("Resign");
    x.press_in_dialog("Resign");
    assert!(x.shows("That has not arrived yet"));
    server.start();
    wait_for_text(o, "X resigned.");
}

#[test]
fn a_pending_move_survives_a_reload_and_leaving() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let ([mut x, mut o], link) = start_live_game(&server.proxy(), &storage, TERMS);
    server.stop();
    x.place("b2");
    drop(x);
    x = Rig::with_storage(&storage);
    paste(&mut x, &link);
    server.start();
    wait_until(&mut o, "b2", |rig| rig.game() == game("b2"));
    o.place("a1");
    wait_until(&mut x, "a1", |rig| rig.game() == game("b2 a1"));

    server.stop();
    x.place("c3");
    x.settle();
    x.press_in_more("Leave");
    assert!(x.shows("your friend can take the win") && x.shows("Anything unsent"));
    x.press_in_dialog("Leave");
    server.start();
    wait_until(&mut o, "c3", |rig| rig.game() == game("b2 a1 c3"));
}

#[test]
fn a_winning_move_that_is_pending_claims_nothing_and_may_come_too_late() {
    let mut server = TestServer::new();
    let proxy = server.proxy();
    let (mut rigs, _) =
        start_live_game_through([&proxy, &server.proxy()], &MemoryStorage::default(), TERMS);
    play(&mut rigs, "a1 a2 b1 b2");
    let [x, o] = &mut rigs;
    proxy.faults().holds_to_server = true;
    x.place("c1");
    x.settle();
    assert!(x.game().is_over() && !x.shows("wins") && x.stage().outcome().is_none());
    o.send(LiveRequest::SendToServer(ToServer::Resign { game: 1 }));
    wait_for_text(o, "O resigned.");
    proxy.cut();
    wait_for_text(x, "Your move, c1, reached the server too late.");
    assert!(x.shows("O resigned.") && x.game() == game("a1 a2 b1 b2"));
}

#[test]
fn the_win_is_claimed_from_a_friend_who_left_and_their_device_saves_the_loss() {
    let (mut server, storage) = (TestServer::with_instant_claims(), MemoryStorage::default());
    let (mut rigs, _) = start_live_game(&server.proxy(), &storage, TIMED);
    play(&mut rigs, "b2 a1");
    let [mut x, mut o] = rigs;
    x.press("Offer draw");
    wait_for_text(&mut o, "Your friend offers a draw");
    x.press_in_more("Leave");
    assert!(x.shows("The clocks keep running"));
    drop(x);
    wait_for_text(&mut o, "Take the win");
    assert!(o.shows("Accept draw"));
    o.press("Take the win");
    wait_for_text(&mut o, "X left the game.");

    let mut x = Rig::with_storage(&storage);
    wait_for_text(&mut x, "Live game: Your friend beat you");
    assert_eq!(saved_results(&storage), [o.stage().result()]);
    x.press("Games");
    assert!(!x.shows("Back to game"));
}

#[test]
fn a_game_that_never_began_is_called_off_and_saved_by_nobody() {
    let (mut server, storage) = (TestServer::with_instant_claims(), MemoryStorage::default());
    let ([mut x, mut o], _) = start_live_game(&server.proxy(), &storage, TERMS);
    leave(&mut x);
    x.press("Games");
    wait_for_text(&mut o, "Your friend has gone");
    o.press("Call off");
    wait_for_text(&mut o, "The game was called off");
    wait_for_text(&mut x, "Live game: The game was called off");
    assert!(saved_results(&storage).is_empty() && o.get::<Saves>().games().count() == 0);
    assert!(o.stage().outcome().is_none() && !o.shows("0 – 1") && !o.shows("1 – 0"));
}

#[test]
fn games_tells_an_invitation_from_a_running_game_and_can_cancel_it() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let ([mut x, _o], _) = start_live_game(&server.proxy(), &storage, TERMS);
    x.send(LiveRequest::Invite(TERMS));
    assert!(x.interface().alerts.is_empty() && x.interface().notice.is_some());
    let link = invitation_link(&mut x);
    x.press("Done");
    x.press_in_more("Leave");
    x.press("Games");
    wait_until(&mut x, "both rooms", |rig| rig.shows("Invitation") && rig.shows("Your move"));
    x.press("Cancel invitation");
    wait_until(&mut x, "one room", |rig| !rig.shows("Cancel invitation"));
    assert!(x.shows("Live game"));
    paste(&mut x, &link);
    wait_for_text(&mut x, "No game has that code");

    x.send(LiveRequest::Invite(TERMS));
    invitation_link(&mut x);
    x.press("Done");
    x.press("Cancel invitation");
    wait_until(&mut x, "the local game", |rig| rig.stage().local_game().is_some());
    assert_eq!(x.get::<Saves>().rooms().unfinished(chrono::Utc::now().date_naive()).count(), 1);
}

#[test]
fn a_low_clock_gives_one_warning() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TIMED);
    play(&mut rigs, "b2 a1");
    server.restart_with_time_of_x(LOW_TIME);
    let [x, o] = &mut rigs;
    wait_until(x, "the warning", |rig| rig.sounds.contains(&Sound::LowTime));
    x.step_after(1.0);
    o.settle();
    assert_eq!(x.sounds.iter().filter(|&&sound| sound == Sound::LowTime).count(), 1);
    assert!(!o.sounds.contains(&Sound::LowTime));
}
