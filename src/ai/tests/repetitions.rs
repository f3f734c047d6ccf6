//! Checks the values of a solved game in which positions have occurred twice.

use super::*;
use crate::ai::repetitions::Repetitions;

const BOARDS: [&str; 3] = ["vanishing", "last-chance", "4x4-3-3-a1a3a4b4c4d2d4"];

fn looping_games(rules: &str, count: usize) -> Vec<Game> {
    let rules: Rules = rules.parse().unwrap();
    let games: Vec<_> =
        (0..10_000).filter_map(|seed| looping_game(rules, seed)).take(count).collect();
    assert_eq!(games.len(), count, "too few games of {rules} go round a loop");
    games
}

/// Only the true values pass this test, because the distances are fixed one by one from the end of
/// the game.
#[test]
fn every_position_has_the_value_of_its_best_move_unless_it_has_occurred_twice() {
    for game in BOARDS.into_iter().flat_map(|rules| looping_games(rules, 1)) {
        let table = Table::solve(game.rules()).unwrap();
        let (repetitions, drawn) = (Repetitions::of(&game, &table), game.repeated_positions());
        let value = |position: &Position, max_plies| repetitions.value(&table, position, max_plies);
        let (mut seen, mut unvisited) = (HashSet::new(), vec![*game.position()]);
        let mut changed = 0;
        while let Some(position) = unvisited.pop() {
            let after: Vec<_> = position.moves().iter().map(|cell| position.after(cell)).collect();
            let moves = after.iter().map(|next| value(next, 78).for_previous_mover());
            let best = moves.max_by_key(|value| value.rank()).unwrap_or(Value::Loss(0));
            let expected = if drawn.contains(&position) { Value::Draw } else { best };
            assert_eq!(value(&position, 79), expected, "{game}: {position:?}");
            changed += usize::from(expected != table.value(&position));
            unvisited.extend(after.into_iter().filter(|&next| seen.insert(next)));
        }
        assert!(changed > drawn.len(), "{game}");
    }
}

#[test]
fn a_repetition_costs_a_search_of_a_small_part_of_the_table() {
    for rules in BOARDS {
        let table = Table::solve(rules.parse().unwrap()).unwrap();
        let limit = table.census().positions / 50;
        for looped in looping_games(rules, 20) {
            for game in (13..=looped.plies()).map(|plies| looped.truncated(plies)) {
                let repetitions = Repetitions::of(&game, &table);
                for cell in game.legal_moves().iter() {
                    repetitions.value(&table, &game.position().after(cell), game.plies_left() - 1);
                }
                let searched = repetitions.positions_searched();
                assert!(searched < limit, "{game}: {searched}");
            }
        }
    }
}
