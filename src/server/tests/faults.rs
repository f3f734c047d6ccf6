//! Tests of live games through network faults, restarts and a failing disk.

use chrono::{TimeDelta, Utc};

use super::*;
use crate::rules::{GameResult, WonBy, tests::game};

#[test]
fn a_board_that_fell_behind_during_a_stall_catches_up() {
    let mut server = TestServer::with(quick_heartbeat());
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    o.proxy.faults().is_stalled = true;
    x.play("c3");
    x.wait_for_state(|state| !state.players.o.connected && state.record.plies() == 3);
    o.wait_until(|o| !o.client.is_connected);
    o.proxy.faults().is_stalled = false;
    o.wait_for_record("b2 a1 c3");
    x.wait_for_state(|state| state.players.o.connected);
}

#[test]
fn a_move_that_never_arrived_stays_pending_and_is_sent_again() {
    let mut server = TestServer::with(quick_heartbeat());
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    x.proxy.faults().is_stalled = true;
    x.play("c3");
    x.wait_until(|x| !x.client.is_connected);
    assert!(x.client.pending_move().is_some() && x.client.game() == Some(game("b2 a1 c3")));
    x.proxy.faults().is_stalled = false;
    o.wait_for_record("b2 a1 c3");
    x.wait_for_record("b2 a1 c3");
}

#[test]
fn only_one_move_is_pending_while_the_server_is_down_and_a_restart_loses_no_move() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    server.stop();
    x.wait_until(|x| !x.client.is_connected);
    x.play("c3");
    assert!(x.client.play(cell("a3")).is_none());
    server.start();
    o.play("a3");
    x.wait_for_record("b2 a1 c3 a3");
}

#[test]
fn a_move_whose_answer_was_lost_is_seen_once_by_the_player_and_by_a_new_watcher() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    x.proxy.faults().holds_to_client = true;
    x.play("c3");
    let mut watcher = server.connect(1, 3, None);
    o.play("a3");
    o.wait_for_record("b2 a1 c3 a3");
    x.proxy.cut();
    x.play("a2");
    for player in [&mut x, &mut o, &mut watcher] {
        player.wait_for_record("b2 a1 c3 a3 a2");
        assert_eq!(player.refusals, []);
    }
    assert_eq!((watcher.state().you, watcher.client.may_move()), (None, false));
}

#[test]
fn a_stale_tab_of_a_seat_is_corrected_and_closing_it_leaves_the_seat_connected() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    let mut stale = server.connect(1, 1, None);
    stale.wait_for_record("b2 a1");
    stale.proxy.faults().holds_to_client = true;
    x.play("c3");
    o.play("a3");
    o.wait_for_record("b2 a1 c3 a3");
    stale.play("b1");
    stale.proxy.faults().holds_to_client = false;
    stale.wait_until(|stale| stale.refusals.contains(&Refusal::Stale));
    stale.wait_for_record("b2 a1 c3 a3");
    drop(stale);
    x.play("a2");
    o.wait_for_record("b2 a1 c3 a3 a2");
    assert!(o.state().players.x.connected);
}

#[test]
fn a_clock_shows_no_time_after_a_sleep_that_used_it_all() {
    let mut server = TestServer::new();
    let [x, _o] = server.start_game(Terms { clock: Some(TimeControl::Quick), ..TERMS }, "b2 a1");
    x.proxy.faults().is_stalled = true;
    let on_waking = Utc::now() + TimeDelta::minutes(2);
    let left =
        [Side::X, Side::O].map(|side| x.client.time_left(side, on_waking).unwrap().as_secs());
    assert_eq!(left, [0, 60]);
}

#[test]
fn a_clock_is_corrected_after_a_stall_that_the_socket_survived() {
    let mut server =
        TestServer::with(Limits { heartbeat: Duration::from_secs(2), ..Limits::default() });
    let [mut x, mut o] =
        server.start_game(Terms { clock: Some(TimeControl::Quick), ..TERMS }, "b2");
    x.proxy.faults().holds_to_client = true;
    o.play("a1");
    o.wait_for_record("b2 a1");
    std::thread::sleep(Duration::from_millis(3500));
    x.proxy.faults().holds_to_client = false;
    x.wait_for_state(|state| state.players.x.left_ms < Some(57_000));
}

#[test]
fn a_resignation_made_while_the_server_is_down_arrives_when_it_is_back() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    server.stop();
    x.wait_until(|x| !x.client.is_connected);
    x.send(ToServer::Resign { game: 1 });
    server.start();
    o.wait_for_state(|state| state.result == Some(GameResult::resignation_of(Side::X)));
}

#[test]
fn a_passive_connection_has_the_seat_but_does_not_stop_the_wait_for_a_claim() {
    let mut server = TestServer::new();
    let [x, mut o] = server.start_game(TERMS, "b2 a1");
    drop(x);
    o.wait_for_state(|state| !state.players.x.connected);
    let mut passive = server.connect_passively(1);
    passive.play("c3");
    o.wait_for_record("b2 a1 c3");
    assert!(o.state().players.x.claim_in_ms.is_some() && o.state().watchers == 0);
}

#[test]
fn passive_connections_never_push_out_the_one_in_play() {
    let mut server = TestServer::new();
    let [mut x, _o] = server.start_game(TERMS, "b2 a1");
    let _tabs = [(); 5].map(|()| server.connect_passively(1));
    x.play("c3");
    x.wait_for_record("b2 a1 c3");
    assert_eq!(x.refusals, []);
}

#[test]
fn a_cancelled_invitation_is_gone_for_everyone_even_after_a_restart() {
    let mut server = TestServer::new();
    let mut inviter = server.connect(1, 1, Some(TERMS));
    inviter.wait_until_connected();
    let mut friend = server.connect(1, 2, None);
    friend.wait_until_connected();
    inviter.send(ToServer::CallOff { game: 1 });
    friend.wait_until(|friend| friend.refusals == [Refusal::NoSuchRoom]);
    server.stop();
    server.start();
    server.connect(1, 3, None).wait_until(|late| late.refusals == [Refusal::NoSuchRoom]);
}

#[test]
fn a_client_says_why_it_could_not_connect() {
    let server = TestServer::new();
    let address = server.address();
    let fault_at = |text: String| {
        let invitation = Invitation { server: text.parse().unwrap(), room: RoomCode(1) };
        let (report, events) = channel();
        let client = Client::new(invitation, Secret(1), None);
        let _connection = Connection::open(&client, move |event| drop(report.send(event)));
        events.recv_timeout(HANG_TIMEOUT).unwrap()
    };
    assert_eq!(fault_at(format!("http://{address}/elsewhere/")), Event::GaveUp(Fault::NotAServer));
    assert_eq!(fault_at(format!("https://{address}/")), Event::Dropped(Fault::Insecure));
    // The port is bound, so that no other test can take it, but nothing listens on it.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let closed_address = closed.local_addr().unwrap();
    assert_eq!(fault_at(closed_address.to_string()), Event::Dropped(Fault::NotListening));
}

#[test]
fn coming_back_to_an_empty_room_does_not_restart_the_wait_for_a_friend() {
    let mut server = TestServer::new();
    let [mut x, o] = server.start_game(TERMS, "b2");
    drop(o);
    x.wait_for_state(|state| !state.players.o.connected);
    drop(x);
    std::thread::sleep(Duration::from_millis(300));
    let mut x = server.connect(1, 1, None);
    x.wait_until_connected();
    assert!(x.state().players.o.claim_in_ms <= Some(59_700));
}

#[test]
fn the_server_ends_a_game_on_time_with_nobody_asking() {
    let mut server = TestServer::new();
    let [mut x, _o] =
        server.start_game(Terms { clock: Some(TimeControl::Quick), ..TERMS }, "b2 a1");
    server.restart_with_time_of_x(Duration::from_millis(1));
    x.wait_for_state(|state| {
        state.result == Some(GameResult::Won { winner: Side::O, by: WonBy::Time })
    });
}

#[test]
fn a_takeback_that_is_accepted_as_it_is_withdrawn_leaves_one_player_to_move() {
    for (is_accepted_first, record) in [(true, "b2 a1"), (false, "b2 a1 c3")] {
        let mut server = TestServer::new();
        let [mut x, mut o] = server.start_game(TERMS, "b2 a1 c3");
        let offer = x.offer(OfferKind::Takeback);
        o.wait_for_state(|state| state.offer.is_some());
        let mut answers =
            [(&mut x, ToServer::Decline { offer }), (&mut o, ToServer::Accept { offer })];
        if is_accepted_first {
            answers.reverse();
        }
        let [(first, early), (second, late)] = answers;
        second.proxy.faults().holds_to_server = true;
        second.send(late);
        first.send_until(early, |state| state.offer.is_none());
        second.proxy.faults().holds_to_server = false;
        second.wait_until(|second| second.refusals == [Refusal::Stale]);
        x.wait_for_record(record);
        o.wait_for_record(record);
        assert_eq!(
            [x.client.may_move(), o.client.may_move()],
            [is_accepted_first, !is_accepted_first]
        );
    }
}

#[test]
fn a_takeback_request_that_crosses_a_move_is_cancelled() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1 c3");
    x.proxy.faults().holds_to_server = true;
    x.send(ToServer::Offer { at: x.state().position_id(), kind: OfferKind::Takeback });
    o.play("a3");
    o.wait_for_record("b2 a1 c3 a3");
    x.proxy.faults().holds_to_server = false;
    x.wait_until(|x| x.refusals == [Refusal::Stale]);
    assert!(x.client.may_move() && x.state().offer.is_none());

    o.proxy.faults().holds_to_server = true;
    x.play("a2");
    o.play("c2");
    x.wait_for_record("b2 a1 c3 a3 a2");
    x.offer(OfferKind::Takeback);
    o.proxy.faults().holds_to_server = false;
    x.wait_for_record("b2 a1 c3 a3 a2 c2");
    assert!(x.client.may_move() && x.state().offer.is_none());
}

#[test]
fn a_rematch_swaps_sides_across_a_reconnect_and_a_restart() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "a1 a2 b1 b2 c1");
    let offer = x.offer(OfferKind::Rematch);
    server.stop();
    x.proxy.faults().holds_to_client = true;
    server.start();
    o.proxy.faults().delay = Duration::from_millis(30);
    o.send_until(ToServer::Accept { offer }, |state| state.game == 2);
    x.proxy.cut();
    x.wait_for_state(|state| state.game == 2);
    assert_eq!([x.state().you, o.state().you], [Some(Side::O), Some(Side::X)]);
    assert_eq!((x.state().players.o.wins, x.state().players.x.wins), (1, 0));
}

#[test]
fn the_win_can_be_claimed_from_a_friend_whose_connection_went_silent() {
    let mut server = TestServer::with(Limits {
        absence_before_claim: Duration::from_millis(300),
        ..quick_heartbeat()
    });
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    o.proxy.faults().is_stalled = true;
    o.wait_until(|o| !o.client.is_connected);
    let began = Instant::now();
    while x.state().result.is_none() {
        assert!(began.elapsed() < HANG_TIMEOUT, "every claim was refused: {:?}", x.refusals);
        x.wait_for_state(|state| state.players.o.claim_in_ms.is_some() || state.result.is_some());
        std::thread::sleep(x.client.claim_in(Utc::now()).unwrap_or_default());
        x.send(ToServer::Claim { game: 1 });
        x.wait_until(|x| x.client.unanswered().is_empty());
    }
    o.proxy.faults().is_stalled = false;
    o.wait_for_state(|state| {
        state.result == Some(GameResult::Won { winner: Side::X, by: WonBy::Absence })
    });
}

#[test]
fn the_heartbeat_keeps_a_proxy_from_dropping_an_idle_socket() {
    let mut server =
        TestServer::with(Limits { heartbeat: Duration::from_secs(2), ..Limits::default() });
    let [mut x, mut o] = server.start_game(TERMS, "");
    x.proxy.cut();
    x.wait_until(|x| !x.client.is_connected);
    server.stop();
    x.proxy.faults().idle_limit = Some(Duration::from_secs(6));
    server.start();
    x.wait_for_state(|state| state.players.o.connected);
    let drops = x.drops;
    std::thread::sleep(Duration::from_secs(8));
    x.play("b2");
    x.wait_for_record("b2");
    o.wait_for_record("b2");
    assert_eq!(x.drops, drops);
}

#[test]
fn with_a_full_disk_moves_are_refused_and_nobody_sees_them() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2 a1");
    server.run_sql("PRAGMA query_only = ON");
    x.play("c3");
    x.wait_until(|x| x.refusals == [Refusal::CannotStore]);
    x.wait_for_record("b2 a1");
    assert!(bad_input::http_get(&server, "/health").starts_with("HTTP/1.1 503"));
    server.run_sql("PRAGMA query_only = OFF");
    x.play("c1");
    o.wait_for_state(|state| state.record.plies() == 3);
    o.wait_for_record("b2 a1 c1");
}

#[test]
fn an_invitation_outlives_its_connection_and_then_expires() {
    let mut server = TestServer::new();
    server
        .connect(1, 1, Some(Terms { fair: true, ..TERMS }))
        .wait_for_state(|state| state.record.plies() == 4);
    server
        .connect(1, 2, None)
        .wait_for_state(|state| !state.players.x.connected && !state.is_full());

    server.stop();
    server.limits.room_lifetime = Duration::from_millis(200);
    server.start();
    let mut friend = server.connect(1, 2, None);
    friend.wait_until_connected();
    friend.send(ToServer::Join { person: None });
    friend.wait_until(|friend| friend.refusals == [Refusal::NoSuchRoom]);
    server.stop();
    server.start();
    let mut late = server.connect(1, 3, None);
    late.wait_until(|late| late.refusals == [Refusal::NoSuchRoom]);
    server.stop();
    let copy = server.folder.path().join("copy.sqlite");
    assert_eq!(crate::server::back_up(&server.config().data, &copy), Ok(0));
}
