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
        for answerer in [O, X, O] {
            test.offer(X, OfferKind::Rematch).unwrap();
            test.send(answerer, ToServer::Decline { offer: test.state().offer.unwrap().id })
                .unwrap();
        }
        assert_eq!(test.offer(X, OfferKind::Rematch), Err(Refusal::TooManyRematchOffers));
        test.offer(O, OfferKind::Rematch).unwrap();
        test.offer(X, OfferKind::Rematch).unwrap();
        assert_eq!((test.state().game, test.state().result), (game + 1, None));
    }
}
