//! Tests of takebacks, and of how soon an offer may be made again.

use super::*;

#[test]
fn a_move_that_was_taken_back_is_not_replayed_when_it_arrives_late() {
    let mut test = TestRoom::after("b2 a1", None);
    test.offer(X, OfferKind::Takeback).unwrap();
    assert_eq!(test.send(X, ToServer::Accept { offer: 1 }), Err(Refusal::Stale));
    test.send(O, ToServer::Accept { offer: 1 }).unwrap();
    let late = ToServer::Move { at: PositionId { epoch: 0, ply: 0 }, cell: cell("b2") };
    assert_eq!((test.send(X, late), test.state().record), (Err(Refusal::Stale), game("")));
    assert_eq!(test.offer(O, OfferKind::Takeback), Err(Refusal::NotNow));
}

#[test]
fn a_takeback_sets_both_clocks_back_with_the_board() {
    let mut test = TestRoom::after("b2 a1", Some(TimeControl::Quick));
    let mut earlier = Vec::new();
    for name in ["c3", "a3", "a2", "c2"] {
        earlier.push(test.clocks_ms());
        test.wait(5.0);
        test.play(name).unwrap();
    }
    // Each of these takes back one move or two, and the last goes back to before the clocks started.
    for (asker, other, expected) in
        [(O, X, earlier[3]), (O, X, earlier[1]), (X, O, earlier[0]), (X, O, earlier[0])]
    {
        test.wait(3.0);
        test.offer(asker, OfferKind::Takeback).unwrap();
        test.wait(4.0);
        test.send(other, ToServer::Accept { offer: test.state().offer.unwrap().id }).unwrap();
        assert_eq!(test.clocks_ms(), expected);
    }
    assert_eq!(test.state().record, game(""));
}

fn take_back(test: &mut TestRoom, asker: Secret, other: Secret) {
    test.offer(asker, OfferKind::Takeback).unwrap();
    test.send(other, ToServer::Accept { offer: test.state().offer.unwrap().id }).unwrap();
}

#[test]
fn a_game_that_has_begun_stays_begun_through_takebacks_and_restarts_until_the_rematch() {
    let mut test = TestRoom::after("b2 a1 c3", Some(TimeControl::Quick));
    for (asker, other, record, running) in [(O, X, "b2", Side::O), (X, O, "", Side::X)] {
        take_back(&mut test, asker, other);
        let stored = serde_json::to_string(&test.room.stored).unwrap();
        test.room = Room::restore(serde_json::from_str(&stored).unwrap(), MINUTE, test.now);
        test.room.update_presence(|_| true, test.now);
        let state = test.state();
        assert!(state.has_begun() && state.call_off_in_ms.is_none());
        assert_eq!((state.record, state.running), (game(record), Some(running)));
        assert_eq!(test.send(asker, ToServer::CallOff { game: 1 }), Err(Refusal::Stale));
    }
    test.wait(61.0);
    let lost_on_time = GameResult::Won { winner: Side::O, by: WonBy::Time };
    assert_eq!(test.state().result, Some(lost_on_time));

    [X, O].into_iter().for_each(|secret| test.offer(secret, OfferKind::Rematch).unwrap());
    assert!(!test.state().has_begun() && test.state().running.is_none());
}

#[test]
fn a_takeback_does_not_begin_a_game() {
    let mut test = TestRoom::after("b2", Some(TimeControl::Quick));
    take_back(&mut test, X, O);
    assert_eq!(test.send(O, ToServer::CallOff { game: 1 }), Ok(()));
}

#[test]
fn a_declined_offer_cannot_be_repeated_at_once() {
    for (kind, moves) in [(OfferKind::Draw, "b3 a3 a2 c2 c1 b2"), (OfferKind::Takeback, "b3")] {
        let mut test = TestRoom::after("c1 b2 a1 b1", None);
        test.offer(X, kind).unwrap();
        test.send(O, ToServer::Decline { offer: 1 }).unwrap();
        for name in moves.split(' ') {
            assert_eq!(test.offer(X, kind), Err(Refusal::OfferTooSoon), "before {name}");
            test.play(name).unwrap();
        }
        assert_eq!(test.offer(X, kind), Ok(()));
    }
}

#[test]
fn an_offer_of_a_draw_that_ended_in_any_other_way_cannot_be_repeated_at_once_either() {
    let endings: [fn(&mut TestRoom) -> Result<(), Refusal>; 3] = [
        |test| test.send(O, ToServer::Decline { offer: 1 }),
        |test| test.offer(O, OfferKind::Takeback),
        |test| test.play("c3"),
    ];
    for end_offer in endings {
        let mut test = TestRoom::after("b2 a1", None);
        test.offer(O, OfferKind::Draw).unwrap();
        end_offer(&mut test).unwrap();
        assert_eq!(test.offer(O, OfferKind::Draw), Err(Refusal::OfferTooSoon));
    }
}

#[test]
fn a_rematch_can_be_offered_three_times_after_each_game_and_accepted_after_that() {
    let mut test = TestRoom::after("b2 a1", None);
    for game in [1, 2] {
        test.send(X, ToServer::Resign { game }).unwrap();
        let has_offers_left = |test: &TestRoom, secret| {
            test.room.state(test.room.side_of(secret), 0, test.now).has_rematch_offers_left()
        };
        for answerer in [O, X, O] {
            assert!(has_offers_left(&test, X));
            test.offer(X, OfferKind::Rematch).unwrap();
            test.send(answerer, ToServer::Decline { offer: test.state().offer.unwrap().id })
                .unwrap();
        }
        assert_eq!(test.offer(X, OfferKind::Rematch), Err(Refusal::TooManyRematchOffers));
        assert!(!has_offers_left(&test, X) && has_offers_left(&test, O));
        test.offer(O, OfferKind::Rematch).unwrap();
        test.offer(X, OfferKind::Rematch).unwrap();
        assert_eq!((test.state().game, test.state().result), (game + 1, None));
    }
}
