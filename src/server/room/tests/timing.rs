//! Tests of the clocks, of claims, and of calling a game off.

use super::*;

#[test]
fn the_clocks_wait_for_both_first_moves_and_refund_only_a_little_lag() {
    let mut test = TestRoom::after("", Some(TimeControl::Quick));
    for name in ["b2", "a1"] {
        test.wait(40.0);
        test.play(name).unwrap();
    }
    assert_eq!(test.clocks_ms(), [60_000, 60_000]);
    for (lag, name) in [(0.25, "c3"), (9.0, "a3")] {
        test.lag = Duration::from_secs_f32(lag);
        test.wait(10.0);
        test.play(name).unwrap();
    }
    assert_eq!(test.clocks_ms(), [52_250, 52_500]);
    test.wait(52.7);
    assert_eq!((test.clocks_ms()[0], test.state().result), (0, None));
    test.wait(0.1);
    assert_eq!(test.state().result, Some(GameResult::Won { winner: Side::O, by: WonBy::Time }));
}

#[test]
fn time_while_the_server_was_down_is_charged_to_nobody() {
    let mut test = TestRoom::after("b2 a1", Some(TimeControl::Quick));
    test.wait(20.0);
    test.room.charge_running_clock(test.now);
    test.now += Duration::from_hours(3);
    test.room = Room::restore(test.room.stored.clone(), MINUTE, test.now);
    test.wait(2.0);
    assert_eq!(
        (test.clocks_ms(), test.state().clock_starts_in_ms),
        ([40_000, 60_000], Some(13_000))
    );
    assert_eq!(test.send(X, ToServer::Claim { game: 1 }), Err(Refusal::NotNow));
}

#[test]
fn nobody_is_charged_for_a_stall_or_for_reconnecting_after_it() {
    let mut test = TestRoom::after("b2 a1", Some(TimeControl::Quick));
    test.wait(10.0);
    test.now += 2 * MINUTE;
    test.room.resume_after(2 * MINUTE, test.now);
    test.room.update_presence(|_| false, test.now);
    test.wait(8.0);
    test.room.update_presence(|_| true, test.now);
    assert_eq!((test.state().result, test.clocks_ms()), (None, [50_000, 60_000]));
    test.wait(20.0);
    test.room.update_presence(|_| false, test.now);
    test.wait(5.0);
    assert_eq!(test.clocks_ms(), [25_000, 60_000]);
}

#[test]
fn the_wait_for_a_claim_starts_again_when_the_game_begins() {
    let mut test = TestRoom::after("b2", None);
    test.room.update_presence(|secret| secret == O, test.now);
    test.wait(600.0);
    test.play("a1").unwrap();
    assert_eq!(test.send(O, ToServer::Claim { game: 1 }), Err(Refusal::NotNow));
    test.wait(60.0);
    test.send(O, ToServer::Claim { game: 1 }).unwrap();
    assert_eq!(test.state().result, Some(GameResult::Won { winner: Side::O, by: WonBy::Absence }));
}

#[test]
fn an_inviter_who_is_away_has_a_minute_from_when_the_friend_joins() {
    let mut test = TestRoom::open(None, false);
    test.wait(3600.0);
    test.send(O, ToServer::Join { person: None }).unwrap();
    test.wait(59.0);
    assert_eq!(test.send(O, ToServer::Claim { game: 1 }), Err(Refusal::NotNow));
    test.wait(1.0);
    test.send(O, ToServer::Claim { game: 1 }).unwrap();
    assert_called_off(&test);
}

fn assert_called_off(test: &TestRoom) {
    let RoomState { result, called_off, players, draws, .. } = test.state();
    assert!(called_off && result.is_none());
    assert_eq!([players.x.wins, players.o.wins, draws], [0, 0, 0]);
}

#[test]
fn a_timed_game_is_called_off_if_a_player_who_is_there_makes_no_first_move() {
    for moves in ["", "b2"] {
        let mut test = TestRoom::after(moves, Some(TimeControl::Quick));
        test.wait(40.0);
        test.room.update_presence(|secret| secret == O, test.now);
        test.wait(600.0);
        test.room.update_presence(|_| true, test.now);
        test.wait(44.0);
        assert_eq!((test.state().called_off, test.state().call_off_in_ms), (false, Some(1000)));
        test.wait(1.0);
        assert_called_off(&test);
    }
    let mut untimed = TestRoom::after("", None);
    untimed.wait(600.0);
    assert!(untimed.state().is_under_way());
}

#[test]
fn either_player_may_call_a_game_off_until_both_have_moved_and_a_rematch_may_follow() {
    let call_off = ToServer::CallOff { game: 1 };
    for secret in [X, O] {
        let mut test = TestRoom::after("b2", None);
        assert_eq!(test.send(Secret(3), call_off.clone()), Err(Refusal::NotSeated));
        test.send(secret, call_off.clone()).unwrap();
        assert_called_off(&test);
        assert_eq!(test.play("a1"), Err(Refusal::Stale));
        [X, O].into_iter().for_each(|secret| test.offer(secret, OfferKind::Rematch).unwrap());
        assert!(test.state().is_under_way() && !test.state().called_off);
        assert_eq!(
            TestRoom::after("b2 a1", None).send(secret, call_off.clone()),
            Err(Refusal::Stale)
        );
    }
}
