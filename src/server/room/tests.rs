use proptest::prelude::*;

use super::*;
use crate::{
    protocol::{News, TimeControl},
    rules::{Rules, tests::*},
};

const X: Secret = Secret(1);
const O: Secret = Secret(2);
const MINUTE: Duration = Duration::from_secs(60);

/// A room, and a clock that moves only when told to.
struct Table {
    room: Room,
    now: Instant,
    lag: Duration,
}

impl Table {
    fn open(clock: Option<TimeControl>, fair: bool) -> Self {
        let (terms, now) =
            (Terms { rules: Rules::VANISHING, fair, clock, side: Side::X }, Instant::now());
        Self { room: Room::open(terms, X, MINUTE, now), now, lag: Duration::ZERO }
    }

    fn after(moves: &str, clock: Option<TimeControl>) -> Self {
        let mut table = Self::open(clock, false);
        table.say(O, ToServer::Join).unwrap();
        table.room.note_presence(|_| true, table.now);
        moves.split_whitespace().for_each(|name| table.play(name).unwrap());
        table
    }

    fn say(&mut self, secret: Secret, message: ToServer) -> Result<(), Refusal> {
        self.room.handle(&message, Speaker { secret, lag: self.lag, now: self.now })
    }

    fn state(&self) -> RoomState {
        self.room.state(None, 0, self.now)
    }

    fn play(&mut self, name: &str) -> Result<(), Refusal> {
        let mover =
            self.room.stored.seats[self.state().record.position().to_move()].unwrap().secret;
        self.say(mover, ToServer::Move { at: self.state().moment(), cell: cell(name) })
    }

    fn offer(&mut self, secret: Secret, kind: OfferKind) -> Result<(), Refusal> {
        self.say(secret, ToServer::Offer { at: self.state().moment(), kind })
    }

    fn wait(&mut self, seconds: f32) {
        self.now += Duration::from_millis((seconds * 1000.0).round() as u64);
        self.room.pass_time(self.now);
    }

    /// A message made from random bytes, which is about the present position unless it `is_stale`.
    fn any_message(&self, kind: u8, place: u8, is_stale: bool) -> ToServer {
        let state = self.state();
        let at = Moment {
            epoch: state.epoch,
            ply: state.record.plies().saturating_sub(is_stale.into()),
        };
        let offer = self.room.stored.offers_made.saturating_sub(is_stale.into());
        match kind % 16 {
            0 => ToServer::Join,
            1 => ToServer::Resign { game: state.game },
            2 => ToServer::Claim { game: state.game },
            3..6 => ToServer::Offer {
                at,
                kind: [OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch]
                    [usize::from(place % 3)],
            },
            6 | 7 => ToServer::Accept { offer },
            8 => ToServer::Decline { offer },
            _ => ToServer::Move { at, cell: Cell::at(place % 4, place / 4 % 3) },
        }
    }

    fn left(&self) -> [u64; 2] {
        [Side::X, Side::O].map(|side| self.state().players[side].left_ms.unwrap())
    }
}

#[test]
fn the_inviter_cannot_take_both_seats_and_a_third_player_takes_none() {
    let mut table = Table::open(None, false);
    assert_eq!(table.say(X, ToServer::Join), Ok(()));
    assert!(!table.state().is_full());
    assert_eq!(table.play("b2"), Err(Refusal::NotYourTurn));
    table.say(O, ToServer::Join).unwrap();
    assert_eq!(table.say(Secret(3), ToServer::Join), Err(Refusal::SeatTaken));
    assert_eq!(table.say(Secret(3), ToServer::Resign { game: 1 }), Err(Refusal::NotSeated));
}

#[test]
fn a_move_is_checked_and_sending_it_again_changes_nothing() {
    let mut table = Table::after("b2 a1", None);
    let at = |ply| Moment { epoch: 0, ply };
    let before = table.room.stored.clone();
    for (secret, ply, name, answer) in [
        (X, 0, "b2", Ok(())),
        (X, 0, "c3", Err(Refusal::Stale)),
        (X, 1, "a1", Err(Refusal::Stale)),
        (X, 9, "c3", Err(Refusal::Stale)),
        (O, 2, "c3", Err(Refusal::NotYourTurn)),
        (X, 2, "a1", Err(Refusal::IllegalMove)),
        (X, 2, "g7", Err(Refusal::IllegalMove)),
    ] {
        assert_eq!(table.say(secret, ToServer::Move { at: at(ply), cell: cell(name) }), answer);
        assert_eq!(table.room.stored, before);
    }
}

#[test]
fn the_clocks_wait_for_both_first_moves_and_refund_only_a_little_lag() {
    let mut table = Table::after("", Some(TimeControl::Quick));
    for name in ["b2", "a1"] {
        table.wait(600.0);
        table.play(name).unwrap();
    }
    assert_eq!(table.left(), [60_000, 60_000]);
    for (lag, name) in [(0.25, "c3"), (9.0, "a3")] {
        table.lag = Duration::from_secs_f32(lag);
        table.wait(10.0);
        table.play(name).unwrap();
    }
    assert_eq!(table.left(), [52_250, 52_500]);
    table.wait(52.7);
    assert_eq!((table.left()[0], table.state().result), (0, None));
    table.wait(0.1);
    assert_eq!(table.state().result, Some(GameResult::Won { winner: Side::O, by: WonBy::Time }));
}

#[test]
fn time_while_the_server_was_down_is_charged_to_nobody() {
    let mut table = Table::after("b2 a1", Some(TimeControl::Quick));
    table.wait(20.0);
    table.room.settle_clock(table.now);
    table.now += Duration::from_hours(3);
    table.room = Room::restore(table.room.stored.clone(), MINUTE, table.now);
    table.wait(2.0);
    assert_eq!(table.left(), [40_000, 60_000]);
    assert_eq!(table.say(X, ToServer::Claim { game: 1 }), Err(Refusal::NotNow));
}

#[test]
fn an_inviter_who_is_away_has_a_minute_from_the_joining() {
    let mut table = Table::open(None, false);
    table.wait(3600.0);
    table.say(O, ToServer::Join).unwrap();
    table.wait(59.0);
    assert_eq!(table.say(O, ToServer::Claim { game: 1 }), Err(Refusal::NotNow));
    table.wait(1.0);
    table.say(O, ToServer::Claim { game: 1 }).unwrap();
    assert_eq!(table.state().result, Some(GameResult::Won { winner: Side::O, by: WonBy::Absence }));
}

#[test]
fn a_move_that_was_taken_back_cannot_land_again_by_being_sent_late() {
    let mut table = Table::after("b2 a1", None);
    table.offer(X, OfferKind::Takeback).unwrap();
    assert_eq!(table.say(X, ToServer::Accept { offer: 1 }), Err(Refusal::Stale));
    table.say(O, ToServer::Accept { offer: 1 }).unwrap();
    let late = ToServer::Move { at: Moment { epoch: 0, ply: 0 }, cell: cell("b2") };
    assert_eq!((table.say(X, late), table.state().record), (Err(Refusal::Stale), game("")));
    assert_eq!(table.offer(O, OfferKind::Takeback), Err(Refusal::NotNow));
}

#[test]
fn a_dealt_opening_is_played_from_both_sides_and_the_score_follows_the_players() {
    let mut table = Table::open(None, true);
    table.say(O, ToServer::Join).unwrap();
    assert_eq!(table.play("b2"), Err(Refusal::NotYourTurn));
    table.room.lay_out(game("b2 a1 b1 b3"));
    assert_eq!(table.offer(X, OfferKind::Takeback), Err(Refusal::NotNow));
    for (number, plies) in [(1, 4), (2, 0)] {
        table.say(O, ToServer::Resign { game: number }).unwrap();
        [X, O].into_iter().for_each(|secret| table.offer(secret, OfferKind::Rematch).unwrap());
        let side = table.room.side_of(X).unwrap();
        assert_eq!(
            (side, table.state().players[side].wins),
            (Side::after(number as usize), number)
        );
        assert_eq!(table.state().record.plies(), plies);
        assert_eq!(table.say(X, ToServer::Resign { game: number }), Err(Refusal::Stale));
    }
    assert!(table.room.awaits_deal().is_some());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_run_of_messages_leaves_a_room_unsound(steps in prop::collection::vec(any::<[u8; 5]>(), 1..200)) {
        let mut table = Table::after("", Some(TimeControl::Quick));
        for [kind, who, place, staleness, pause] in steps {
            let message = table.any_message(kind, place, staleness < 30);
            table.wait(f32::from(pause) / 40.0);
            let before = table.room.stored.clone();
            let answer = table.say(Secret((1 + who % 3).into()), message);
            prop_assert!(answer.is_ok() || table.room.stored == before);
            let state = table.state();
            let finished = state.players.x.wins + state.players.o.wins + state.draws;
            prop_assert_eq!(finished, state.game - u32::from(state.result.is_none()));
            prop_assert!(state.result.is_some() || state.record.to_move().is_some());
            let text = serde_json::to_string(&table.room.stored).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Stored>(&text).unwrap(), &table.room.stored);
        }
    }

    /// A client that skips from any state to any later one must still learn whatever holds then.
    #[test]
    fn no_news_is_lost_or_made_up_when_states_are_skipped(steps in prop::collection::vec(any::<[u8; 3]>(), 1..150)) {
        let mut table = Table::open(None, false);
        let seen_by_inviter = |table: &Table| table.room.state(table.room.side_of(X), 0, table.now);
        let mut states = vec![seen_by_inviter(&table)];
        // These come from what was said in the room, and not from comparing states.
        let (mut ended_at, mut declined_at, mut friend_moved_at, mut offered_at) = (None, None, None, None);
        for [kind, who, place] in steps {
            let (speaker, message) = ([X, O][usize::from(who % 2)], table.any_message(kind, place, false));
            let before = seen_by_inviter(&table);
            let _ = table.say(speaker, message.clone());
            let (now, step) = (seen_by_inviter(&table), Some(states.len()));
            if now == before {
                continue;
            }
            let has_moved_on = now.moment() != before.moment() || now.result != before.result;
            if has_moved_on {
                (ended_at, declined_at) = (now.result.and(step), None);
            }
            match message {
                ToServer::Move { .. } if speaker == O => friend_moved_at = step,
                _ if now.moment() != before.moment() => friend_moved_at = None,
                ToServer::Decline { .. } if speaker == O && before.own_offer().is_some() => declined_at = step,
                ToServer::Offer { .. } if speaker == O => offered_at = step,
                ToServer::Offer { .. } => declined_at = None,
                _ => {}
            }
            for (last_seen, earlier) in states.iter().enumerate() {
                let (news, last_seen) = (News::between(earlier, &now), Some(last_seen));
                prop_assert_eq!(news.game_ended, ended_at > last_seen);
                prop_assert_eq!(news.own_offer_declined, declined_at > last_seen);
                prop_assert_eq!(news.offer_arrived, now.offer_to_answer().is_some() && offered_at > last_seen);
                // After a takeback, a move may only have put back a board that was seen before.
                if now.epoch == earlier.epoch || now.game != earlier.game && friend_moved_at.is_some() {
                    prop_assert_eq!(news.other_side_moved, friend_moved_at > last_seen);
                }
            }
            states.push(now);
        }
    }
}

#[test]
fn a_room_stored_by_the_first_release_opens_whole() {
    let text = include_str!("../../../tests/saves/server-v1/room.json").trim_end();
    let stored: Stored = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), text);
    let state = Room::restore(stored, MINUTE, Instant::now()).state(None, 0, Instant::now());
    assert_eq!(state.record, game("b2 a1"));
    assert_eq!(state.offer, Some(Offer { id: 1, kind: OfferKind::Draw, by: Side::X }));
}
