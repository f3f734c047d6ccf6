//! Tests of the room's state machine, with a simulated clock.

use proptest::prelude::*;

use super::*;
use crate::{
    protocol::{RoomChanges, RoomState, TimeControl},
    rules::{Rules, tests::*},
};

const X: Secret = Secret(1);
const O: Secret = Secret(2);
const MINUTE: Duration = Duration::from_secs(60);

/// A room and a simulated clock, which advances only when the test says so.
struct TestRoom {
    room: Room,
    now: Instant,
    lag: Duration,
}

impl TestRoom {
    fn open(clock: Option<TimeControl>, fair: bool) -> Self {
        let (terms, now) =
            (Terms { rules: Rules::VANISHING, fair, clock, side: Side::X }, Instant::now());
        Self { room: Room::open(terms, X, MINUTE, now), now, lag: Duration::ZERO }
    }

    fn after(moves: &str, clock: Option<TimeControl>) -> Self {
        let mut test = Self::open(clock, false);
        test.send(O, ToServer::Join).unwrap();
        test.room.update_presence(|_| true, test.now);
        for name in moves.split_whitespace() {
            test.play(name).unwrap();
        }
        test
    }

    fn send(&mut self, secret: Secret, message: ToServer) -> Result<(), Refusal> {
        let answer =
            self.room.handle(&message, MessageContext { secret, lag: self.lag, now: self.now });
        self.room.update_first_move_wait(self.now);
        answer
    }

    fn state(&self) -> RoomState {
        self.room.state(None, 0, self.now)
    }

    fn play(&mut self, name: &str) -> Result<(), Refusal> {
        let mover =
            self.room.stored.seats[self.state().record.position().to_move()].unwrap().secret;
        self.send(mover, ToServer::Move { at: self.state().position_id(), cell: cell(name) })
    }

    fn offer(&mut self, secret: Secret, kind: OfferKind) -> Result<(), Refusal> {
        self.send(secret, ToServer::Offer { at: self.state().position_id(), kind })
    }

    fn wait(&mut self, seconds: f32) {
        self.now += Duration::from_millis((seconds * 1000.0).round() as u64);
        self.room.check_timeout(self.now);
    }

    /// Builds a message from random bytes. It is about the current position and offer, or about the
    /// previous ones if `is_stale` is set.
    fn any_message(&self, kind: u8, choice: u8, is_stale: bool) -> ToServer {
        let state = self.state();
        let mut at = state.position_id();
        let mut offer = self.room.stored.offers_made;
        if is_stale {
            at.ply = at.ply.saturating_sub(1);
            offer = offer.saturating_sub(1);
        }
        match kind % 16 {
            0 => ToServer::Join,
            1 => ToServer::Resign { game: state.game },
            2 => ToServer::Claim { game: state.game },
            3..6 => ToServer::Offer {
                at,
                kind: [OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch]
                    [usize::from(choice % 3)],
            },
            6 | 7 => ToServer::Accept { offer },
            8 => ToServer::Decline { offer },
            9 if choice < 64 => ToServer::CallOff { game: state.game },
            _ => ToServer::Move { at, cell: Cell::at(choice % 4, choice / 4 % 3) },
        }
    }

    fn clocks_ms(&self) -> [u64; 2] {
        [Side::X, Side::O].map(|side| self.state().players[side].left_ms.unwrap())
    }
}

#[test]
fn the_inviter_cannot_take_both_seats_and_a_third_player_takes_none() {
    let mut test = TestRoom::open(None, false);
    assert_eq!(test.send(X, ToServer::Join), Ok(()));
    assert!(!test.state().is_full());
    assert_eq!(test.play("b2"), Err(Refusal::NotYourTurn));
    test.send(O, ToServer::Join).unwrap();
    assert_eq!(test.send(Secret(3), ToServer::Join), Err(Refusal::SeatTaken));
    assert_eq!(test.send(Secret(3), ToServer::Resign { game: 1 }), Err(Refusal::NotSeated));
}

#[test]
fn a_move_is_checked_and_sending_it_again_changes_nothing() {
    let mut test = TestRoom::after("b2 a1", None);
    let at = |ply| PositionId { epoch: 0, ply };
    let before = test.room.stored.clone();
    for (secret, ply, name, answer) in [
        (X, 0, "b2", Ok(())),
        (X, 0, "c3", Err(Refusal::Stale)),
        (X, 1, "a1", Err(Refusal::Stale)),
        (X, 9, "c3", Err(Refusal::Stale)),
        (O, 2, "c3", Err(Refusal::NotYourTurn)),
        (X, 2, "a1", Err(Refusal::IllegalMove)),
        (X, 2, "g7", Err(Refusal::IllegalMove)),
    ] {
        assert_eq!(test.send(secret, ToServer::Move { at: at(ply), cell: cell(name) }), answer);
        assert_eq!(test.room.stored, before);
    }
}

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
fn an_inviter_who_is_away_has_a_minute_from_when_the_friend_joins() {
    let mut test = TestRoom::open(None, false);
    test.wait(3600.0);
    test.send(O, ToServer::Join).unwrap();
    test.wait(59.0);
    assert_eq!(test.send(O, ToServer::Claim { game: 1 }), Err(Refusal::NotNow));
    test.wait(1.0);
    test.send(O, ToServer::Claim { game: 1 }).unwrap();
    assert_called_off(&test);
}

fn assert_called_off(test: &TestRoom) {
    let RoomState { result, called_off, players, draws, .. } = test.state();
    assert!(called_off && result.is_some_and(|result| result.winner().is_none()));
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
        assert_eq!((test.state().result, test.state().call_off_in_ms), (None, Some(1000)));
        test.wait(1.0);
        assert_called_off(&test);
    }
    let mut untimed = TestRoom::after("", None);
    untimed.wait(600.0);
    assert_eq!(untimed.state().result, None);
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

#[test]
fn a_move_that_was_taken_back_is_not_replayed_when_it_arrives_late() {
    let mut test = TestRoom::after("b2 a1", None);
    test.offer(X, OfferKind::Takeback).unwrap();
    assert_eq!(test.send(X, ToServer::Accept { offer: 1 }), Err(Refusal::Stale));
    test.send(O, ToServer::Accept { offer: 1 }).unwrap();
    let late = ToServer::Move { at: PositionId { epoch: 0, ply: 0 }, cell: cell("b2") };
    assert_eq!((test.send(X, late), test.state().record), (Err(Refusal::Stale), game("")));
    assert_eq!(test.offer(O, OfferKind::Takeback), Err(Refusal::NotNow));
}

fn clocks_ms(test: &TestRoom) -> [u64; 2] {
    [Side::X, Side::O].map(|side| test.state().players[side].left_ms.unwrap())
}

#[test]
fn a_takeback_sets_both_clocks_back_with_the_board() {
    let mut test = TestRoom::after("b2 a1", Some(TimeControl::Quick));
    let mut earlier = Vec::new();
    for name in ["c3", "a3", "a2", "c2"] {
        earlier.push(clocks_ms(&test));
        test.wait(5.0);
        test.play(name).unwrap();
    }
    // Each of these takes back one move or two, and the last goes back to before the clocks started.
    for (asker, other, expected) in
        [(O, X, earlier[3]), (O, X, earlier[1]), (X, O, earlier[0]), (X, O, earlier[0])]
    {
        test.wait(3.0);
        test.offer(asker, OfferKind::Takeback).unwrap();
        test.wait(4.0);
        test.send(other, ToServer::Accept { offer: test.state().offer.unwrap().id }).unwrap();
        assert_eq!(clocks_ms(&test), expected);
    }
    assert_eq!(test.state().record, game(""));
}

#[test]
fn a_declined_offer_cannot_be_repeated_at_once() {
    for (kind, moves) in [(OfferKind::Draw, "b3 a3 a2 c2 c1 b2"), (OfferKind::Takeback, "b3")] {
        let mut test = TestRoom::after("c1 b2 a1 b1", None);
        test.offer(X, kind).unwrap();
        test.send(O, ToServer::Decline { offer: 1 }).unwrap();
        for name in moves.split(' ') {
            assert_eq!(test.offer(X, kind), Err(Refusal::OfferTooSoon), "before {name}");
            test.play(name).unwrap();
        }
        assert_eq!(test.offer(X, kind), Ok(()));
    }
}

#[test]
fn an_offer_of_a_draw_that_ended_in_any_other_way_cannot_be_repeated_at_once_either() {
    let endings: [fn(&mut TestRoom) -> Result<(), Refusal>; 3] = [
        |test| test.send(O, ToServer::Decline { offer: 1 }),
        |test| test.offer(O, OfferKind::Takeback),
        |test| test.play("c3"),
    ];
    for end_offer in endings {
        let mut test = TestRoom::after("b2 a1", None);
        test.offer(O, OfferKind::Draw).unwrap();
        end_offer(&mut test).unwrap();
        assert_eq!(test.offer(O, OfferKind::Draw), Err(Refusal::OfferTooSoon));
    }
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
fn nobody_is_charged_for_a_stall_or_for_reconnecting_after_it() {
    let mut test = TestRoom::after("b2 a1", Some(TimeControl::Quick));
    test.wait(10.0);
    test.now += 2 * MINUTE;
    test.room.resume_after(2 * MINUTE, test.now);
    test.room.update_presence(|_| false, test.now);
    test.wait(8.0);
    test.room.update_presence(|_| true, test.now);
    assert_eq!((test.state().result, clocks_ms(&test)), (None, [50_000, 60_000]));
    test.wait(20.0);
    test.room.update_presence(|_| false, test.now);
    test.wait(5.0);
    assert_eq!(clocks_ms(&test), [25_000, 60_000]);
}

#[test]
fn a_dealt_opening_is_played_from_both_sides_and_the_score_follows_the_players() {
    let mut test = TestRoom::open(None, true);
    test.send(O, ToServer::Join).unwrap();
    assert_eq!(test.play("b2"), Err(Refusal::NotYourTurn));
    test.room.set_opening(Some(game("b2 a1 b1 b3")));
    assert_eq!(test.offer(X, OfferKind::Takeback), Err(Refusal::NotNow));
    for (number, plies) in [(1, 4), (2, 0)] {
        test.send(O, ToServer::Resign { game: number }).unwrap();
        for secret in [X, O] {
            test.offer(secret, OfferKind::Rematch).unwrap();
        }
        let side = test.room.side_of(X).unwrap();
        assert_eq!((side, test.state().players[side].wins), (Side::after(number as usize), number));
        assert_eq!(test.state().record.plies(), plies);
        assert_eq!(test.send(X, ToServer::Resign { game: number }), Err(Refusal::Stale));
    }
    assert!(test.room.awaits_deal());
}

#[test]
fn a_room_whose_board_has_no_level_opening_says_so_and_starts_from_the_empty_board() {
    let mut test = TestRoom::open(None, true);
    test.send(O, ToServer::Join).unwrap();
    assert!(!test.state().no_fair_start);
    test.room.set_opening(None);
    assert!(test.state().no_fair_start && !test.state().terms.fair);
    assert_eq!(test.play("b2"), Ok(()));

    let terms = Terms { rules: Rules::CLASSIC, fair: true, clock: None, side: Side::X };
    assert!(Room::open(terms, X, MINUTE, test.now).state(None, 0, test.now).no_fair_start);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_sequence_of_messages_leaves_a_room_inconsistent(steps in prop::collection::vec(any::<[u8; 5]>(), 1..200)) {
        let mut test = TestRoom::after("", Some(TimeControl::Quick));
        let mut called_off = std::collections::BTreeSet::new();
        for [kind, who, choice, staleness, pause] in steps {
            let message = test.any_message(kind, choice, staleness < 30);
            test.wait(f32::from(pause) / 40.0);
            let before = test.room.stored.clone();
            let answer = test.send(Secret((1 + who % 3).into()), message);
            prop_assert!(answer.is_ok() || test.room.stored == before);
            let state = test.state();
            called_off.extend(state.called_off.then_some(state.game));
            let finished = state.players.x.wins + state.players.o.wins + state.draws + called_off.len() as u32;
            let expected = if state.result.is_some() { state.game } else { state.game - 1 };
            prop_assert_eq!(finished, expected);
            prop_assert!(state.result.is_some() || state.record.to_move().is_some());
            let text = serde_json::to_string(&test.room.stored).unwrap();
            prop_assert_eq!(&serde_json::from_str::<StoredRoom>(&text).unwrap(), &test.room.stored);
        }
    }

    /// A client that skips from any state to any later one must still be told of every change
    /// that matters in the later state.
    #[test]
    fn no_change_is_lost_or_invented_when_states_are_skipped(steps in prop::collection::vec(any::<[u8; 3]>(), 1..150)) {
        let mut test = TestRoom::open(None, false);
        let seen_by_inviter = |test: &TestRoom| test.room.state(test.room.side_of(X), 0, test.now);
        let mut states = vec![seen_by_inviter(&test)];
        // The step at which each thing last happened. These are worked out from the messages, so
        // that they do not depend on the comparison of states that is being tested.
        let (mut ended_at, mut declined_at, mut friend_moved_at, mut offered_at) = (None, None, None, None);
        for [kind, who, choice] in steps {
            let (sender, message) = ([X, O][usize::from(who % 2)], test.any_message(kind, choice, false));
            let before = seen_by_inviter(&test);
            let _ = test.send(sender, message.clone());
            let (now, step) = (seen_by_inviter(&test), Some(states.len()));
            if now == before {
                continue;
            }
            let has_game_changed = now.position_id() != before.position_id() || now.result != before.result;
            if has_game_changed {
                (ended_at, declined_at) = (now.result.and(step), None);
            }
            match message {
                ToServer::Move { .. } if sender == O => friend_moved_at = step,
                _ if now.position_id() != before.position_id() => friend_moved_at = None,
                ToServer::Decline { .. } if sender == O && before.own_offer().is_some() => declined_at = step,
                ToServer::Offer { .. } if sender == O => offered_at = step,
                ToServer::Offer { .. } => declined_at = None,
                _ => {}
            }
            for (last_seen, earlier) in states.iter().enumerate() {
                let (changes, last_seen) = (RoomChanges::between(earlier, &now), Some(last_seen));
                prop_assert_eq!(changes.game_ended, ended_at > last_seen);
                prop_assert_eq!(changes.own_offer_declined, declined_at > last_seen);
                prop_assert_eq!(changes.offer_arrived, now.offer_to_answer().is_some() && offered_at > last_seen);
                // After a takeback, a move may only have put back a board that was seen before.
                if now.epoch == earlier.epoch || now.game != earlier.game && friend_moved_at.is_some() {
                    prop_assert_eq!(changes.other_side_moved, friend_moved_at > last_seen);
                }
            }
            states.push(now);
        }
    }
}

#[test]
fn a_room_stored_by_the_first_release_loads_unchanged() {
    let text = include_str!("../../../tests/saves/server-v1/room.json").trim_end();
    let stored: StoredRoom = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), text);
    let state = Room::restore(stored, MINUTE, Instant::now()).state(None, 0, Instant::now());
    assert_eq!(state.record, game("b2 a1"));
    assert_eq!(state.offer, Some(Offer { id: 1, kind: OfferKind::Draw, by: Side::X }));
}
