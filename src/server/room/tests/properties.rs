//! What must hold after any sequence of messages.

use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_sequence_of_messages_leaves_a_room_inconsistent(steps in prop::collection::vec(any::<[u8; 5]>(), 1..200)) {
        let mut test = TestRoom::after("", Some(TimeControl::Quick));
        let mut called_off = std::collections::BTreeSet::new();
        for [kind, who, choice, staleness, pause] in steps {
            let message = test.any_message(kind, choice, staleness < 30);
            test.wait(f32::from(pause) / 40.0);
            let before = test.room.stored.clone();
            let had_begun = test.state().has_begun();
            let answer = test.send(Secret((1 + who % 3).into()), message);
            prop_assert!(answer.is_ok() || test.room.stored == before);
            let state = test.state();
            prop_assert!(!had_begun || state.has_begun() || state.game != before.game);
            called_off.extend(state.called_off.then_some(state.game));
            let finished = state.players.x.wins + state.players.o.wins + state.draws + called_off.len() as u32;
            let expected = if state.is_over() { state.game } else { state.game - 1 };
            prop_assert_eq!(finished, expected);
            prop_assert!(state.result.is_some() || state.record.to_move().is_some());
            let text = serde_json::to_string(&test.room.stored).unwrap();
            prop_assert_eq!(&serde_json::from_str::<StoredRoom>(&text).unwrap(), &test.room.stored);
        }
    }

    /// A client that skips from any state to any later one must still be told of every change
    /// that matters in the later state.
    #[test]
    fn no_change_is_lost_or_invented_when_states_are_skipped(steps in prop::collection::vec(any::<[u8; 3]>(), 1..150)) {
        let mut test = TestRoom::open(None, false);
        let seen_by_inviter = |test: &TestRoom| test.room.state(test.room.side_of(X), 0, test.now);
        let mut states = vec![seen_by_inviter(&test)];
        // The step at which each thing last happened. These are worked out from the messages, so
        // that they do not depend on the comparison of states that is being tested.
        let (mut ended_at, mut declined_at, mut friend_moved_at, mut offered_at) = (None, None, None, None);
        let (mut taken_back_at, mut taken_back_by) = (None, None);
        for [kind, who, choice] in steps {
            let (sender, message) = ([X, O][usize::from(who % 2)], test.any_message(kind, choice, false));
            let before = seen_by_inviter(&test);
            let _ = test.send(sender, message.clone());
            let (now, step) = (seen_by_inviter(&test), Some(states.len()));
            if now == before {
                continue;
            }
            let has_game_changed = now.position_id() != before.position_id() || now.is_over() != before.is_over();
            if has_game_changed {
                (ended_at, declined_at) = (step.filter(|_| now.is_over()), None);
            }
            if now.game != before.game {
                taken_back_at = None;
            } else if now.record.plies() < before.record.plies() {
                (taken_back_at, taken_back_by) = (step, before.offer.map(|offer| offer.by));
            }
            match message {
                ToServer::Move { .. } if sender == O => friend_moved_at = step,
                _ if now.position_id() != before.position_id() => friend_moved_at = None,
                ToServer::Decline { .. } if sender == O && before.own_offer().is_some() => declined_at = step,
                ToServer::Offer { .. } if sender == O => offered_at = step,
                ToServer::Offer { .. } => declined_at = None,
                _ => {}
            }
            for (last_seen, earlier) in states.iter().enumerate() {
                let (changes, last_seen) = (RoomChanges::between(earlier, &now), Some(last_seen));
                prop_assert_eq!(changes.game_ended, ended_at > last_seen);
                prop_assert_eq!(changes.taken_back_by, taken_back_by.filter(|_| taken_back_at > last_seen));
                prop_assert_eq!(changes.own_offer_declined, declined_at > last_seen);
                prop_assert_eq!(changes.offer_arrived, now.offer_to_answer().is_some() && offered_at > last_seen);
                // After a takeback, a move may only have put back a board that was seen before.
                if now.epoch == earlier.epoch || now.game != earlier.game && friend_moved_at.is_some() {
                    prop_assert_eq!(changes.other_side_moved, friend_moved_at > last_seen);
                }
            }
            states.push(now);
        }
    }
}
