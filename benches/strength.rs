//! Playing strength against yardsticks that are no part of the game.
//!
//! `cargo bench --no-default-features --bench strength -- traps` runs one part.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, Instant},
};

use fleeting::{
    ai::{Analysis, Opponent},
    rules::{Cell, CellSet, Game, Position, Rules, Side, Status},
};

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let runs = |part: &str| wanted.is_empty() || wanted.iter().any(|word| word == part);
    if runs("traps") {
        traps();
    }
    if runs("equal-time") {
        for rules in ["6x6-5-8", "7x7-5-8"] {
            equal_time(rules.parse().unwrap());
        }
    }
}

fn pick(cells: &[Cell], seed: impl Hash) -> Cell {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    cells[(hasher.finish() % cells.len() as u64) as usize]
}

/// Perfect as O against Expert from the drawing openings, beside the same table with no traps.
fn traps() {
    const GAMES: u64 = 1000;
    let wins = |choose: &dyn Fn(&Game, u64) -> Cell| {
        let is_won = |&seed: &u64| {
            let mut game: Game = ["b2", "a1", "a3", "c1", "c3"][seed as usize % 5].parse().unwrap();
            while let Some(side) = game.to_move().filter(|_| game.plies() < 40) {
                let cell = if side == Side::O {
                    choose(&game, seed)
                } else {
                    Opponent::Expert.choose(&game, seed).unwrap()
                };
                game.play(cell).unwrap();
            }
            game.status() == Status::Won(Side::O)
        };
        (0..GAMES).filter(is_won).count()
    };
    let perfect = wins(&|game, seed| Opponent::Perfect.choose(game, seed).unwrap());
    let random = wins(&|game, seed| pick(&Analysis::of(game).best(), (seed, game.plies())));
    println!(
        "Won by ply 40, of {GAMES}: Perfect {perfect}, random among equals {random}, ratio {:.2}",
        perfect as f64 / random as f64
    );
}

/// Expert against plain alpha-beta, which may take as long as Expert's full searches do.
fn equal_time(rules: Rules) {
    const GAMES: u64 = 100;
    let plain = Plain::new(rules);
    let mut allowance = Duration::ZERO;
    let (mut outcomes, mut spent, mut slowest) = ([0u32; 3], [Duration::ZERO; 2], Duration::ZERO);
    for seed in 0..GAMES {
        let expert_side = if seed % 2 == 0 { Side::X } else { Side::O };
        let mut game = Game::new(rules);
        while let Some(side) = game.to_move() {
            let started = Instant::now();
            let cell = match game.plies() {
                ply @ ..2 => pick(&game.legal_moves().iter().collect::<Vec<_>>(), (seed / 2, ply)),
                _ if side == expert_side => Opponent::Expert.choose(&game, seed).unwrap(),
                _ => plain.choose(game.position(), started + allowance),
            };
            let took = started.elapsed();
            spent[usize::from(side != expert_side)] += took;
            if side == expert_side {
                // A slowly fading maximum, so that Expert's instant replies do not starve the other side.
                (allowance, slowest) = (took.max(allowance.mul_f64(0.98)), slowest.max(took));
            }
            game.play(cell).unwrap();
        }
        outcomes[match game.status() {
            Status::Won(winner) if winner == expert_side => 0,
            Status::Won(_) => 2,
            _ => 1,
        }] += 1;
    }
    let score = (f64::from(outcomes[0]) + f64::from(outcomes[1]) / 2.0) * 100.0 / GAMES as f64;
    println!(
        "{rules}: Expert scores {score}% (won, drawn, lost: {outcomes:?}); time used {spent:.1?}; slowest reply {slowest:.0?}"
    );
}

/// Alpha-beta with the open-lines score, at the greatest fixed depth that it finishes in time.
struct Plain {
    lines: Vec<CellSet>,
}

impl Plain {
    const WIN: i32 = 10_000;

    fn new(rules: Rules) -> Self {
        let line_from = |start: Cell, (right, up): (i8, i8)| {
            let step = |n: i8| {
                Cell::new(
                    start.column().checked_add_signed(n * right)?,
                    start.row().checked_add_signed(n * up)?,
                )
            };
            (0..rules.line() as i8)
                .map(|n| step(n).filter(|&cell| rules.cells().contains(cell)))
                .collect()
        };
        let from = |start| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .filter_map(move |way| line_from(start, way))
        };
        Self { lines: rules.cells().iter().flat_map(from).collect() }
    }

    fn choose(&self, position: &Position, deadline: Instant) -> Cell {
        let search = |depth| self.search(position, depth, -Self::WIN * 2, Self::WIN * 2, deadline);
        (2..20).map_while(search).last().and_then(|(_, cell)| cell).unwrap()
    }

    /// `None` once time is up, which is never within the last two plies.
    fn search(
        &self,
        position: &Position,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        deadline: Instant,
    ) -> Option<(i32, Option<Cell>)> {
        if position.winner().is_some() {
            return Some((-Self::WIN - depth, None));
        }
        if depth == 0 {
            let open_to = |side: Side| {
                self.lines
                    .iter()
                    .filter(|&&line| (line & position.cells_of(!side)).is_empty())
                    .count() as i32
            };
            return Some((open_to(position.to_move()) - open_to(!position.to_move()), None));
        }
        if depth > 2 && Instant::now() > deadline {
            return None;
        }
        let mut best = None;
        for cell in position.moves().iter() {
            let score = -self.search(&position.play(cell)?, depth - 1, -beta, -alpha, deadline)?.0;
            if score > alpha {
                (alpha, best) = (score, Some(cell));
            }
            if alpha >= beta {
                break;
            }
        }
        Some((alpha, best))
    }
}
