//! The ways in which live games go wrong.

use chrono::{TimeDelta, Utc};

use super::*;
use crate::rules::{GameResult, WonBy, tests::game};

const HOLD_SENT: [bool; 2] = [true, false];
const HOLD_HEARD: [bool; 2] = [false, true];

#[test]
fn a_board_that_fell_behind_in_a_tunnel_is_whole_after_it() {
    let mut venue = Venue::with(quick_heartbeat());
    let [mut x, mut o] = venue.game(TERMS, "b2 a1");
    o.proxy.weather().is_stalled = true;
    x.play("c3");
    x.sees(|state| !state.players.o.connected && state.record.plies() == 3);
    o.until(|o| !o.client.is_connected);
    o.proxy.weather().is_stalled = false;
    o.shows("b2 a1 c3");
    x.sees(|state| state.players.o.connected);
}

#[test]
fn a_move_that_never_arrived_stays_pending_and_is_sent_again() {
    let mut venue = Venue::with(quick_heartbeat());
    let [mut x, mut o] = venue.game(TERMS, "b2 a1");
    x.proxy.weather().is_stalled = true;
    x.play("c3");
    x.until(|x| !x.client.is_connected);
    assert!(x.client.pending_move().is_some() && x.client.game() == Some(game("b2 a1 c3")));
    x.proxy.weather().is_stalled = false;
    o.shows("b2 a1 c3");
    x.shows("b2 a1 c3");
}

#[test]
fn nobody_plays_on_alone_while_the_server_is_down_and_a_restart_loses_no_move() {
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "b2 a1");
    venue.stop();
    x.until(|x| !x.client.is_connected);
    x.play("c3");
    assert!(x.client.play(cell("a3")).is_none());
    venue.start();
    o.play("a3");
    x.shows("b2 a1 c3 a3");
}

#[test]
fn a_move_whose_answer_was_lost_is_taken_once_by_the_player_and_by_a_new_watcher() {
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "b2 a1");
    x.proxy.weather().holds = HOLD_HEARD;
    x.play("c3");
    let mut watcher = venue.enter(1, 3, None);
    o.play("a3");
    o.shows("b2 a1 c3 a3");
    x.proxy.cut();
    x.play("a2");
    for player in [&mut x, &mut o, &mut watcher] {
        player.shows("b2 a1 c3 a3 a2");
        assert_eq!(player.refusals, []);
    }
    assert_eq!((watcher.state().you, watcher.client.may_move()), (None, false));
}

#[test]
fn a_stale_tab_of_a_seat_is_corrected_and_closing_it_leaves_the_seat_connected() {
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "b2 a1");
    let mut stale = venue.enter(1, 1, None);
    stale.shows("b2 a1");
    stale.proxy.weather().holds = HOLD_HEARD;
    x.play("c3");
    o.play("a3");
    o.shows("b2 a1 c3 a3");
    stale.play("b1");
    stale.proxy.weather().holds = [false; 2];
    stale.until(|stale| stale.refusals.contains(&Refusal::Stale));
    stale.shows("b2 a1 c3 a3");
    drop(stale);
    x.play("a2");
    o.shows("b2 a1 c3 a3 a2");
    assert!(o.state().players.x.connected);
}

#[test]
fn a_clock_shows_no_time_after_a_sleep_that_used_it_all() {
    let mut venue = Venue::new();
    let [x, _o] = venue.game(Terms { clock: Some(TimeControl::Quick), ..TERMS }, "b2 a1");
    x.proxy.weather().is_stalled = true;
    let on_waking = Utc::now() + TimeDelta::minutes(2);
    let left =
        [Side::X, Side::O].map(|side| x.client.time_left(side, on_waking).unwrap().as_secs());
    assert_eq!(left, [0, 60]);
}

#[test]
fn a_clock_is_put_right_after_a_stall_that_the_socket_survived() {
    let mut venue = Venue::with(Limits { heartbeat: Duration::from_secs(2), ..Limits::default() });
    let [mut x, mut o] = venue.game(Terms { clock: Some(TimeControl::Quick), ..TERMS }, "b2");
    x.proxy.weather().holds = HOLD_HEARD;
    o.play("a1");
    o.shows("b2 a1");
    std::thread::sleep(Duration::from_millis(3500));
    x.proxy.weather().holds = [false; 2];
    x.sees(|state| state.players.x.left_ms < Some(57_000));
}

#[test]
fn a_pending_move_outlasts_a_hello_that_is_turned_away() {
    let mut venue = Venue::new();
    let [mut x, _o] = venue.game(TERMS, "");
    x.client.take_in(Event::Dropped);
    x.client.play(cell("b2")).unwrap();
    x.client.take_in(Event::Heard(Refusal::TooManyConnections.to_message(), Utc::now()));
    assert_eq!(x.client.greeting().len(), 2);
}

#[test]
fn coming_back_to_an_empty_room_does_not_restart_the_wait_for_a_friend() {
    let mut venue = Venue::new();
    let [mut x, o] = venue.game(TERMS, "b2");
    drop(o);
    x.sees(|state| !state.players.o.connected);
    drop(x);
    std::thread::sleep(Duration::from_millis(300));
    let mut x = venue.enter(1, 1, None);
    x.sees(|_| true);
    assert!(x.state().players.o.claim_in_ms <= Some(59_700));
}

#[test]
fn the_server_ends_a_game_on_time_with_nobody_asking() {
    let mut venue = Venue::new();
    let [mut x, _o] = venue.game(Terms { clock: Some(TimeControl::Quick), ..TERMS }, "b2 a1");
    venue.stop();
    let file = rusqlite::Connection::open(venue.folder.path().join("data/rooms.sqlite")).unwrap();
    file.execute("UPDATE rooms SET room = json_set(room, '$.clocks.left_ms.x', 1)", []).unwrap();
    drop(file);
    venue.start();
    x.sees(|state| state.result == Some(GameResult::Won { winner: Side::O, by: WonBy::Time }));
}

#[test]
fn a_takeback_that_is_accepted_as_it_is_withdrawn_leaves_one_player_to_move() {
    for (is_accepted_first, record) in [(true, "b2 a1"), (false, "b2 a1 c3")] {
        let mut venue = Venue::new();
        let [mut x, mut o] = venue.game(TERMS, "b2 a1 c3");
        let offer = x.offer(OfferKind::Takeback);
        o.sees(|state| state.offer.is_some());
        let mut sayings =
            [(&mut x, ToServer::Decline { offer }), (&mut o, ToServer::Accept { offer })];
        sayings.rotate_left(is_accepted_first.into());
        let [(first, early), (second, late)] = sayings;
        second.proxy.weather().holds = HOLD_SENT;
        second.connection.send(late);
        first.say_until(early, |state| state.offer.is_none());
        second.proxy.weather().holds = [false; 2];
        second.until(|second| second.refusals == [Refusal::Stale]);
        [&mut x, &mut o].into_iter().for_each(|player| player.shows(record));
        assert_eq!(
            [x.client.may_move(), o.client.may_move()],
            [is_accepted_first, !is_accepted_first]
        );
    }
}

#[test]
fn a_takeback_that_crosses_a_move_lapses() {
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "b2 a1 c3");
    x.proxy.weather().holds = HOLD_SENT;
    x.connection.send(ToServer::Offer { at: x.state().moment(), kind: OfferKind::Takeback });
    o.play("a3");
    o.shows("b2 a1 c3 a3");
    x.proxy.weather().holds = [false; 2];
    x.until(|x| x.refusals == [Refusal::Stale]);
    assert!(x.client.may_move() && x.state().offer.is_none());

    o.proxy.weather().holds = HOLD_SENT;
    x.play("a2");
    o.play("c2");
    x.shows("b2 a1 c3 a3 a2");
    x.offer(OfferKind::Takeback);
    o.proxy.weather().holds = [false; 2];
    x.shows("b2 a1 c3 a3 a2 c2");
    assert!(x.client.may_move() && x.state().offer.is_none());
}

#[test]
fn a_rematch_swaps_sides_across_a_reconnect_and_a_restart() {
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "a1 a2 b1 b2 c1");
    let offer = x.offer(OfferKind::Rematch);
    venue.stop();
    x.proxy.weather().holds = HOLD_HEARD;
    venue.start();
    o.proxy.weather().delay = Duration::from_millis(30);
    o.say_until(ToServer::Accept { offer }, |state| state.game == 2);
    x.proxy.cut();
    x.sees(|state| state.game == 2);
    assert_eq!([x.state().you, o.state().you], [Some(Side::O), Some(Side::X)]);
    assert_eq!((x.state().players.o.wins, x.state().players.x.wins), (1, 0));
}

#[test]
fn a_friend_who_has_silently_gone_can_be_claimed_against() {
    let mut venue =
        Venue::with(Limits { absence: Duration::from_millis(300), ..quick_heartbeat() });
    let [mut x, mut o] = venue.game(TERMS, "b2");
    o.proxy.weather().is_stalled = true;
    o.until(|o| !o.client.is_connected);
    while x.state().result.is_none() {
        x.sees(|state| state.players.o.claim_in_ms.is_some() || state.result.is_some());
        std::thread::sleep(x.client.claim_in(Utc::now()).unwrap_or_default());
        let refusals = x.refusals.len();
        x.connection.send(ToServer::Claim { game: 1 });
        x.until(|x| {
            x.state().result.is_some() || x.refusals.len() > refusals || !x.client.is_connected
        });
    }
    o.proxy.weather().is_stalled = false;
    o.sees(|state| state.result == Some(GameResult::Won { winner: Side::X, by: WonBy::Absence }));
}

#[test]
fn a_proxy_that_drops_idle_sockets_finds_none_idle() {
    let mut venue = Venue::with(Limits { heartbeat: Duration::from_secs(2), ..Limits::default() });
    let [mut x, mut o] = venue.game(TERMS, "");
    x.proxy.cut();
    x.until(|x| !x.client.is_connected);
    venue.stop();
    x.proxy.weather().idle_limit = Some(Duration::from_secs(6));
    venue.start();
    x.sees(|state| state.players.o.connected);
    let drops = x.drops;
    std::thread::sleep(Duration::from_secs(8));
    x.play("b2");
    x.shows("b2");
    o.shows("b2");
    assert_eq!(x.drops, drops);
}

#[test]
fn with_a_full_disk_moves_are_refused_and_nobody_sees_them() {
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "b2 a1");
    venue.tamper("PRAGMA query_only = ON");
    x.play("c3");
    x.until(|x| x.refusals == [Refusal::CannotStore]);
    x.shows("b2 a1");
    assert!(bad_input::get(&venue, "/health").starts_with("HTTP/1.1 503"));
    venue.tamper("PRAGMA query_only = OFF");
    x.play("c1");
    o.sees(|state| state.record.plies() == 3);
    o.shows("b2 a1 c1");
}

#[test]
fn an_invitation_outlives_its_connection_and_then_expires() {
    let mut venue = Venue::new();
    venue.enter(1, 1, Some(Terms { fair: true, ..TERMS })).sees(|state| state.record.plies() == 4);
    venue.enter(1, 2, None).sees(|state| !state.players.x.connected && !state.is_full());

    venue.stop();
    venue.limits.room_life = Duration::from_millis(200);
    venue.start();
    let mut friend = venue.enter(1, 2, None);
    friend.sees(|_| true);
    friend.connection.send(ToServer::Join);
    friend.until(|friend| friend.client.failure == Some(Refusal::NoSuchRoom));
    venue.stop();
    venue.start();
    let mut late = venue.enter(1, 3, None);
    late.until(|late| late.client.failure == Some(Refusal::NoSuchRoom));
    venue.stop();
    assert_eq!(crate::server::Database::open(&venue.config().data).unwrap().count().unwrap(), 0);
}
