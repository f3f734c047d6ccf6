//! Tests of invitation links, server addresses and the examples in `docs/protocol.md`.

use super::{invitation::WrongCodeLength, *};
use crate::rules::{BySide, Rules, Side, tests::game};

/// What X is sent after these moves of an untimed game, with both players connected.
pub fn state_after(moves: &str) -> RoomState {
    let player = PlayerState {
        seated: true,
        connected: true,
        wins: 0,
        left_ms: None,
        claim_in_ms: None,
        declined_offer: None,
        no_rematch_offers_left: false,
        person: None,
        reaction: None,
    };
    RoomState {
        you: Some(Side::X),
        terms: Terms::of(Rules::VANISHING),
        game: 1,
        epoch: 0,
        record: game(moves),
        result: None,
        players: BySide::from_fn(|_| player),
        draws: 0,
        running: None,
        offer: None,
        watchers: 0,
        no_fair_start: false,
        called_off: false,
        call_off_in_ms: None,
        clock_starts_in_ms: None,
        taken_back_by: None,
        stays_begun: false,
    }
}

#[test]
fn a_link_is_found_in_a_message_and_names_its_server() {
    let invitation =
        Invitation { server: "192.168.1.5:8417".parse().unwrap(), room: RoomCode(1_234_567) };
    assert_eq!(invitation.socket_address(), "ws://192.168.1.5:8417/live/01234567");
    for site in [None, "example.org/games/index.html".parse().ok()] {
        let link = invitation.link(site.as_ref());
        for text in [
            link.clone(),
            format!("Play me: {link}."),
            format!("[here]({link})"),
            format!("来下棋：{link}，快"),
            link.replace('&', "&amp;"),
        ] {
            assert_eq!(Invitation::found_in(&text).as_ref(), Some(&invitation), "{text}");
        }
    }
    for text in [
        "",
        "b3 a1",
        "http://a.org/?room=123",
        "http://a.org/?game=0123456789ab#b2",
        "ftp://a.org/?room=12345678",
    ] {
        assert_eq!(Invitation::found_in(text), None, "{text}");
    }
}

#[test]
fn a_typed_address_needs_no_scheme_or_trailing_slash() {
    for (typed, address) in [
        ("Example.org", "https://example.org/"),
        (" wss://example.org/play?x=1 ", "https://example.org/play/"),
        ("localhost:8417/", "http://localhost:8417/"),
        ("http://[::1]:8417", "http://[::1]:8417/"),
    ] {
        assert_eq!(typed.parse::<ServerAddress>().unwrap().to_string(), address);
    }
    assert!(
        ["", "two words", "http://", "http://me@host/", "服务器"]
            .iter()
            .all(|typed| typed.parse::<ServerAddress>().is_err())
    );
}

#[test]
fn every_example_in_the_protocol_docs_is_a_real_message() {
    let page = include_str!("../../docs/protocol.md");
    let examples: Vec<&str> =
        page.split('`').filter(|code| code.starts_with("{\"type\"")).collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let round_trip = match serde_json::from_str::<ToServer>(example) {
            Ok(message) => message.to_text(),
            Err(_) => serde_json::from_str::<ToClient>(example).unwrap().to_text(),
        };
        assert_eq!(round_trip, example);
    }
}

#[test]
fn a_code_is_read_through_punctuation_and_a_wrong_length_is_named() {
    let code = Some(Ok(RoomCode(96_444_062)));
    for typed in ["96444062", "9644 4062.", "9644-4062", "“96444062”。"] {
        assert_eq!(RoomCode::from_typed(typed), code, "{typed}");
    }
    for link in ["?room=96444062.", "http://a.org/?room=96444062%E3%80%82", "?room=96444062)and"] {
        assert_eq!(RoomCode::from_link(link), code, "{link}");
    }
    assert_eq!(RoomCode::from_typed("9644 406"), Some(Err(WrongCodeLength(7))));
    for (link, digits) in [("?room=9644406", 7), ("?room=964440621", 9), ("?room=", 0)] {
        assert_eq!(RoomCode::from_link(link), Some(Err(WrongCodeLength(digits))));
    }
    assert!(["", "b2 a1", "1. b2"].into_iter().all(|text| RoomCode::from_typed(text).is_none()));
    assert_eq!(RoomCode::from_link("http://a.org/?game=0123456789ab#b2"), None);
}
