//! Tests of the names, the limits and the symmetries of boards with special cells.

use std::collections::HashSet;

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::{tests::*, *};
use crate::{ai::SeededRng, text::Language};

pub const EVERY_KIND: &str =
    "4x4-3-3-a4b4c4d1d3d4-amber-a1-bell-a2-ice-b3-sand-c3-lantern-d2-home-x-c1-home-o-b1";

/// Boards of up to `most_cells` cells, on which one to six cells have a random kind.
pub fn special_rules(most_cells: usize) -> impl Strategy<Value = Rules> {
    let board = |(size, count, special, seed): (u8, usize, usize, u64)| {
        let (whole, mut rng) = (Rules::clamped(size, 3, 3), SeededRng::new(seed));
        let mut cells: Vec<Cell> = whole.cells().iter().collect();
        rng.shuffle(&mut cells);
        let shape = whole.with_missing_cells(cells.iter().copied().skip(count).collect()).ok()?;
        let with_kind = |&cell: &Cell| Some((cell, rng.pick(CellKind::iter())?));
        shape.with_special_cells(cells[..special].iter().filter_map(with_kind)).ok()
    };
    (3..=4u8, 8..=most_cells, 1..=6usize, any::<u64>()).prop_filter_map("no board", board)
}

#[test]
fn a_name_is_printed_in_one_way_and_read_in_many() {
    for typed in [
        "3x3-3-3-ice-a3b2-home-x-c1-home-o-b1: b2 a1",
        "3X3-3-3-ICE-B2A3-HOME-X-C1-HOME-O-B1:B2A1",
        "3×3-3-3-home o b1, home x c1, ice a3 b2: 1. b2 a1",
        "3x3 - 3 - 3 - ice b2; homex c1; ice a3; home-o b1 : b2, a1",
        "3x3-3-3-iceb2a3b2homexc1homeob1:b2a1",
        "３ｘ３－３－３－ｉｃｅ－ａ３、ｂ２－ｈｏｍｅ－ｘ－ｃ１－ｈｏｍｅ－ｏ－ｂ１：b2、a1",
        "Look: https://example.org/?game=0123456789ab#3x3-3-3-ice-a3b2-home-x-c1-home-o-b1:b2a1.",
        "example.org/#3x3-3-3-ice%20a3b2%20home%20x%20c1%20home%20o%20b1%3Ab2a1",
    ] {
        let printed = game(typed).to_string();
        assert_eq!(printed, "3x3-3-3-ice-a3b2-home-x-c1-home-o-b1: b2 a1", "{typed}");
    }
    assert_eq!(game(EVERY_KIND).to_string(), format!("{EVERY_KIND}:"));
}

#[test]
fn a_board_that_makes_no_sense_or_is_too_large_is_refused_with_the_cause() {
    use RulesError::*;
    for (name, error, message) in [
        ("3x3-3-3-amber", KindWithoutCells(CellKind::Amber), "no cell follows “amber”"),
        ("3x3-3-3-ice-sand-a1", KindWithoutCells(CellKind::Ice), "no cell follows “ice”"),
        ("3x3-3-3-lava-a1", MissingCell("lava".into()), "“lava” is not a cell of this board or"),
        ("3x3-3-3-home-a1", MissingCell("home".into()), "“home” is not a cell"),
        ("3x3-3-3-bell-d1", MissingCell("d1".into()), "“d1” is not a cell"),
        ("3x3-3-3-ice-a1-sand-a1", ListedTwice(cell("a1")), "a1 is in two lists"),
        ("3x3-3-3-a1-ice-a1", ListedTwice(cell("a1")), "a1 is in two lists"),
        ("4x4-3-4-amber-a1", SpecialCellsNeedThree, "need lines of three and three marks"),
        ("4x4-4-4-amber-a1", SpecialCellsNeedThree, "need lines of three and three marks"),
        ("4x4-3-3-a4b4c3c4d1d2d3-lantern-d4", LanternOffLine(cell("d4")), "at d4 is on no line"),
        ("3x3-3-3-lantern-a1c3", LanternsShareLine, "two lanterns share a line"),
        ("3x3-3-3-home-x-a1b2c3", NoLineFor(Side::O), "so O could never win"),
        ("3x3-3-3-home-o-a1b2c3", NoLineFor(Side::X), "so X could never win"),
        ("3x3-3-3-a1-lantern-b2", TooFewCells { least: 8 }, "it needs at least 8"),
        ("4x4-3-3-bell-b2", TooManyCells { most: 12 }, "keep it to 12 cells"),
        ("4x4-3-3-a1a4d1d4-amber-b2b3c2c3", TooManyPositions, "less amber and ice"),
    ] {
        assert_eq!(name.parse::<Rules>().as_ref(), Err(&error), "{name}");
        assert!(error.to_string().contains(message), "{name}: {error}");
        assert!(Language::iter().all(|it| !it.translate(error.phrase()).contains(['{', '$'])));
    }
}

#[test]
fn nobody_plays_on_a_lantern_or_in_the_other_sides_home() {
    let start = game(EVERY_KIND);
    assert_eq!(start.check(cell("d2")), Err(MoveError::Lantern));
    assert_eq!(start.check(cell("b1")), Err(MoveError::Home(Side::O)));
    assert_eq!(start.followed_by([cell("c1")]).check(cell("b1")), Ok(()));
    let refusal = format!("{EVERY_KIND}: a1 c1").parse::<Game>().unwrap_err().to_string();
    assert_eq!(refusal, "O's move 1, c1: that cell is X's home, and only X can play there");
}

#[test]
fn a_side_with_no_legal_move_draws_although_cells_are_empty() {
    let game = game("3x3-3-3-amber-a2a3b1b2b3c1c2-home-x-a1c3: b2 c2 a2 b3 b1 c1 a3");
    assert_eq!(game.position().empty_cells().len(), 2);
    assert_eq!(game.status(), Status::Drawn(DrawReason::Full));
}

#[test]
fn one_move_can_remove_several_marks_of_both_sides() {
    let vanished = |record| spaced(game(record).last_vanished().iter());
    assert_eq!(vanished("3x3-3-3-sand-b1: a1 a2 b1 c1 c2 b3 a3"), "a1 b1");
    assert_eq!(vanished("3x3-3-3-bell-b2: a1 a2 b1 c1 c2 b3 b2"), "a1 a2");
}

#[test]
fn only_the_symmetries_that_keep_every_kind_are_the_boards() {
    for (rules, symmetries) in [
        ("3x3-3-3-bell-b2", 8),
        ("3x3-3-3-amber-a1", 2),
        ("3x3-3-3-ice-a1c3", 4),
        ("3x3-3-3-ice-a1-sand-c3", 2),
        ("3x3-3-3-home-x-a1-home-o-c1", 1),
    ] {
        assert_eq!(game(rules).rules().board().symmetries().len(), symmetries, "{rules}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn records_links_and_json_round_trip(played in games_of(special_rules(13))) {
        prop_assert_eq!(&game(&played.to_string()), &played);
        prop_assert_eq!(&game(&played.to_string().to_uppercase()), &played);
        prop_assert_eq!(&game(&format!("See https://example.org/#{}", played.fragment())), &played);
        prop_assert_eq!(&serde_json::from_value::<Game>(played.to_string().into()).unwrap(), &played);
    }

    #[test]
    fn no_list_of_cells_panics(lists in "(amber|ice|lantern|home|x|o|[a-e][0-5]|[ ,:é-]){0,10}") {
        let _ = format!("4x4-3-3-{lists}").parse::<Game>();
    }

    #[test]
    fn a_mirrored_game_has_mirrored_kinds_and_ends_the_same(played in games_of(special_rules(13)), symmetry in 0..8usize) {
        let mirrored = Symmetry::ALL[symmetry].game(&played);
        let kinds = |game: &Game| Vec::from_iter(game.moves().iter().map(|&cell| game.rules().kind_of(cell)));
        prop_assert_eq!((kinds(&mirrored), mirrored.status()), (kinds(&played), played.status()));
        prop_assert_eq!(game(&mirrored.to_string()), mirrored);
    }

    #[test]
    fn a_threat_wins_after_every_move_but_a_block_or_a_bell(played in games_of(special_rules(13)), back in 1..4usize) {
        let position = *played.truncated(played.plies().saturating_sub(back)).position();
        for cell in (position.moves() - position.winning_moves()).iter() {
            let (unblocked, wins) = (position.threats() - cell.into(), position.after(cell).winning_moves());
            let is_bell = played.rules().kind_of(cell) == Some(CellKind::Bell);
            prop_assert_eq!(wins, if is_bell { unblocked & wins } else { unblocked });
        }
    }

    #[test]
    fn the_limit_on_arrangements_is_never_below_their_number(rules in special_rules(13)) {
        for side in [Side::X, Side::O] {
            let (mut seen, mut unvisited) = (HashSet::new(), vec![Marks::default()]);
            while let Some(marks) = unvisited.pop() {
                if seen.insert(marks) {
                    let free = rules.cells_open_to(side) - marks.cells;
                    unvisited.extend(free.iter().map(|cell| marks.after(rules, side, cell)).chain([marks.aged()]));
                }
            }
            prop_assert!(seen.len() <= rules.most_arrangements(side), "{rules} {side}");
        }
    }
}
