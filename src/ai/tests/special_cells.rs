//! Checks the rules, the solver and the opponents on boards with special cells.

use super::{timer_solver, values::assert_agrees_with_brute_force, *};
use crate::rules::special_tests::{EVERY_KIND, special_rules};

/// These were computed independently of the project. Each row has the rules, the counts of unfinished,
/// won and drawn positions, the longest result, and the plies in which each first move ends the game,
/// row by row from a1. A win is odd, a loss is even, and a draw is 0.
const KNOWN: [(&str, [usize; 3], u8, &[u8]); 8] = [
    ("3x3-3-3-amber-a1", [158_698, 110_034, 0], 16, &[9, 12, 16, 12, 10, 10, 16, 10, 10]),
    ("3x3-3-3-ice-b2-sand-a1", [155_954, 106_386, 4_480], 21, &[10, 0, 10, 0, 9, 17, 10, 17, 8]),
    ("3x3-3-3-bell-b2", [70_426, 48_208, 11_850], 15, &[0; 9]),
    ("3x3-3-3-bell-a2", [68_986, 31_997, 32_840], 14, &[0, 0, 0, 0, 14, 0, 0, 0, 0]),
    ("3x3-3-3-home-x-c1-home-o-b1", [55_124, 37_530, 0], 24, &[11, 13, 9, 15, 7, 13, 12, 7]),
    ("4x4-3-3-a4b4c4d1d3d4-lantern-d2", [98_588, 74_666, 0], 20, &[8, 8, 19, 10, 9, 11, 8, 8, 19]),
    (EVERY_KIND, [52_345, 37_019, 73], 17, &[9, 13, 6, 10, 14, 13, 18, 10]),
    ("head-start-o", [316_522, 208_273, 0], 14, &[10; 9]),
];

#[test]
fn the_tables_match_the_known_counts_and_first_moves() {
    for (rules, counts, longest, first_moves) in KNOWN {
        let start = game(rules);
        let table = Table::solve(start.rules()).unwrap();
        let census = table.census();
        assert_eq!([census.positions, census.wins, census.draws], counts, "{rules}");
        assert_eq!(census.longest, longest, "{rules}");
        let plies = |cell| table.value_of_move(start.position(), cell).plies().unwrap_or(0);
        assert_eq!(Vec::from_iter(start.legal_moves().iter().map(plies)), first_moves, "{rules}");
    }
}

#[test]
fn a_board_of_amber_alone_is_the_classic_game() {
    let census = |rules| Table::solve(game(rules).rules()).unwrap().census();
    assert_eq!(census("3x3-3-3-amber-a1a2a3b1b2b3c1c2c3"), census("classic"));
}

fn solve(rules: Rules) -> Vec<timer_solver::Node> {
    let square = |cell: Cell| {
        (cell.column() as i8, cell.row() as i8, rules.kind_of(cell).map_or("", CellKind::name))
    };
    timer_solver::solve(&Vec::from_iter(rules.cells().iter().map(square)))
}

/// Compares the marks, the countdowns, the moves and the value of every position that can arise.
fn check_against_timer_solver(rules: Rules) {
    let cells: Vec<Cell> = rules.cells().iter().collect();
    let nodes = solve(rules);
    let table = Table::solve(rules).unwrap();
    let mut positions = vec![Position::new(rules)];
    for (number, node) in nodes.iter().enumerate() {
        let (position, state) = (positions[number], node.state);
        for (&cell, stone) in cells.iter().zip(state.stones) {
            let plies = |owner, timer| 2 * timer - u8::from(owner == state.mover);
            assert_eq!(
                position.mark_at(cell).map(|mark| (mark.side as u8, mark.countdown)),
                stone.map(|it| (it.owner, it.timer.map(|timer| plies(it.owner, timer)))),
                "{position:?}"
            );
        }
        let (mut moves, mut wins) = (CellSet::EMPTY, CellSet::EMPTY);
        for &(at, next) in &node.moves {
            moves = moves | cells[at].into();
            if nodes[next].distance == Some(0) {
                wins = wins | cells[at].into();
            }
            if next == positions.len() {
                positions.push(position.after(cells[at]));
            }
            assert_eq!(position.play(cells[at]), Some(positions[next]));
        }
        assert_eq!((position.moves(), position.winning_moves()), (moves, wins), "{position:?}");
        assert_eq!(table.value(&position).plies(), node.distance, "{position:?}");
    }
    let is_counted =
        |position: &&Position| position.winner().is_none() && !position.empty_cells().is_empty();
    let unfinished = positions.iter().filter(is_counted).count();
    assert_eq!(table.census().positions, unfinished, "{rules}");
}

#[test]
fn the_timer_solver_agrees_where_bells_meet_and_where_a_side_runs_out_of_moves() {
    for rules in
        [EVERY_KIND, "3x3-3-3-bell-a1b2-ice-c1-sand-b1", "3x3-3-3-amber-a2b2c2-home-x-a1a3b1c3"]
    {
        check_against_timer_solver(game(rules).rules());
    }
}

#[test]
fn novice_sees_lanterns_and_homes_and_nobody_opens_on_one_that_is_closed_to_it() {
    for (record, expected) in [
        ("3x3-3-3-lantern-a1:", "b2"),
        ("3x3-3-3-lantern-a1: b1", "c1"),
        ("3x3-3-3-lantern-a1: b1 a2", "c1"),
        ("3x3-3-3-home-x-c1: b2 a1 a2 c2 b3 a3", "b1"),
    ] {
        assert_eq!(Opponent::Novice.choose(&game(record), 0), Ok(cell(expected)), "{record}");
    }
    for start in ["3x3-3-3-lantern-b2", "3x3-3-3-home-o-b2"].map(game) {
        for opponent in [Opponent::Gentle, Opponent::Novice] {
            assert!(start.legal_moves().contains(opponent.choose(&start, 0).unwrap()));
        }
    }
}

#[test]
fn the_search_wins_soonest_and_loses_latest_wherever_it_sees_the_end() {
    for rules in [EVERY_KIND, "3x3-3-3-bell-b2", "3x3-3-3-bell-a1c2-sand-b2"] {
        for game in every_position(game(rules).rules()).step_by(13) {
            let exact = Analysis::of(&game);
            for depth in [2, 3, 8] {
                let in_reach = exact.value().filter(|it| it.plies().is_some_and(|it| it <= depth));
                let (best, value) =
                    block_on(search::best_moves(&game, depth, &mut SeededRng::new(0)));
                assert_eq!(value, in_reach.unwrap_or(Value::Unknown), "{game} at depth {depth}");
                if in_reach.is_some() {
                    assert_eq!(best, exact.best().into_iter().collect(), "{game} at depth {depth}");
                }
            }
        }
    }
}

#[test]
fn values_near_a_repetition_match_brute_force() {
    let rules = game("3x3-3-3-bell-a2-sand-c3").rules();
    let looped = (0..40).filter_map(|seed| looping_game(rules, seed));
    let games: Vec<_> = looped.filter(|game| !game.repeated_positions().is_empty()).collect();
    assert!(games.len() >= 3, "{}", games.len());
    for game in games {
        for &(cell, value) in Analysis::of(&game).moves() {
            assert_agrees_with_brute_force(&game, cell, value);
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_timer_solver_agrees_on_any_mix_of_kinds(rules in special_rules(10)) {
        check_against_timer_solver(rules);
    }

    #[test]
    fn every_opponent_plays_a_whole_game_in_which_perfect_gives_up_no_value(rules in special_rules(10), seed: u64) {
        for opponent in Opponent::ladder(rules) {
            let played = play_out(Game::new(rules), opponent, Opponent::Perfect, seed);
            for ply in (1..played.plies()).step_by(2) {
                let analysis = Analysis::of(&played.truncated(ply));
                prop_assert_eq!(analysis.value_of(played.moves()[ply]), analysis.value(), "{}", played);
            }
        }
    }

    #[test]
    fn a_dealt_opening_is_drawn_and_unfinished(rules in special_rules(10), seed: u64) {
        if let Some(game) = block_on(opening::deal(rules, seed)) {
            prop_assert_eq!((game.rules(), game.plies()), (rules, 4));
            prop_assert_eq!(Analysis::of(&game).value(), Some(Value::Draw));
        }
    }
}
