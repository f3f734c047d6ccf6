//! The level maker's board, and levels that travel in links.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::{
    ai::Analysis,
    journey::*,
    play::Link,
    rules::{CellKind, Game, Side, tests::*},
    text::Language,
};

fn painted(strokes: &[(Brush, &str)]) -> Draft {
    let mut draft = Draft::default();
    for &(brush, cells) in strokes {
        cells.split(' ').for_each(|name| draft.paint(cell(name), brush));
    }
    draft
}

fn outcome(strokes: &[(Brush, &str)]) -> String {
    painted(strokes)
        .start()
        .map_or_else(|fault| Language::English.translate(fault), |game| game.to_string())
}

const X: Brush = Brush::Mark(Side::X);
const O: Brush = Brush::Mark(Side::O);
const BELL: Brush = Brush::Special(CellKind::Bell);
const LANTERN: Brush = Brush::Special(CellKind::Lantern);

#[test]
fn a_draft_makes_the_game_that_it_shows_or_says_what_it_lacks() {
    for (strokes, expected) in [
        (&[][..], "vanishing:"),
        (&[(BELL, "c3"), (X, "b2 d2"), (O, "c3")], "3x3-3-3-bell-b2: a1 b2 c1"),
        (&[(BELL, "c3 c3"), (X, "b2 b2")], "vanishing:"),
        (&[(X, "e3"), (LANTERN, "e3")], "4x4-3-3-a4b4c4d1d3d4-lantern-d2:"),
        (&[(X, "b2 c2 b3 d4"), (O, "d2 c3")], "vanishing: b1 c1 a2 b2 c3"),
        (&[(X, "b2 c2")], "O needs another mark"),
        (&[(O, "b2")], "X needs another mark"),
        (&[(X, "b2 c2 d2"), (O, "b3 c3")], "already over"),
        (&[(Brush::Plain, "b2 c2")], "at least 8 cells"),
        (&[(Brush::Plain, "b2 c2 d2 b3 c3 d3 b4 c4 d4")], "at least 8 cells"),
        (&[(Brush::Plain, "a1 a2 a3 a4")], "keep it to 12 cells"),
        (&[(LANTERN, "e3 d3")], "two lanterns share a line"),
        (&[(Brush::Special(CellKind::Ice), "a2 a3 a4")], "less amber"),
    ] {
        assert!(outcome(strokes).contains(expected), "{strokes:?}: {}", outcome(strokes));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_strokes_leave_a_draft_that_is_saved_whole_and_whose_game_has_a_record(
        strokes in prop::collection::vec((0..25usize, 0..12usize), 0..12),
    ) {
        let brushes: Vec<Brush> = [Brush::Plain, X, O, X, O].into_iter().chain(CellKind::iter().map(Brush::Special)).collect();
        let mut draft = Draft::default();
        for (place, brush) in strokes {
            draft.paint(Draft::grid().iter().nth(place).unwrap(), brushes[brush]);
        }
        prop_assert_eq!(&serde_json::from_str::<Draft>(&serde_json::to_string(&draft).unwrap()).unwrap(), &draft);
        if let Ok(start) = draft.start() {
            prop_assert!(crate::ai::Table::exists_for(start.rules()));
            prop_assert_eq!(start.fragment().parse::<Game>().unwrap(), start);
        }
    }
}

#[test]
fn the_engine_gives_a_position_its_goal_and_its_par() {
    let level = |record: &str| {
        let start = game(record);
        Level::found_at(start.clone(), Analysis::of(&start).moves())
            .map(|level| (level.goal, level.par))
    };
    assert_eq!(level("vanishing:"), Ok((LevelGoal::Win, 7)));
    assert_eq!(level("b2"), Ok((LevelGoal::Hold, 4)));
    assert_eq!(level("b3"), Err(MadeLevelError::Lost));
    assert_eq!(level("a1 a2 b1 b2 c1"), Err(MadeLevelError::GameOver));
    assert_eq!(level("6x6-5-8: c3"), Err(MadeLevelError::Unproved));
    assert_eq!(level(Land::Courtyard.levels().next().unwrap().record), Ok((LevelGoal::Win, 2)));
}

#[test]
fn a_name_is_one_short_line_and_comes_through_a_link_as_it_was_typed() {
    let name = |text: &str| text.parse::<LevelName>().map(|name| name.to_string());
    assert_eq!(name(" My\n\u{202e}Level\t "), Ok("My Level".into()));
    assert_eq!(name(&"琥".repeat(31)), Err(MadeLevelError::LongName));
    for typed in ["", "Big BELL", "琥珀；Ａ？", "<b>{ $x }</b> #1 & 100% +", "?room=12345678"]
    {
        let link = Link { made: Some(typed.into()), ..game("3x3-3-3-bell-b2: a1").into() };
        let message = format!("Try this: https://example.org/{}!", link.query_and_fragment());
        let arrived: Link = message.parse().unwrap();
        assert_eq!((arrived.made, arrived.game), (link.made, link.game));
    }
}
