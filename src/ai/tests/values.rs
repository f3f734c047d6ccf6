//! Checks the table, the prover and the fixed-depth search against known values, brute force and
//! each other.

use super::*;
use crate::ai::{
    deep::{Weights, prove_moves, proved_variation, quickest_wins},
    search::best_moves,
};

/// The value, if it is a win or a loss within `max_plies`.
fn if_decided_within(value: Value, max_plies: u8) -> Option<Value> {
    if value.plies()? <= max_plies { Some(value) } else { None }
}

fn value_of(record: &str, name: &str) -> Value {
    Analysis::of(&game(record)).value_of(cell(name)).unwrap()
}

/// Whether the mover can force a win within `plies`, by trying everything under the full rules.
pub fn forces_win(game: &Game, plies: u8) -> bool {
    plies > 0 && game.legal_moves().iter().any(|cell| is_lost(&game.followed_by([cell]), plies - 1))
}

/// Whether the mover has lost, or loses within `plies` whatever it plays.
pub fn is_lost(game: &Game, plies: u8) -> bool {
    match game.status() {
        Status::Playing => {
            plies > 1
                && game
                    .legal_moves()
                    .iter()
                    .all(|cell| forces_win(&game.followed_by([cell]), plies - 1))
        }
        status => matches!(status, Status::Won(_)),
    }
}

/// Like `forces_win`, but it ignores the history, which makes it quick enough for the larger
/// boards.
fn wins_within(position: &Position, plies: u8) -> bool {
    position.moves().iter().any(|cell| move_wins_within(position, cell, plies))
}

fn move_wins_within(position: &Position, cell: Cell, plies: u8) -> bool {
    let next = position.after(cell);
    next.winner().is_some()
        || plies > 2 && next.moves().iter().all(|reply| wins_within(&next.after(reply), plies - 2))
}

#[test]
fn the_tables_match_the_known_counts() {
    for (rules, expected) in [
        (Rules::VANISHING, (116_074, 78_613, 13_193, 24_268, 17)),
        (Rules::LAST_CHANCE, (115_498, 91_857, 0, 23_641, 9)),
        (Rules::CLASSIC, (4_520, 2_836, 1_052, 632, 5)),
    ] {
        let table = Table::solve(rules).unwrap();
        let Census { positions, wins, draws, losses, longest } = table.census();
        assert_eq!((positions, wins, draws, losses, longest), expected);
    }
    let classes: HashSet<_> = every_position(Rules::VANISHING)
        .map(|game| Symmetry::canonical_key(game.position()))
        .collect();
    assert_eq!(classes.len(), 8_344);
}

#[test]
fn known_moves_have_their_known_values() {
    use Value::*;
    for (record, values) in [
        ("", [("b3", Win(13)), ("b2", Draw), ("a1", Draw)]),
        ("last-chance:", [("b3", Loss(10)), ("b2", Win(9)), ("a1", Loss(10))]),
        ("classic:", [("b3", Draw), ("b2", Draw), ("a1", Draw)]),
        ("b3 a1 b2 b1 c1 a3", [("c3", Win(7)), ("c2", Loss(8)), ("a2", Loss(6))]),
        ("4x4-3-3:", [("b2", Win(5)), ("c3", Win(5)), ("b3", Win(5))]),
    ] {
        assert_eq!(values.map(|(name, _)| (name, value_of(record, name))), values, "{record}");
    }
}

#[test]
fn a_win_through_a_third_repetition_is_a_draw() {
    let round = "b3 a2 a1 c2 b2 c3 a3 b1 ";
    assert_eq!(value_of(&format!("{round} b3 a2 a1 c2 b2"), "c3"), Value::Win(9));
    assert_eq!(value_of(&format!("{round} {round} b3 a2 a1 c2 b2"), "c3"), Value::Draw);
}

#[test]
fn values_near_a_repetition_or_the_limit_match_brute_force() {
    let looped = game(&("b3 a2 a1 c2 b2 c3 a3 b1 ".repeat(2) + "b3 a2 a1 c2 b2"));
    let long = long_game(99);
    let games =
        (12..=21).map(|ply| looped.truncated(ply)).chain((90..=99).map(|ply| long.truncated(ply)));
    for game in games {
        let proved = block_on(prove_moves(&game, 9, 0));
        for &(cell, value) in Analysis::of(&game).moves() {
            let next = game.followed_by([cell]);
            let brute_force = (1..=9).find_map(|plies| match plies % 2 {
                1 => is_lost(&next, plies - 1).then_some(Value::Win(plies)),
                _ => forces_win(&next, plies - 1).then_some(Value::Loss(plies)),
            });
            assert_eq!(brute_force, if_decided_within(value, 9), "{game} {cell}");
            let is_in_reach = brute_force.is_some() || game.plies_left() <= 9;
            assert!(
                proved.contains(&(cell, value))
                    || !is_in_reach && proved.contains(&(cell, Value::Unknown))
            );
        }
    }
}

#[test]
fn search_wins_soonest_and_loses_latest_wherever_it_sees_the_end() {
    for rules in Rules::SMALL {
        for game in every_position(rules) {
            let exact = Analysis::of(&game);
            for depth in [2, 4, 10] {
                let in_reach = exact.value().and_then(|value| if_decided_within(value, depth));
                let (best, value) = block_on(best_moves(&game, depth, &mut SeededRng::new(0)));
                assert_eq!(value, in_reach.unwrap_or(Value::Unknown), "{game} at depth {depth}");
                if in_reach.is_some() {
                    assert_eq!(best, exact.best().into_iter().collect(), "{game} at depth {depth}");
                }
            }
        }
    }
}

/// Every valid rule set from 4×4 up, with the number of marks that it keeps.
fn larger_boards() -> Vec<(Rules, u8)> {
    let mut boards = Vec::new();
    for size in 4..=7 {
        for line in 3..=5 {
            for kept in 3..=9 {
                if let Ok(rules) = Rules::new(size, line, kept) {
                    boards.push((rules, kept));
                }
            }
        }
    }
    boards
}

#[test]
fn short_forced_wins_are_found_on_every_board() {
    let mut found = [0; 6];
    for (rules, kept) in larger_boards() {
        let played = play_out(Game::new(rules), Opponent::Club, Opponent::Novice, kept.into());
        if played.position().winner().is_none() {
            continue;
        }
        for game in (1..=5)
            .filter_map(|back| played.plies().checked_sub(back))
            .map(|ply| played.truncated(ply))
        {
            let position = game.position();
            let shortest = [1, 3, 5].into_iter().find(|&plies| wins_within(position, plies));
            let Some(plies) = shortest else { continue };
            found[usize::from(plies)] += 1;
            assert_eq!(Analysis::of(&game).value(), Some(Value::Win(plies)), "{game}");
            assert!(
                move_wins_within(position, Opponent::Expert.choose(&game, 0).unwrap(), plies),
                "{game}"
            );
            assert_eq!(
                game.followed_by(block_on(proved_variation(&game, plies))).position().winner(),
                game.to_move()
            );
        }
    }
    assert!(found[1] > 20 && found[3] > 20 && found[5] > 10, "{found:?}");
}

#[test]
fn the_prover_agrees_with_the_table_to_eleven_plies() {
    for game in every_position(Rules::VANISHING).step_by(23) {
        let exact = Analysis::of(&game);
        for (cell, proved) in block_on(prove_moves(&game, 11, 0)) {
            let value = exact.value_of(cell).unwrap();
            let is_in_reach = value.plies().is_some_and(|plies| plies <= 11);
            assert!(proved == value || proved == Value::Unknown && !is_in_reach, "{game} {cell}");
        }
    }
}

/// The prover skips some attacks, so it is checked against the fixed-depth search, which skips
/// none.
#[test]
fn the_prover_agrees_with_a_full_search_on_the_larger_boards() {
    let mut longest_wins = 0;
    for rules in ["4x4-4-5", "5x5-4-4", "5x5-4-6", "5x5-5-9", "6x6-5-6", "6x6-5-8", "7x7-4-4"] {
        for seed in 0..4 {
            let played =
                play_out(Game::new(rules.parse().unwrap()), Opponent::Club, Opponent::Casual, seed);
            for game in (5..=9).map(|back| played.truncated(played.plies().saturating_sub(back))) {
                let (best, value) = block_on(best_moves(&game, 7, &mut SeededRng::new(0)));
                let wins = match value {
                    Value::Win(plies) => Some((best, plies)),
                    _ => None,
                };
                assert_eq!(block_on(quickest_wins(&game, 7)), wins, "{game}");
                if value == Value::Win(7) {
                    longest_wins += 1;
                }
            }
        }
    }
    assert!(longest_wins >= 5, "{longest_wins}");
}

#[test]
fn the_tuner_prints_weights_in_the_form_of_their_source_file() {
    let source = include_str!("../deep/weights.rs").replace("\r\n", "\n");
    for rules in [Rules::TERRACE, Rules::COURTYARD] {
        let printed = Weights::tuned_for(rules).to_string();
        assert!(source.contains(&format!("Weights = {printed};")), "{printed}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn proofs_on_larger_boards_are_true_and_complete(played in games_of(larger_rules()), back in 1..4usize) {
        let game = played.truncated(played.plies().saturating_sub(back).min(90));
        let position = game.position();
        for (cell, value) in block_on(prove_moves(&game, 4, 0)) {
            let brute_force = (1..=4).find_map(|plies| match plies % 2 {
                1 => move_wins_within(position, cell, plies).then_some(Value::Win(plies)),
                _ => wins_within(&position.after(cell), plies - 1).then_some(Value::Loss(plies)),
            });
            prop_assert_eq!(brute_force, if_decided_within(value, 4));
        }
    }
}

/// Checks a move's value against a plain search of seven plies, which follows the game's repetitions.
pub fn assert_agrees_with_brute_force(game: &Game, cell: Cell, value: Value) {
    let next = game.followed_by([cell]);
    let brute_force = (1..=7).find_map(|plies| match plies % 2 {
        1 => is_lost(&next, plies - 1).then_some(Value::Win(plies)),
        _ => forces_win(&next, plies - 1).then_some(Value::Loss(plies)),
    });
    let in_reach = value.plies().is_some_and(|plies| plies <= 7);
    assert_eq!(brute_force, in_reach.then_some(value), "{game} {cell}");
}
