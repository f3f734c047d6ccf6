//! Times the solver and the searches, with plain minimax and a plain solver as baselines.

use divan::{Bencher, black_box};
use fleeting::{
    ai::{Analysis, Opponent, Table},
    rules::{Game, Position, Rules},
};

#[path = "../src/ai/tests/reference_solver.rs"]
mod reference_solver;

fn main() {
    let mut nodes = 0;
    plain_minimax(Position::new(Rules::VANISHING), 10, &mut nodes);
    println!("The baseline visits {nodes} nodes.");
    println!(
        "The table holds {} bytes.\n",
        Table::solve(Rules::VANISHING).map_or(0, |table| table.bytes())
    );
    divan::main();
}

/// The baseline. It copies the position at each node, scores only win, loss or unknown, and cuts
/// off only on a win.
fn plain_minimax(position: Position, depth: u8, nodes: &mut u32) -> i8 {
    *nodes += 1;
    if position.winner().is_some() {
        return -1;
    }
    if depth == 0 {
        return 0;
    }
    let mut best = -1;
    for next in position.moves().iter().filter_map(|cell| position.play(cell)) {
        best = best.max(-plain_minimax(next, depth - 1, nodes));
        if best == 1 {
            break;
        }
    }
    best
}

#[divan::bench]
fn baseline() -> i8 {
    plain_minimax(Position::new(black_box(Rules::VANISHING)), 10, &mut 0)
}

#[divan::bench]
fn solve_vanishing() -> Option<Table> {
    Table::solve(black_box(Rules::VANISHING))
}

/// Shapes of 12 cells: one with many lines, one with wins of up to 41 plies, and one that is drawn.
const SHAPES: [&str; 3] = [
    "4x4-3-3-a1a4d1d4",
    "5x5-3-3-a4a5b1b4b5c1c2c5d1d4d5e4e5",
    "5x5-3-3-a4a5b2b4b5c2c4c5d2d4d5e4e5",
];

#[divan::bench(args = SHAPES, sample_count = 20)]
fn solve_shape(rules: &str) -> Option<Table> {
    Table::solve(rules.parse().ok()?)
}

#[divan::bench(args = SHAPES, sample_count = 5)]
fn solve_shape_by_reference(rules: &str) -> Option<u8> {
    let cells = rules.parse::<Rules>().ok()?.cells().iter();
    let places = cells.map(|cell| (cell.column() as i8, cell.row() as i8));
    reference_solver::ReferenceSolver::solve(places.collect()).distance([0; 6])
}

#[divan::bench]
fn expert_first_move(bencher: Bencher) {
    let (game, mut seed) = (Game::default(), 0);
    bencher.bench_local(|| {
        seed += 1;
        Opponent::Expert.choose(black_box(&game), seed)
    });
}

const MIDDLE_GAMES: [&str; 2] = ["6x6-5-8: c3 d4 d3 b3", "7x7-5-8: d4 c3 d3 d5 e4 c4"];

#[divan::bench(args = MIDDLE_GAMES, sample_count = 10)]
fn expert_on_a_larger_board(record: &str) -> bool {
    record.parse().is_ok_and(|game| Opponent::Expert.choose(&game, 0).is_ok())
}

#[divan::bench(args = MIDDLE_GAMES, sample_count = 10)]
fn analysis_on_a_larger_board(record: &str) -> Option<Analysis> {
    record.parse().ok().as_ref().map(Analysis::of)
}
