//! What the server makes of clients that are broken, old or greedy.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use proptest::prelude::*;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use super::*;
use crate::{
    rules::tests::seeded,
    server::limits::{Meter, Rate},
    text::MessageId,
};

/// A client with no manners.
struct Raw(WebSocket<TcpStream>);

impl Raw {
    fn connect(venue: &Venue, room: u32, origin: &str) -> Self {
        let stream = TcpStream::connect(venue.address()).unwrap();
        stream.set_read_timeout(Some(FOR_EVER)).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{}/live/{}", venue.address(), RoomCode(room))
            .into_client_request()
            .unwrap();
        request.headers_mut().insert("x-real-ip", origin.parse().unwrap());
        Self(tungstenite::client(request, stream).unwrap().0)
    }

    fn hello(
        venue: &Venue,
        room: u32,
        secret: u128,
        open: Option<Terms>,
        origin: &str,
    ) -> (Self, Option<Refusal>) {
        let mut raw = Self::connect(venue, room, origin);
        let refusal = raw.answer_to(
            ToServer::Hello { version: VERSION, secret: Secret(secret), open }.to_text(),
        );
        (raw, refusal)
    }

    /// `None` once the connection has closed.
    fn next(&mut self) -> Option<ToClient> {
        loop {
            match serde_json::from_str(self.0.read().ok()?.to_text().ok()?).ok()? {
                ToClient::Ping => self.0.send(ToServer::Pong.to_text().into()).unwrap_or_default(),
                message => return Some(message),
            }
        }
    }

    /// The refusal, if the answer is one.
    fn answer_to(&mut self, message: impl Into<Message>) -> Option<Refusal> {
        // A server that has made up its mind may have stopped reading.
        let _ = self.0.send(message.into());
        match self.next().unwrap() {
            ToClient::Refused { reason, .. } => Some(reason),
            _ => None,
        }
    }
}

pub fn get(venue: &Venue, path: &str) -> String {
    let mut stream = TcpStream::connect(venue.address()).unwrap();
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
    let mut venue = Venue::new();
    let [mut x, mut o] = venue.game(TERMS, "b2");
    for (first, refusal) in [
        (r#"{"type":"hi","version":0}"#, Refusal::TooOld),
        (r#"{"type":"hello","version":2}"#, Refusal::TooNew),
        (r#"{"type":"join"}"#, Refusal::Malformed),
        (r#"{"type":"hello","version":1,"secret":"short"}"#, Refusal::Malformed),
    ] {
        assert_eq!(Raw::connect(&venue, 1, HOME).answer_to(first), Some(refusal));
    }
    let (mut raw, _) = Raw::hello(&venue, 2, 9, Some(TERMS), HOME);
    assert_eq!(raw.answer_to("{"), Some(Refusal::Malformed));
    assert_eq!(raw.answer_to(vec![0_u8, 255]), Some(Refusal::Malformed));
    assert_eq!(raw.answer_to(format!("{:4096}", r#"{"type":"join"}"#)), None);
    assert_eq!(raw.answer_to(format!("{:4097}", r#"{"type":"join"}"#)), Some(Refusal::TooLarge));
    o.play("a1");
    x.shows("b2 a1");
}

#[test]
fn a_flood_is_refused_and_then_cut_off() {
    let venue = Venue::with(Limits {
        messages: Rate { burst: 5, then_every: ONCE_AN_HOUR },
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    });
    let (mut raw, _) = Raw::hello(&venue, 1, 1, Some(TERMS), HOME);
    let answers = [(); 10].map(|()| raw.answer_to(ToServer::Join.to_text()));
    assert_eq!(answers[..], [[None; 5], [Some(Refusal::TooFrequent); 5]].concat());
    raw.0.send(ToServer::Join.to_text().into()).unwrap();
    assert_eq!(raw.next(), None);
}

#[test]
fn a_rate_comes_back_with_time() {
    let (rate, now, mut meter) =
        (Rate { burst: 2, then_every: Duration::from_secs(5) }, Instant::now(), Meter::default());
    let taken = [0, 0, 0, 4, 5, 5, 60, 60, 60]
        .map(|second| meter.take(rate, now + Duration::from_secs(second)));
    assert_eq!(taken, [true, true, false, false, true, false, true, true, false]);
}

#[test]
fn each_limit_holds_for_one_address_and_spares_another() {
    let twice = Rate { burst: 2, then_every: ONCE_AN_HOUR };
    let limits = Limits {
        new_rooms_each: twice,
        wrong_codes_each: Rate { burst: 3, ..twice },
        rooms: 3,
        watchers: 1,
        tabs_for_a_seat: 1,
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    };
    let venue = Venue::with(limits);
    let (mut first_tab, _) = Raw::hello(&venue, 1, 1, Some(TERMS), HOME);
    let mut kept = Vec::new();
    for (room, secret, open, origin, refusal) in [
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
        let (raw, answer) = Raw::hello(&venue, room, secret, open, origin);
        assert_eq!(answer, refusal, "room {room}, secret {secret}");
        kept.push(raw);
    }
    assert_eq!(first_tab.next(), Some(Refusal::Replaced.to_message()));

    let venue = Venue::with(Limits {
        connections: 4,
        connections_each: 2,
        heartbeat: ONCE_AN_HOUR,
        ..Limits::default()
    });
    let turned_away = Some(Refusal::TooManyConnections);
    let visits = [HOME, HOME, HOME].map(|origin| Raw::hello(&venue, 1, 1, Some(TERMS), origin));
    assert_eq!(visits.each_ref().map(|(_, answer)| *answer), [None, None, turned_away]);
    let others = ["::2", "1::2", "2::2"].map(|origin| Raw::hello(&venue, 1, 2, None, origin));
    assert_eq!((others[0].1, others[2].1), (None, turned_away));
}

#[test]
fn a_classroom_behind_one_address_stays_under_the_limits() {
    let venue = Venue::new();
    let pupils = (0..40).map(|pupil| {
        assert_eq!(Raw::hello(&venue, 999, pupil, None, SCHOOL).1, Some(Refusal::NoSuchRoom));
        let visits = [(0, Some(TERMS)), (1, None), (2, None)];
        visits.map(|(seat, open)| Raw::hello(&venue, pupil as u32, 3 * pupil + seat, open, SCHOOL))
    });
    assert!(pupils.flatten().collect::<Vec<_>>().iter().all(|(_, refusal)| refusal.is_none()));
}

#[test]
fn a_client_that_never_reads_has_one_state_waiting_and_is_then_dropped() {
    let outbox = crate::server::outbox::Outbox::default();
    (0..1000).for_each(|number| outbox.send_state(number.to_string().into()));
    assert_eq!(crate::ai::block_on(outbox.collect()).state.as_deref(), Some("999"));

    let mut venue = Venue::with(Limits { heartbeat: Duration::from_secs(2), ..Limits::default() });
    let [mut x, _o] = venue.game(TERMS, "");
    let _deaf = Raw::hello(&venue, 1, 3, None, HOME);
    x.sees(|state| state.watchers == 1);
    x.sees(|state| state.watchers == 0);
}

#[test]
fn no_path_leaves_the_sites_folder() {
    let venue = Venue::new();
    let outside = venue.folder.path().join("private.txt");
    std::fs::write(&outside, "private words").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, venue.folder.path().join("site/link")).unwrap();
    assert!(
        get(&venue, "/").ends_with("the page") && get(&venue, "/?room=1").ends_with("the page")
    );
    assert!(get(&venue, "/health").contains(r#""protocol":1"#));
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
        assert!(get(&venue, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_database_that_is_in_use_newer_or_damaged_is_refused_and_left_alone() {
    let mut venue = Venue::new();
    let refusal = |venue: &Venue| Server::start(venue.config()).err().unwrap().words();
    assert_eq!(refusal(&venue), MessageId::ServeDatabaseInUse);
    venue.tamper("PRAGMA user_version = 2");
    venue.stop();
    assert_eq!(refusal(&venue), MessageId::ServeNewerDatabase);
    let file = venue.config().data.join("rooms.sqlite");
    std::fs::write(&file, "not a database").unwrap();
    assert_eq!(refusal(&venue), MessageId::ServeNoDatabase);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "not a database");
}

/// Real messages with a piece replaced, which get further than plain noise does.
fn junk() -> impl Strategy<Value = String> {
    let page = include_str!("../../../docs/protocol.md");
    let real: Vec<&str> = page.split('`').filter(|code| code.starts_with("{\"type\"")).collect();
    let piece =
        "|-1|4294967296|18446744073709551615|1e999|null|\\[\\]|\\{\\}|\"\"|\"z9\"|\\PC{0,20}";
    (prop::sample::select(real), any::<prop::sample::Index>(), 0..12_usize, piece).prop_map(
        |(message, at, length, piece)| {
            let start = at.index(message.len());
            format!(
                "{}{piece}{}",
                &message[..start],
                &message[(start + length).min(message.len())..]
            )
        },
    )
}

#[test]
fn seeded_junk_is_always_answered_and_harms_no_other_game() {
    let plenty = Rate { burst: 1_000_000, then_every: Duration::from_micros(1) };
    let mut venue = Venue::with(Limits { messages: plenty, ..Limits::default() });
    let [mut x, mut o] = venue.game(TERMS, "b2");
    let (raw, _) = Raw::hello(&venue, 2, 9, Some(TERMS), HOME);
    let raw = std::cell::RefCell::new(raw);
    proptest!(seeded(600), |(junk in junk())| {
        let mut raw = raw.borrow_mut();
        raw.0.send(junk.into()).unwrap();
        // This is answered at once, and so shows that the connection has survived.
        raw.0.send("{".into()).unwrap();
        while raw.next().unwrap() != Refusal::Malformed.to_message() {}
    });
    o.play("a1");
    x.shows("b2 a1");
}
