//! Tests of the room's state machine, with a simulated clock.

mod offers;
mod properties;
mod rivals;
mod timing;

use super::*;
use crate::{
    protocol::{Offer, RoomChanges, RoomState, TimeControl},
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
        let (terms, now) = (Terms { fair, clock, ..Terms::of(Rules::VANISHING) }, Instant::now());
        Self { room: Room::open(terms, X, MINUTE, now), now, lag: Duration::ZERO }
    }

    fn after(moves: &str, clock: Option<TimeControl>) -> Self {
        let mut test = Self::open(clock, false);
        test.send(O, ToServer::Join { person: None }).unwrap();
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
            0 => ToServer::Join { person: None },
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
    assert_eq!(test.send(X, ToServer::Join { person: None }), Ok(()));
    assert!(!test.state().is_full());
    assert_eq!(test.play("b2"), Err(Refusal::NotYourTurn));
    test.send(O, ToServer::Join { person: None }).unwrap();
    assert_eq!(test.send(Secret(3), ToServer::Join { person: None }), Err(Refusal::SeatTaken));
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
fn a_dealt_opening_is_played_from_both_sides_and_the_score_follows_the_players() {
    let mut test = TestRoom::open(None, true);
    test.send(O, ToServer::Join { person: None }).unwrap();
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
fn a_room_whose_board_has_no_fair_opening_says_so_and_starts_from_the_empty_board() {
    let mut test = TestRoom::open(None, true);
    test.send(O, ToServer::Join { person: None }).unwrap();
    assert!(!test.state().no_fair_start);
    test.room.set_opening(None);
    assert!(test.state().no_fair_start && !test.state().terms.fair);
    assert_eq!(test.play("b2"), Ok(()));

    let terms = Terms { fair: true, ..Terms::of(Rules::CLASSIC) };
    assert!(Room::open(terms, X, MINUTE, test.now).state(None, 0, test.now).no_fair_start);
}

#[test]
fn a_room_stored_by_the_first_release_loads_unchanged() {
    let text = include_str!("../../../../tests/saves/server-v1/room.json").trim_end();
    let stored: StoredRoom = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), text);
    let state = Room::restore(stored, MINUTE, Instant::now()).state(None, 0, Instant::now());
    assert_eq!(state.record, game("b2 a1"));
    assert_eq!(state.offer, Some(Offer { id: 1, kind: OfferKind::Draw, by: Side::X }));
}

#[test]
fn a_called_off_game_that_was_stored_as_a_draw_has_no_result() {
    let mut stored = serde_json::to_value(TestRoom::after("b2", None).room.stored).unwrap();
    stored["called_off"] = true.into();
    stored["result"] = serde_json::json!({ "by": "agreement" });
    let room = Room::restore(serde_json::from_value(stored).unwrap(), MINUTE, Instant::now());
    let state = room.state(None, 0, Instant::now());
    assert_eq!((state.called_off, state.result), (true, None));
}
