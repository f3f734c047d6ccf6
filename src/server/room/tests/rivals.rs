//! Faces and names, matches, the head start, and reactions.

use super::*;
use crate::{
    play::{Face, MatchScore},
    protocol::Reaction,
};

const MIA: Person = Person::unnamed(Face::Owl);
const TOM: Person = Person::unnamed(Face::Frog);

fn room_for(terms: Terms) -> TestRoom {
    let now = Instant::now();
    let room = Room::open(Terms { person: Some(MIA), ..terms }, X, MINUTE, now);
    let mut test = TestRoom { room, now, lag: Duration::ZERO };
    test.send(O, ToServer::Join { person: Some(TOM) }).unwrap();
    test
}

fn resign_and_play_again(test: &mut TestRoom, loser: Secret) -> RoomState {
    test.send(loser, ToServer::Resign { game: test.state().game }).unwrap();
    let ended = test.state();
    [X, O].into_iter().for_each(|secret| test.offer(secret, OfferKind::Rematch).unwrap());
    ended
}

#[test]
fn a_face_and_a_head_start_stay_with_their_player_and_cannot_be_changed() {
    let mut test = room_for(Terms::of(Rules::head_start_for(Side::O)));
    test.send(O, ToServer::Join { person: Some(MIA) }).unwrap();
    for toms_side in [Side::O, Side::X, Side::O] {
        let state = test.state();
        assert_eq!(
            [toms_side, !toms_side].map(|side| state.players[side].person),
            [Some(TOM), Some(MIA)]
        );
        assert_eq!(state.record.rules(), Rules::head_start_for(toms_side));
        resign_and_play_again(&mut test, X);
    }
}

#[test]
fn a_match_ends_at_the_third_win_and_the_next_starts_level() {
    let mut test = room_for(Terms { first_to_three: true, ..Terms::of(Rules::VANISHING) });
    let scores = [O, X, O, O, X].map(|loser| resign_and_play_again(&mut test, loser).match_score());
    assert_eq!(scores, [[1, 0], [1, 1], [2, 1], [3, 1], [0, 1]].map(|wins| Some(MatchScore(wins))));
}

#[test]
fn a_player_makes_one_reaction_at_a_time_and_none_is_stored() {
    let mut test = room_for(Terms::of(Rules::VANISHING));
    let stored = test.room.stored.clone();
    let mut react = |secret, reaction, then_wait| {
        test.send(secret, ToServer::React { reaction }).unwrap();
        test.wait(then_wait);
        [Side::X, Side::O].map(|side| test.state().players[side].reaction.map(|shown| shown.kind))
    };
    assert_eq!(react(X, Reaction::Hello, 3.0), [Some(Reaction::Hello), None]);
    assert_eq!(react(X, Reaction::Oops, 0.5), [Some(Reaction::Hello), None]);
    assert_eq!(react(O, Reaction::Wow, 0.5), [None, Some(Reaction::Wow)]);
    assert_eq!(react(X, Reaction::Oops, 0.0), [Some(Reaction::Oops), Some(Reaction::Wow)]);
    let from_watcher = test.send(Secret(3), ToServer::React { reaction: Reaction::Hello });
    assert_eq!((from_watcher, &test.room.stored), (Err(Refusal::NotSeated), &stored));
}
