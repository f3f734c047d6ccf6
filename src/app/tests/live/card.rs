//! What the card of a live game says, in every combination of situations.

use std::collections::BTreeSet;

use bevy::ecs::system::RunSystemOnce;
use chrono::Utc;
use strum::IntoEnumIterator;

use crate::{
    app::{
        model::LiveGame,
        tests::rig::Rig,
        ui::{View, live_status},
    },
    protocol::{tests::state_after, *},
    rules::{GameResult, Side, WonBy},
};

/// One state for each stage that a room can be in.
fn stages() -> Vec<RoomState> {
    let with = |moves, change: fn(&mut RoomState)| {
        let mut state = state_after(moves);
        change(&mut state);
        state
    };
    vec![
        with("", |state| state.players.o.seated = false),
        with("", |state| (state.you, state.players.o.seated) = (None, false)),
        with("", |state| state.terms.fair = true),
        with("b2 a1", |_| {}),
        with("b2 a1", |state| state.players.o.claim_in_ms = Some(0)),
        with("b2 a1", |state| {
            state.result = Some(GameResult::Won { winner: Side::O, by: WonBy::Time });
        }),
        with("b2", |state| state.called_off = true),
    ]
}

fn every_live_game() -> Vec<LiveGame> {
    let invitation = Invitation { server: "example.org".parse().unwrap(), room: RoomCode(1) };
    let new_game = || LiveGame::new(0, Client::new(invitation.clone(), Secret(1), None));
    let faults = [
        None,
        Some(Event::Dropped(Fault::NoAnswer)),
        Some(Event::GaveUp(Fault::Refused(Refusal::Replaced))),
    ];
    let mut games = vec![new_game()];
    for stage in stages() {
        let kind = if stage.is_over() { OfferKind::Rematch } else { OfferKind::Draw };
        let can_offer = stage.is_under_way() || stage.is_over();
        for offer_by in [None, Some(Side::X), Some(Side::O)] {
            let offer = offer_by.filter(|_| can_offer).map(|by| Offer { id: 1, kind, by });
            for fault in &faults {
                for [is_sending, is_looking_back] in
                    [[false, false], [false, true], [true, false], [true, true]]
                {
                    let mut live = new_game();
                    let state = Box::new(RoomState { offer, ..stage.clone() });
                    let event = Event::State { state, received_at: Utc::now(), settled: vec![] };
                    live.client.handle_event(event);
                    if is_sending {
                        live.client.act(ToServer::Resign { game: 1 });
                    }
                    fault.clone().and_then(|fault| live.client.handle_event(fault));
                    live.follow_client();
                    if is_looking_back {
                        live.timeline.jump(0);
                    }
                    games.push(live);
                }
            }
        }
    }
    games
}

/// The title when the situation comes first, and then words of which at least one must be on the card
/// or its buttons whenever the situation holds. The header always shows the state of the connection.
fn expected_words(situation: Situation) -> (&'static str, &'static [&'static str]) {
    match situation {
        Situation::Ended => ("Your friend beat you", &["X ran out of time"]),
        Situation::CalledOff => ("The game was called off", &["neither side"]),
        Situation::Failed => ("This game cannot be opened", &["too many of your other tabs"]),
        Situation::Connecting => ("Connecting", &["example.org"]),
        Situation::Reconnecting => ("Reconnecting", &[""]),
        Situation::Sending => ("Sending", &["Sending", "has not arrived yet"]),
        Situation::WaitingForFriend => ("Waiting for your friend", &[""]),
        Situation::Invited => ("A friend has invited you", &["You would be O"]),
        Situation::OfferReceived => {
            ("Your friend offers a draw", &["Accept draw", "Accept rematch"])
        }
        Situation::FriendGone => ("Your friend has gone", &["Take the win"]),
        Situation::OfferSent => ("You offered a draw", &["Cancel offer"]),
        Situation::LookingBack => ("Looking back", &["Back to game"]),
        Situation::Dealing => ("Choosing an opening", &[""]),
        Situation::Playing => ("Your move, as X", &["our move", "Reconnecting"]),
    }
}

#[test]
fn a_result_comes_first_and_no_situation_hides_another() {
    let mut rig = Rig::new();
    let check = |view: View| {
        let mut pairs = BTreeSet::new();
        for live in every_live_game() {
            let (situations, status) = (live.situations(), live_status::of(&view, &live));
            let title = view.translate(status.title.0);
            let labels = status.buttons.into_iter().map(|button| button.label);
            let text =
                title.clone() + &view.translate_all(status.sentences.into_iter().chain(labels));
            assert_eq!(title, expected_words(situations[0]).0, "{situations:?}");
            assert_eq!(live.result().is_some(), situations[0] == Situation::Ended);
            for (index, &situation) in situations.iter().enumerate() {
                let words = expected_words(situation).1;
                assert!(words.iter().any(|word| text.contains(word)), "{situations:?}: {text}");
                pairs.extend(situations[index..].iter().map(|&later| (situation, later)));
            }
            let claims_to_be_running = text.contains("still running") || text.contains("your move");
            assert!(!claims_to_be_running || situations.contains(&Situation::Playing), "{text}");
        }
        pairs
    };
    let pairs = rig.app.world_mut().run_system_once(check).unwrap();
    assert!(Situation::iter().all(|situation| pairs.contains(&(situation, situation))));
    assert!(pairs.contains(&(Situation::OfferReceived, Situation::FriendGone)));
}
