//! Sends the server the documented messages with pieces replaced at random.

use proptest::prelude::*;

use super::{
    bad_input::{HOME, ONCE_AN_HOUR, RawClient},
    *,
};
use crate::{rules::tests::seeded, server::limits::Rate};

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
        return expect(&Refusal::Malformed.into());
    };
    let start = PositionId { epoch: 0, ply: 0 };
    let refusal = match message {
        // A pong has no answer. If it got one, the check of the next message would fail.
        ToServer::Pong => return,
        ToServer::Hello { .. } | ToServer::Join { .. } | ToServer::React { .. } => {
            return expect(state);
        }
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
    expect(&refusal.into());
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
    let hello =
        ToServer::Hello { version: VERSION, secret: Secret(9), open: Some(TERMS), passive: false };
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
