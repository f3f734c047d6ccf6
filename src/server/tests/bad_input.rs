//! Tests of how the server treats clients that are broken, out of date or over a limit.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
};

use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use super::*;
use crate::server::limits::{Rate, RateLimiter};

/// A bare WebSocket client, which can send anything at all.
pub struct RawClient(pub WebSocket<TcpStream>);

impl RawClient {
    pub fn connect(server: &TestServer, room: u32, address: &str) -> Self {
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
            ToServer::Hello { version: VERSION, secret: Secret(secret), open, passive: false }
                .to_text(),
        );
        (raw, refusal)
    }

    /// Returns the next message that is not a ping, or `None` once the connection has closed.
    pub fn next(&mut self) -> Option<ToClient> {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < HANG_TIMEOUT, "the server sent only pings");
            let text = match self.0.read() {
                Ok(Message::Text(text)) => text,
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    panic!("the server neither answered nor closed the connection")
                }
                _ => return None,
            };
            match serde_json::from_str(&text).unwrap() {
                ToClient::Ping => self.0.send(ToServer::Pong.to_text().into()).unwrap_or_default(),
                message => return Some(message),
            }
        }
    }

    /// Sends `message`, and returns the reason if the answer is a refusal.
    pub fn answer_to(&mut self, message: impl Into<Message>) -> Option<Refusal> {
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
    stream.set_read_timeout(Some(HANG_TIMEOUT)).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

pub const HOME: &str = "192.0.2.1";
const SCHOOL: &str = "192.0.2.2";
pub const ONCE_AN_HOUR: Duration = Duration::from_hours(1);

#[test]
fn each_bad_message_gets_its_refusal_and_the_game_beside_it_goes_on() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(TERMS, "b2");
    for (first, refusal) in [
        (r#"{"type":"hi","version":0}"#, Refusal::TooOld),
        (r#"{"type":"hello","version":4}"#, Refusal::TooNew),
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
fn a_hello_of_each_accepted_version_gets_into_a_shaped_room_and_unknown_fields_are_ignored() {
    let mut server = TestServer::new();
    let terms = Terms { rules: "4x4-3-3-a1a4d1d4".parse().unwrap(), ..TERMS };
    let _players = server.start_game(terms, "b2");
    for version in [1, 2] {
        let hello = serde_json::json!({
            "type": "hello", "version": version, "secret": Secret(9), "shapes": false,
        });
        assert_eq!(RawClient::connect(&server, 1, HOME).answer_to(hello.to_string()), None);
    }
}

#[test]
fn a_flood_is_refused_and_then_cut_off() {
    let server = TestServer::with(Limits {
        messages: Rate { burst: 5, then_every: ONCE_AN_HOUR },
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    });
    let (mut raw, _) = RawClient::hello(&server, 1, 1, Some(TERMS), HOME);
    let answers = [(); 10].map(|()| raw.answer_to(ToServer::Join { person: None }.to_text()));
    assert_eq!(answers[..], [[None; 5], [Some(Refusal::TooFrequent); 5]].concat());
    raw.0.send(ToServer::Join { person: None }.to_text().into()).unwrap();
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
    assert_eq!(first_tab.next(), Some(Refusal::Replaced.into()));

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
fn a_proxy_whose_visitors_cannot_be_told_apart_is_refused_with_the_reason() {
    let mut server = TestServer::new();
    server.stop();
    let proxies = Proxies { header: Some("cf-connecting-ip".parse().unwrap()), named: Vec::new() };
    server.server = Some(Server::start(Config { proxies, ..server.config() }).unwrap());
    assert_eq!(RawClient::hello(&server, 1, 1, Some(TERMS), HOME).1, Some(Refusal::UnknownProxy));
    server.connect(1, 1, Some(TERMS)).wait_until_connected();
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
    assert!(http_get(&server, "/health").contains(r#""protocol":3"#));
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
