//! Games from a dealt opening.

use bevy::prelude::Visibility;

use super::{coaching::solve, rig::Rig};
use crate::{
    ai::{Analysis, Opponent, Value},
    app::{board::BoardMark, model::*},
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

#[test]
fn a_fair_start_that_a_board_switched_on_goes_off_with_that_board() {
    for (presses, dealt_plies) in [
        (&["Terrace", "Vanishing"][..], 0),
        (&["Terrace", "Start", "Fox", "Vanishing"], 0),
        (&["A friend", "Two players"], 0),
        (&["Fair start", "Fair start", "Terrace"], 4),
        (&["Terrace", "Fair start", "Terrace"], 0),
        (&["Fair start", "Courtyard"], 4),
    ] {
        let mut rig = Rig::after_moves("");
        rig.size.y = 1100.0;
        rig.keys("O");
        presses.iter().for_each(|label| rig.press(label));
        rig.press("Start");
        assert_eq!(rig.game().plies(), dealt_plies, "{presses:?}");
    }
}

#[test]
fn dealt_marks_appear_in_order_and_memory_mode_shows_their_ages_until_both_have_moved() {
    let mut rig = Rig::after_moves("");
    rig.send(SettingChange::MemoryMode(true));
    rig.send(GameRequest::StartFrom(Beginning::Dealt, Rules::VANISHING, Lineup::TWO_PEOPLE));
    while rig.game().plies() == 0 {
        rig.step();
    }
    let mut seen: Vec<Vec<usize>> = Vec::new();
    while rig.is_awake {
        let world = rig.app.world_mut();
        let mut marks = world.query::<(&BoardMark, &Visibility)>();
        let shown = marks.iter(world).filter(|(_, visibility)| *visibility != Visibility::Hidden);
        let mut plies: Vec<usize> = shown.map(|(mark, _)| mark.ply).collect();
        plies.sort();
        seen.push(plies);
        rig.step();
    }
    seen.dedup();
    assert_eq!(seen, [&[0][..], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]]);

    for _ in 0..2 {
        assert!(!rig.stage().hides_age(rig.get()));
        let game = rig.game();
        let quiet_moves = game.legal_moves() - game.position().winning_moves();
        rig.send(MoveRequest::Place(quiet_moves.first().unwrap()));
    }
    assert!(rig.stage().hides_age(rig.get()));
}

#[test]
fn a_board_with_no_fair_opening_offers_no_fair_start_and_deals_none() {
    let rules: Rules = "4x4-3-3".parse().unwrap();
    let mut rig = Rig::new();
    rig.send(GameRequest::StartFrom(Beginning::Dealt, rules, Lineup::TWO_PEOPLE));
    while rig.turn() == TurnState::Dealing {
        rig.step();
    }
    rig.step();
    assert!(rig.shows("no even opening") && rig.game() == Game::new(rules));
    assert_eq!(rig.stage().saved_game().beginning, Beginning::EmptyBoard);

    rig.keys("O");
    let switch = rig.nodes.iter().find(|node| node.label() == Some("Fair start"));
    assert!(switch.unwrap().is_disabled() && rig.shows("no even opening"));
}
