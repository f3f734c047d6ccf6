//! Checks the solver and the opponents on shaped boards.

use super::{
    reference_solver::{LastMoves, ReferenceSolver},
    values::assert_agrees_with_brute_force,
    *,
};

#[test]
fn the_tables_match_the_known_counts() {
    for (rules, expected) in [
        ("3x3-3-3-b2", (43_169, 15_444, 23_261, 4_464, 9)),
        ("4x4-3-3-a1a3a4b1b4d3d4", (121_618, 76_401, 20_876, 24_341, 31)),
        ("4x4-3-3-a1a2a4b1b4c4d3", (121_762, 70_134, 30_973, 20_655, 23)),
        ("4x4-3-3-a1a3a4b4c4d2d4", (118_846, 85_529, 0, 33_317, 45)),
        ("4x4-3-3-a1a4b4c1c4d1d2", (121_906, 66_159, 37_346, 18_401, 17)),
    ] {
        let Census { positions, wins, draws, losses, longest } =
            Table::solve(rules.parse().unwrap()).unwrap().census();
        assert_eq!((positions, wins, draws, losses, longest), expected, "{rules}");
    }
}

#[test]
fn the_first_moves_have_their_known_values() {
    use Value::*;
    for (record, decided) in [
        ("3x3-3-3-b2:", vec![]),
        ("4x4-3-3-a1a3a4b1b4d3d4:", vec![(cell("d1"), Loss(6)), (cell("c2"), Win(5))]),
        ("4x4-3-3-a1a2a4b1b4c4d3:", vec![(cell("c1"), Loss(10)), (cell("b2"), Win(13))]),
        ("5x5-3-3-a2a3a4a5b1b3b4b5c2c4d1d5e1e5:", vec![(cell("c3"), Win(15))]),
    ] {
        let mut values = Analysis::of(&game(record)).moves().to_vec();
        values.retain(|&(_, value)| value != Draw);
        assert_eq!(values, decided, "{record}");
    }
}

#[test]
fn only_a_shape_of_up_to_twelve_cells_with_three_marks_is_solved() {
    for (rules, strongest) in [
        ("4x4-3-3-a1a4d1d4", Opponent::Perfect),
        ("4x4-3-3-a1a4d1", Opponent::Master),
        ("4x4-3-4-a1a4d1d4", Opponent::Master),
    ] {
        assert_eq!(Opponent::strongest(rules.parse().unwrap()), strongest);
    }
}

#[test]
fn values_near_a_repetition_match_brute_force() {
    let rules: Rules = "4x4-3-3-a1a3a4b1b4d3d4".parse().unwrap();
    let table = Table::solve(rules).unwrap();
    let mut changed_by_history = 0;
    for looped in (0..60).filter_map(|seed| looping_game(rules, seed)) {
        for game in (19..=21).map(|plies| looped.truncated(plies)) {
            for &(cell, value) in Analysis::of(&game).moves() {
                let next = game.followed_by([cell]);
                assert_agrees_with_brute_force(&game, cell, value);
                let repeats_at_once = next.is_over() && value == Value::Draw;
                if !repeats_at_once && value != table.value_of_move(game.position(), cell) {
                    changed_by_history += 1;
                }
            }
        }
    }
    assert!(changed_by_history >= 10, "{changed_by_history}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_position_has_the_value_that_the_reference_solver_gives(rules in solved_shapes()) {
        let cells: Vec<Cell> = rules.cells().iter().collect();
        let reference =
            ReferenceSolver::solve(cells.iter().map(|cell| (cell.column() as i8, cell.row() as i8)).collect());
        let table = Table::solve(rules).unwrap();
        // Six plies reach every position, once the colours are ignored.
        let mut unvisited: Vec<(Position, LastMoves)> = vec![(Position::new(rules), [0; 6])];
        while let Some((position, last_moves @ [oldest, a, b, c, d, e])) = unvisited.pop() {
            assert_eq!(table.value(&position).plies(), reference.distance(last_moves), "{rules} {last_moves:?}");
            for (&cell, number) in cells.iter().zip(1..).filter(|_| oldest == 0) {
                unvisited.extend(position.play(cell).map(|next| (next, [a, b, c, d, e, number])));
            }
        }
    }

    #[test]
    fn perfect_never_gives_up_value_on_a_shape(rules in solved_shapes(), seed: u64) {
        let played = play_out(Game::new(rules), Opponent::Expert, Opponent::Perfect, seed);
        for ply in (1..played.plies()).step_by(2) {
            let analysis = Analysis::of(&played.truncated(ply));
            prop_assert_eq!(analysis.value_of(played.moves()[ply]), analysis.value(), "{}", played);
        }
    }

    #[test]
    fn the_searches_prove_only_what_the_table_holds(played in games_of(solved_shapes())) {
        for game in (0..played.plies().min(8)).map(|plies| played.truncated(plies)) {
            let exact = Analysis::of(&game);
            for (cell, proved) in block_on(deep::prove_moves(&game, 7, 0)) {
                let value = exact.value_of(cell).unwrap();
                let is_in_reach = value.plies().is_some_and(|plies| plies <= 7);
                prop_assert!(proved == value || proved == Value::Unknown && !is_in_reach, "{game} {cell}");
            }
        }
    }

    #[test]
    fn every_opponent_has_a_move_and_any_deal_is_drawn_on_any_shape(played in games_of(shaped_rules()), seed: u64) {
        let rules = played.rules();
        for game in [played.truncated(0), played.truncated(played.plies() / 2)] {
            for opponent in Opponent::ladder(rules).filter(|&opponent| opponent != Opponent::Master) {
                prop_assert!(game.legal_moves().contains(opponent.choose(&game, seed).unwrap()));
            }
        }
        if Table::exists_for(rules) && let Some(game) = block_on(opening::deal(rules, seed)) {
            prop_assert_eq!((game.rules(), game.plies()), (rules, 4));
            prop_assert_eq!(Analysis::of(&game).value(), Some(Value::Draw));
        }
    }
}
