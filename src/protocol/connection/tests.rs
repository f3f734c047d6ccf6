//! Tests of the connection's state machine, with a simulated socket and clock.

use super::*;
use crate::{
    protocol::{Invitation, Offer, OfferKind, RoomCode, Secret, Terms, tests::state_after},
    rules::{DrawnBy, GameResult, Side, WonBy, tests::cell},
    text::Language,
};

/// A client and its connection. The test plays the part of the socket and of the server.
struct TestConnection {
    client: Client,
    machine: ConnectionMachine,
    now: DateTime<Utc>,
    sent: Vec<ToServer>,
    timer: Duration,
    sockets_opened: usize,
    /// What the player has been told about actions that were not carried out.
    told: Vec<String>,
}

impl TestConnection {
    fn open(terms: Option<Terms>) -> Self {
        let invitation = Invitation { server: "example.org".parse().unwrap(), room: RoomCode(1) };
        let (client, now) = (Client::new(invitation, Secret(1), terms), DateTime::default());
        let machine = ConnectionMachine::new(&client, Timeouts::default(), now);
        let (sent, timer, sockets_opened, told) = Default::default();
        let mut test = Self { client, machine, now, sent, timer, sockets_opened, told };
        test.input(Input::Check);
        test.input(Input::SocketOpened);
        test
    }

    fn seeing(state: &RoomState) -> Self {
        let mut test = Self::open(None);
        test.receive_state(state);
        test.sent.clear();
        test
    }

    fn input(&mut self, input: Input) {
        for output in self.machine.handle(input, self.now) {
            match output {
                Output::OpenSocket { .. } => self.sockets_opened += 1,
                Output::Send(text) => self.sent.push(serde_json::from_str(&text).unwrap()),
                Output::CloseSocket => {}
                Output::SetTimer(delay) => self.timer = delay,
                Output::Report(event) => {
                    let reason = self.client.handle_event(event);
                    self.told.extend(reason.map(|reason| Language::English.translate(reason)));
                }
            }
        }
    }

    fn receive(&mut self, message: ToClient) {
        self.input(Input::Received(message.to_text()));
    }

    fn receive_state(&mut self, state: &RoomState) {
        self.receive(ToClient::State(Box::new(state.clone())));
    }

    fn act(&mut self, message: ToServer) {
        let action = self.client.act(message).unwrap();
        self.input(Input::Act(action));
    }

    fn fire_timer(&mut self) {
        self.now += self.timer;
        self.input(Input::TimerFired);
    }

    /// Opens the next socket, which is answered with `state`. Returns what was sent after the hello.
    fn reconnect(&mut self, state: &RoomState) -> Vec<ToServer> {
        self.fire_timer();
        self.input(Input::SocketOpened);
        self.sent.clear();
        self.receive_state(state);
        std::mem::take(&mut self.sent)
    }
}

fn with(state: &RoomState, change: impl FnOnce(&mut RoomState)) -> RoomState {
    let mut state = state.clone();
    change(&mut state);
    state
}

/// Each kind of action, with a state before it, one in which it was done, and one in which it came
/// too late, if it can.
fn every_action() -> Vec<(ToServer, RoomState, RoomState, Option<RoomState>)> {
    let (playing, empty) = (state_after("b2 a1"), state_after(""));
    let ended = |result| with(&playing, |state| state.result = Some(result));
    let won = |winner, by| ended(GameResult::Won { winner, by });
    let offered = |kind, by| with(&playing, |state| state.offer = Some(Offer { id: 1, kind, by }));
    let (lost, agreed) =
        (won(Side::O, WonBy::Time), ended(GameResult::Drawn { by: DrawnBy::Agreement }));
    let watching = with(&empty, |state| state.you = None);
    let invited = with(&watching, |state| state.players.x.seated = false);
    let called_off = with(&empty, |state| state.called_off = true);
    let declined = with(&playing, |state| state.players.x.declined_offer = Some(1));
    let rematch_offered =
        with(&offered(OfferKind::Rematch, Side::O), |state| state.result = agreed.result);
    let at = playing.position_id();
    let offer = |kind| ToServer::Offer { at, kind };
    [
        (ToServer::Join { person: None }, &invited, &empty, Some(&watching)),
        (
            ToServer::Move { at, cell: cell("c3") },
            &playing,
            &state_after("b2 a1 c3 a3"),
            Some(&lost),
        ),
        (ToServer::Resign { game: 1 }, &playing, &won(Side::O, WonBy::Resignation), Some(&agreed)),
        (ToServer::Claim { game: 1 }, &playing, &won(Side::X, WonBy::Absence), Some(&lost)),
        (ToServer::CallOff { game: 1 }, &empty, &called_off, Some(&playing)),
        (offer(OfferKind::Draw), &playing, &offered(OfferKind::Draw, Side::X), Some(&lost)),
        (offer(OfferKind::Takeback), &playing, &declined, Some(&lost)),
        (offer(OfferKind::Rematch), &lost, &with(&empty, |state| state.epoch = 1), None),
        (
            ToServer::Accept { offer: 1 },
            &offered(OfferKind::Draw, Side::O),
            &agreed,
            Some(&playing),
        ),
        (
            ToServer::Accept { offer: 1 },
            &rematch_offered,
            &with(&empty, |state| state.epoch = 1),
            Some(&agreed),
        ),
        (ToServer::Decline { offer: 1 }, &offered(OfferKind::Draw, Side::O), &playing, None),
        (
            ToServer::Decline { offer: 1 },
            &offered(OfferKind::Draw, Side::X),
            &playing,
            Some(&agreed),
        ),
    ]
    .map(|(message, before, done, late)| (message, before.clone(), done.clone(), late.cloned()))
    .into()
}

#[test]
fn every_action_is_sent_on_each_new_socket_until_a_state_answers_it() {
    for (message, before, done, _) in every_action() {
        let mut test = TestConnection::seeing(&before);
        test.input(Input::SocketFailed(Fault::NoAnswer));
        test.act(message.clone());
        assert_eq!(test.sent, []);
        for _ in 0..2 {
            assert_eq!(test.reconnect(&before), std::slice::from_ref(&message));
            assert_eq!(test.timer, Timeouts::default().answer);
            test.fire_timer();
        }
        assert_eq!(test.reconnect(&done), [], "{message:?}");
        assert!(test.client.unanswered().is_empty() && test.told.is_empty(), "{message:?}");
    }
}

#[test]
fn the_player_is_told_of_every_action_that_came_too_late_or_was_refused() {
    for (message, before, _, late) in every_action() {
        let mut test = TestConnection::seeing(&before);
        test.act(message.clone());
        test.receive_state(&before);
        test.receive(Refusal::CannotStore.into());
        assert!(test.told[0].contains("cannot save") && test.client.unanswered().is_empty());

        let Some(late) = late else { continue };
        test.act(message.clone());
        test.receive_state(&late);
        test.receive(Refusal::Stale.into());
        assert!(test.told.len() == 2 && test.client.unanswered().is_empty(), "{message:?}");
        assert_eq!(test.sent, [message.clone(), message]);
    }
}

#[test]
fn a_resignation_waits_its_turn_behind_a_move() {
    let mut test = TestConnection::seeing(&state_after("b2 a1"));
    let action = test.client.play(cell("c3")).unwrap();
    test.input(Input::Act(action));
    test.act(ToServer::Resign { game: 1 });
    assert_eq!(test.sent.len(), 1);
    test.receive_state(&state_after("b2 a1 c3"));
    assert_eq!(test.sent[1..], [ToServer::Resign { game: 1 }]);
}

#[test]
fn an_action_outlasts_a_refused_hello_and_the_player_is_told_why_there_is_no_connection() {
    let state = state_after("b2 a1");
    let mut test = TestConnection::seeing(&state);
    test.act(ToServer::Resign { game: 1 });
    test.fire_timer();
    test.fire_timer();
    test.input(Input::SocketOpened);
    test.receive(Refusal::TooManyConnections.into());
    assert_eq!(test.client.last_drop_reason, Some(Fault::Refused(Refusal::TooManyConnections)));
    assert_eq!(test.reconnect(&state), [ToServer::Resign { game: 1 }]);
}

#[test]
fn retries_slow_down_to_two_seconds_and_a_device_that_comes_online_does_not_wait() {
    let mut test = TestConnection::open(None);
    for longest_ms in [250, 500, 1000, 2000, 2000] {
        test.input(Input::SocketFailed(Fault::NoAnswer));
        assert!((longest_ms / 2..=longest_ms).contains(&test.timer.as_millis()));
        test.input(Input::Check);
    }
    test.input(Input::Check);
    assert_eq!(test.sockets_opened, 6);
}

#[test]
fn a_state_that_waited_in_the_socket_during_a_sleep_is_not_believed() {
    let mut test = TestConnection::seeing(&state_after("b2"));
    test.receive(ToClient::Ping);
    assert_eq!(test.sent, [ToServer::Pong]);
    test.now += Duration::from_mins(2);
    test.receive_state(&state_after("b2 a1"));
    assert!(!test.client.is_connected && test.client.state() == Some(&state_after("b2")));
}

#[test]
fn an_ordinary_site_is_given_up_on_unless_a_server_has_answered_there() {
    let (mut new, mut known) =
        (TestConnection::open(None), TestConnection::seeing(&state_after("")));
    for test in [&mut new, &mut known] {
        test.input(Input::SocketFailed(Fault::NotAServer));
        test.fire_timer();
    }
    assert_eq!((new.client.gave_up_because, new.sockets_opened), (Some(Fault::NotAServer), 1));
    assert_eq!((known.client.gave_up_because, known.sockets_opened), (None, 2));
}

#[test]
fn a_mismatch_of_versions_ends_the_connection_and_says_which_side_must_update() {
    for (refusal, advice) in
        [(Refusal::TooOld, "Update it, or reload"), (Refusal::TooNew, "the server to update it")]
    {
        let mut test = TestConnection::open(None);
        test.receive(refusal.into());
        let reason = test.client.gave_up_because.unwrap().phrase(&test.client.invitation.server);
        assert!(Language::English.translate(reason).contains(advice), "{refusal:?}");
    }
}

#[test]
fn a_reply_that_is_not_in_the_protocol_is_reported() {
    let mut test = TestConnection::open(None);
    test.input(Input::Received(r#"{"type":"state"}"#.into()));
    assert_eq!(test.client.gave_up_because, Some(Fault::NotAServer));
}

#[test]
fn a_clock_stands_still_for_as_long_as_the_server_waits_for_its_player() {
    let test = TestConnection::seeing(&with(&state_after("b2 a1 c3"), |state| {
        (state.running, state.players.o.left_ms) = (Some(Side::O), Some(60_000));
        state.clock_starts_in_ms = Some(15_000);
    }));
    let seconds_left_after = |seconds| {
        test.client.time_left(Side::O, test.now + Duration::from_secs(seconds)).unwrap().as_secs()
    };
    assert_eq!([0, 15, 18].map(seconds_left_after), [60, 60, 57]);
}
