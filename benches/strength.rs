//! Measures playing strength against simple reference players that are not part of the game.
//!
//! `cargo bench --no-default-features --bench strength -- traps` runs one part.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::Range,
    time::{Duration, Instant},
};

use fleeting::{
    ai::{Analysis, Opponent},
    rules::{Board, Cell, Game, Position, Rules, Side, Status},
};

fn main() {
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let should_run = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    if should_run("traps") {
        traps();
    }
    if should_run("equal-time") {
        for rules in ["6x6-5-8", "7x7-5-8"] {
            equal_time(rules.parse().unwrap());
        }
    }
}

fn pick_by_hash(cells: &[Cell], seed: impl Hash) -> Cell {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    cells[(hasher.finish() % cells.len() as u64) as usize]
}

/// Counts how often Perfect, as O, beats Expert from the drawn first moves. It compares that with a
/// player who picks at random among the best moves, and so sets no traps.
fn traps() {
    const GAMES: u64 = 1000;
    /// Perfect stops setting traps at this ply.
    const MAX_PLIES: usize = 40;
    let wins = |choose: &dyn Fn(&Game, u64) -> Cell| {
        let is_won = |&seed: &u64| {
            let mut game: Game = ["b2", "a1", "a3", "c1", "c3"][seed as usize % 5].parse().unwrap();
            while let Some(side) = game.to_move()
                && game.plies() < MAX_PLIES
            {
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
    let random = wins(&|game, seed| pick_by_hash(&Analysis::of(game).best(), (seed, game.plies())));
    println!(
        "Won by ply {MAX_PLIES}, of {GAMES}: Perfect {perfect}, random among equals {random}, ratio {:.2}",
        perfect as f64 / random as f64
    );
}

/// Plays Expert against plain alpha-beta, which gets as much time for a move as Expert's full
/// searches take.
fn equal_time(rules: Rules) {
    const GAMES: u64 = 100;
    const ALLOWANCE_DECAY: f64 = 0.98;
    let plain = PlainAlphaBeta { board: rules.board() };
    let mut allowance = Duration::ZERO;
    let (mut won, mut drawn, mut lost) = (0u32, 0u32, 0u32);
    let [mut expert_time, mut plain_time, mut slowest] = [Duration::ZERO; 3];
    for seed in 0..GAMES {
        let expert_side = if seed % 2 == 0 { Side::X } else { Side::O };
        let mut game = Game::new(rules);
        while let Some(side) = game.to_move() {
            let started = Instant::now();
            let cell = match game.plies() {
                ply @ ..2 => {
                    pick_by_hash(&game.legal_moves().iter().collect::<Vec<_>>(), (seed / 2, ply))
                }
                _ if side == expert_side => Opponent::Expert.choose(&game, seed).unwrap(),
                _ => plain.choose(game.position(), started + allowance),
            };
            let took = started.elapsed();
            if side == expert_side {
                expert_time += took;
                slowest = slowest.max(took);
                // The allowance is a slowly decaying maximum, so that Expert's instant replies do
                // not leave the other side with no time.
                allowance = took.max(allowance.mul_f64(ALLOWANCE_DECAY));
            } else {
                plain_time += took;
            }
            game.play(cell).unwrap();
        }
        match game.status() {
            Status::Won(winner) if winner == expert_side => won += 1,
            Status::Won(_) => lost += 1,
            _ => drawn += 1,
        }
    }
    let score = (f64::from(won) + f64::from(drawn) / 2.0) * 100.0 / GAMES as f64;
    let (outcomes, spent) = ([won, drawn, lost], [expert_time, plain_time]);
    println!(
        "{rules}: Expert scores {score}% (won, drawn, lost: {outcomes:?}); time used {spent:.1?}; slowest reply {slowest:.0?}"
    );
}

/// Alpha-beta with the open-lines score, at the greatest fixed depth that it finishes in time.
struct PlainAlphaBeta {
    board: Board,
}

impl PlainAlphaBeta {
    const WIN: i32 = 10_000;
    const DEPTHS: Range<i32> = 2..20;

    fn choose(&self, position: &Position, deadline: Instant) -> Cell {
        let search = |depth| self.search(position, depth, -Self::WIN * 2, Self::WIN * 2, deadline);
        Self::DEPTHS.map_while(search).last().and_then(|(_, cell)| cell).unwrap()
    }

    /// Returns the score and the best move, or `None` once time is up. The clock is not checked in
    /// the last two plies, so a search to depth 2 always finishes.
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
                self.board
                    .lines()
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
