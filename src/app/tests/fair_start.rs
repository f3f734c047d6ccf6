//! Games from a dealt opening.

use super::{coaching::solve, rig::Rig};
use crate::{
    ai::{Analysis, Opponent, Value},
    app::model::*,
    play::{Beginning, Lineup},
    rules::*,
    store::tests::MemoryStorage,
};

#[test]
fn a_dealt_opening_cannot_be_undone_and_is_replayed_once_with_the_sides_swapped() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::against(Opponent::Gentle)));
    rig.keys("O");
    rig.press("Fair start");
    rig.press("Start");
    let opening = rig.game();
    assert_eq!((opening.plies(), Analysis::of(&opening).value()), (4, Some(Value::Draw)));
    assert!(rig.stage().undo_target().is_none() && rig.get::<Saves>().games().count() == 0);
    rig.keys("Home P");
    rig.place("b2");
    assert_eq!(*rig.stage().saved_game().timeline.whole(), opening);
    rig.keys("End");

    rig = Rig::with_storage(&storage);
    solve(&mut rig);
    rig.keys("V");
    let review = &rig.get::<Coach>().report.as_ref().unwrap().review;
    assert!(review.moves_waiting() == 0 && review.moves().all(|(ply, _)| ply >= 4));
    assert!(review.turning_ply().is_none_or(|ply| ply >= 4));
    rig.keys("Escape");
    rig.press("Rematch");
    assert!(rig.game().continues(&opening) && rig.turn() == TurnState::Person(Side::O));
    solve(&mut rig);
    assert!(!rig.stage().saved_game().helped);
    rig.press("Rematch");
    assert_eq!((rig.stage().saved_game().beginning, rig.game().plies()), (Beginning::Dealt, 4));
}

#[test]
fn a_friend_is_invited_to_the_same_dealt_opening() {
    let mut host = Rig::new();
    host.send(GameRequest::StartFrom(
        Beginning::Dealt,
        Rules::TERRACE,
        Lineup::with_friend(Side::O),
    ));
    host.settle();
    host.press("Send invitation");
    let Some(PlatformCommand::Send(link)) = host.commands.pop() else { panic!() };
    let mut friend = Rig::new();
    friend.open(&format!("https://example.org/{}", link.query_and_fragment()));
    assert!(friend.game() == host.game() && friend.shows("A friend has invited you"));
    assert_eq!(friend.stage().saved_game().beginning, Beginning::Dealt);
}

#[test]
fn the_strongest_opponent_depends_on_the_board() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Perfect));
    rig.keys("O");
    assert!(!rig.shows("Master"));
    rig.press("Terrace");
    rig.press("Start");
    assert_eq!(
        (rig.stage().saved_game().lineup, rig.game().plies()),
        (Lineup::against(Opponent::Master), 4)
    );
}
