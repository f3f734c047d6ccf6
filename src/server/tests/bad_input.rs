//! Tests of how the server treats clients that are broken, out of date or over a limit.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use proptest::prelude::*;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use super::*;
use crate::{
    rules::tests::seeded,
    server::limits::{Rate, RateLimiter},
};

/// A bare WebSocket client, which can send anything at all.
struct RawClient(WebSocket<TcpStream>);

impl RawClient {
    fn connect(server: &TestServer, room: u32, address: &str) -> Self {
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(HANG_TIMEOUT)).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{}/live/{}", server.address(), RoomCode(room))
            .into_client_request()
            .unwrap();
        request.headers_mut().insert("x-real-ip", address.parse().unwrap());
        Self(tungstenite::client(request, stream).unwrap().0)
    }

    fn hello(
        server: &TestServer,
        room: u32,
        secret: u128,
        open: Option<Terms>,
        address: &str,
    ) -> (Self, Option<Refusal>) {
        let mut raw = Self::connect(server, room, address);
        let refusal = raw.answer_to(
            ToServer::Hello {
                version: VERSION,
                secret: Secret(secret),
                open,
                shapes: false,
                passive: false,
            }
            .to_text(),
        );
        (raw, refusal)
    }

    /// Returns the next message that is not a ping, or `None` once the connection has closed.
    fn next(&mut self) -> Option<ToClient> {
        loop {
            match serde_json::from_str(self.0.read().ok()?.to_text().ok()?).ok()? {
                ToClient::Ping => self.0.send(ToServer::Pong.to_text().into()).unwrap_or_default(),
                message => return Some(message),
            }
        }
    }

    /// Sends `message`, and returns the reason if the answer is a refusal.
    fn answer_to(&mut self, message: impl Into<Message>) -> Option<Refusal> {
        // Sending can fail if the server has already refused this connection and stopped reading.
        let _ = self.0.send(message.into());
        match self.next().unwrap() {
            ToClient::Refused { reason, .. } => Some(reason),
            _ => None,
        }
    }
}

pub fn http_get(server: &TestServer, path: &str) -> String {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

const HOME: &str = "192.0.2.1";
const SCHOOL: &str = "192.0.2.2";
const ONCE_AN_HOUR: Duration = Duration::from_hours(1);

#[test]
fn each_bad_message_gets_its_refusal_and_the_game_beside_it_goes_on() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2");
    for (first, refusal) in [
        (r#"{"type":"hi","version":0}"#, Refusal::TooOld),
        (r#"{"type":"hello","version":2}"#, Refusal::TooNew),
        (r#"{"type":"join"}"#, Refusal::Malformed),
        (r#"{"type":"hello","version":1,"secret":"short"}"#, Refusal::Malformed),
    ] {
        assert_eq!(RawClient::connect(&server, 1, HOME).answer_to(first), Some(refusal));
    }
    let (mut raw, _) = RawClient::hello(&server, 2, 9, Some(TERMS), HOME);
    assert_eq!(raw.answer_to("{"), Some(Refusal::Malformed));
    assert_eq!(raw.answer_to(vec![0_u8, 255]), Some(Refusal::Malformed));
    assert_eq!(raw.answer_to(format!("{:4096}", r#"{"type":"join"}"#)), None);
    assert_eq!(raw.answer_to(format!("{:4097}", r#"{"type":"join"}"#)), Some(Refusal::TooLarge));
    o.play("a1");
    x.wait_for_record("b2 a1");
}

#[test]
fn a_client_from_before_shapes_is_told_to_update_and_never_sees_a_shaped_room() {
    let mut server = TestServer::new();
    let terms = Terms { rules: "4x4-3-3-a1a4d1d4".parse().unwrap(), ..TERMS };
    let [mut x, mut o] = server.start_game(terms, "b2");
    let (mut old, refusal) = RawClient::hello(&server, x.client.invitation.room.0, 9, None, HOME);
    assert_eq!((refusal, old.next()), (Some(Refusal::TooOld), None));
    o.play("c3");
    x.wait_for_record("4x4-3-3-a1a4d1d4: b2 c3");
}

#[test]
fn a_flood_is_refused_and_then_cut_off() {
    let server = TestServer::with(Limits {
        messages: Rate { burst: 5, then_every: ONCE_AN_HOUR },
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    });
    let (mut raw, _) = RawClient::hello(&server, 1, 1, Some(TERMS), HOME);
    let answers = [(); 10].map(|()| raw.answer_to(ToServer::Join.to_text()));
    assert_eq!(answers[..], [[None; 5], [Some(Refusal::TooFrequent); 5]].concat());
    raw.0.send(ToServer::Join.to_text().into()).unwrap();
    assert_eq!(raw.next(), None);
}

#[test]
fn a_rate_limit_recovers_with_time() {
    let (rate, now, mut limiter) = (
        Rate { burst: 2, then_every: Duration::from_secs(5) },
        Instant::now(),
        RateLimiter::default(),
    );
    let taken = [0, 0, 0, 4, 5, 5, 60, 60, 60]
        .map(|second| limiter.try_take(rate, now + Duration::from_secs(second)));
    assert_eq!(taken, [true, true, false, false, true, false, true, true, false]);
}

#[test]
fn each_limit_stops_one_address_without_affecting_another() {
    let twice = Rate { burst: 2, then_every: ONCE_AN_HOUR };
    let limits = Limits {
        new_rooms_per_address: twice,
        wrong_codes_per_address: Rate { burst: 3, ..twice },
        rooms: 3,
        watchers: 1,
        connections_per_seat: 1,
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    };
    let server = TestServer::with(limits);
    let (mut first_tab, _) = RawClient::hello(&server, 1, 1, Some(TERMS), HOME);
    let mut open_connections = Vec::new();
    for (room, secret, open, address, refusal) in [
        (2, 2, Some(TERMS), HOME, None),
        (3, 3, Some(TERMS), HOME, Some(Refusal::TooManyRooms)),
        (3, 3, Some(TERMS), SCHOOL, None),
        (4, 4, Some(TERMS), SCHOOL, Some(Refusal::TooManyRooms)),
        (3, 5, Some(TERMS), HOME, Some(Refusal::CodeTaken)),
        (9, 5, None, HOME, Some(Refusal::NoSuchRoom)),
        (3, 5, None, HOME, Some(Refusal::TooManyWrongCodes)),
        (1, 1, None, HOME, None),
        (3, 6, None, SCHOOL, None),
        (3, 7, None, SCHOOL, Some(Refusal::TooManyWatchers)),
    ] {
        let (raw, answer) = RawClient::hello(&server, room, secret, open, address);
        assert_eq!(answer, refusal, "room {room}, secret {secret}");
        open_connections.push(raw);
    }
    assert_eq!(first_tab.next(), Some(Refusal::Replaced.to_message()));

    let server = TestServer::with(Limits {
        connections: 4,
        connections_per_address: 2,
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    });
    let refused = Some(Refusal::TooManyConnections);
    let connections =
        [HOME, HOME, HOME].map(|address| RawClient::hello(&server, 1, 1, Some(TERMS), address));
    assert_eq!(connections.each_ref().map(|(_, answer)| *answer), [None, None, refused]);
    let others =
        ["::2", "1::2", "2::2"].map(|address| RawClient::hello(&server, 1, 2, None, address));
    assert_eq!((others[0].1, others[2].1), (None, refused));
}

#[test]
fn a_classroom_behind_one_address_stays_under_the_limits() {
    let server = TestServer::new();
    let pupils = (0..40).map(|pupil| {
        assert_eq!(
            RawClient::hello(&server, 999, pupil, None, SCHOOL).1,
            Some(Refusal::NoSuchRoom)
        );
        let connections = [(0, Some(TERMS)), (1, None), (2, None)];
        connections.map(|(seat, open)| {
            RawClient::hello(&server, pupil as u32, 3 * pupil + seat, open, SCHOOL)
        })
    });
    assert!(pupils.flatten().collect::<Vec<_>>().iter().all(|(_, refusal)| refusal.is_none()));
}

#[test]
fn a_client_that_never_reads_has_one_state_waiting_and_is_then_dropped() {
    let outbox = crate::server::outbox::Outbox::default();
    for number in 0..1000 {
        outbox.send_state(number.to_string().into());
    }
    assert_eq!(crate::ai::block_on(outbox.take()).state.as_deref(), Some("999"));

    let mut server =
        TestServer::with(Limits { heartbeat: Duration::from_secs(2), ..Limits::default() });
    let [mut x, _o] = server.start_game(TERMS, "");
    let _never_reads = RawClient::hello(&server, 1, 3, None, HOME);
    x.wait_for_state(|state| state.watchers == 1);
    x.wait_for_state(|state| state.watchers == 0);
}

#[test]
fn no_path_leaves_the_sites_folder() {
    let server = TestServer::new();
    let outside = server.folder.path().join("private.txt");
    std::fs::write(&outside, "private words").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, server.folder.path().join("site/link")).unwrap();
    assert!(
        http_get(&server, "/").ends_with("the page")
            && http_get(&server, "/?room=1").ends_with("the page")
    );
    assert!(http_get(&server, "/health").contains(r#""protocol":1"#));
    let absolute = format!("/{}", outside.display());
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/link",
        "/%00",
        "/%ff",
        &absolute,
    ] {
        assert!(http_get(&server, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

fn documented_messages() -> Vec<&'static str> {
    let page = include_str!("../../../docs/protocol.md");
    page.split('`').filter(|code| code.starts_with("{\"type\"")).collect()
}

/// Real messages with one piece replaced. They get further into the server than random text does.
fn junk() -> impl Strategy<Value = String> {
    let real = prop::sample::select(documented_messages());
    let piece =
        "|-1|4294967296|18446744073709551615|1e999|null|\\[\\]|\\{\\}|\"\"|\"z9\"|\\PC{0,20}";
    (real, any::<prop::sample::Index>(), 0..12_usize, piece).prop_map(
        |(message, at, length, piece)| {
            let start = at.index(message.len());
            let end = (start + length).min(message.len());
            format!("{}{piece}{}", &message[..start], &message[end..])
        },
    )
}

/// Sends `text` for an inviter whose friend has not joined, and checks the whole answer. Only
/// cancelling can change such a room, and that is left out, so any state in the answer must equal `state`.
fn check_answer(inviter: &mut RawClient, text: &str, state: &ToClient) {
    if matches!(serde_json::from_str(text), Ok(ToServer::CallOff { game: 1 })) {
        return;
    }
    inviter.0.send(text.into()).unwrap();
    let mut expect =
        |answer: &ToClient| assert_eq!(inviter.next().as_ref(), Some(answer), "{text}");
    let Ok(message) = serde_json::from_str::<ToServer>(text) else {
        return expect(&Refusal::Malformed.to_message());
    };
    let start = PositionId { epoch: 0, ply: 0 };
    let refusal = match message {
        // A pong has no answer. If it got one, the check of the next message would fail.
        ToServer::Pong => return,
        ToServer::Hello { .. } | ToServer::Join => return expect(state),
        ToServer::Move { at, .. } if at == start => Refusal::NotYourTurn,
        ToServer::Offer { at, .. } if at == start => Refusal::NotNow,
        ToServer::Claim { .. } => Refusal::NotNow,
        ToServer::Move { .. }
        | ToServer::Offer { .. }
        | ToServer::Resign { .. }
        | ToServer::Accept { .. }
        | ToServer::CallOff { .. }
        | ToServer::Decline { .. } => Refusal::Stale,
    };
    expect(state);
    expect(&refusal.to_message());
}

#[test]
fn seeded_junk_is_always_answered_and_harms_no_other_game() {
    let plenty = Rate { burst: 1_000_000, then_every: Duration::from_micros(1) };
    // With no pings, a slow pong cannot bring an extra state.
    let limits = Limits { messages: plenty, heartbeat: ONCE_AN_HOUR, ..Limits::default() };
    let mut server = TestServer::with(limits);
    let [mut x, mut o] = server.start_game(TERMS, "b2");
    let other_game_before = x.state().clone();

    let mut inviter = RawClient::connect(&server, 2, HOME);
    let hello = ToServer::Hello {
        version: VERSION,
        secret: Secret(9),
        open: Some(TERMS),
        shapes: true,
        passive: false,
    };
    inviter.0.send(hello.to_text().into()).unwrap();
    let state = inviter.next().unwrap();
    assert!(matches!(state, ToClient::State(_)), "{state:?}");

    // Little of the junk still parses, so the intact messages are sent too.
    for message in documented_messages() {
        check_answer(&mut inviter, message, &state);
    }
    let inviter = std::cell::RefCell::new(inviter);
    // The cases share one connection, so a failed case cannot be shrunk by running it again.
    let config = ProptestConfig { max_shrink_iters: 0, ..seeded(600) };
    proptest!(config, |(junk in junk())| {
        check_answer(&mut inviter.borrow_mut(), &junk, &state);
    });
    // The connection is still open, and no answer is left over.
    check_answer(&mut inviter.borrow_mut(), "{", &state);

    o.play("a1");
    x.wait_for_record("b2 a1");
    let expected = RoomState { record: "b2 a1".parse().unwrap(), ..other_game_before };
    assert_eq!(x.state(), &expected);
    assert_eq!(x.refusals, []);
}
