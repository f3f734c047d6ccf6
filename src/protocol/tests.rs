//! Tests of invitation links, server addresses and the examples in `docs/protocol.md`.

use super::*;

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
fn a_server_that_cannot_read_a_shape_is_reported_as_too_old() {
    let invitation = Invitation { server: "example.org".parse().unwrap(), room: RoomCode(1) };
    for (rules, failure) in [("3x3-3-3-b2", Some(Refusal::TooNew)), ("vanishing", None)] {
        let terms = Terms {
            rules: rules.parse().unwrap(),
            fair: false,
            clock: None,
            side: crate::rules::Side::X,
        };
        let mut client = Client::new(invitation.clone(), Secret(1), Some(terms));
        client.handle_event(Event::Received(Refusal::Malformed.to_message(), Default::default()));
        assert_eq!(client.failure, failure);
    }
}
