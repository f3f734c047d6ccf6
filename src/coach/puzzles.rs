//! Puzzles: the `vanishing` positions that have exactly one winning move.

use std::{
    collections::{HashSet, VecDeque},
    ops::RangeInclusive,
};

use chrono::{Datelike, NaiveDate};

use super::drill::{Drill, Goal};
use crate::{
    ai::{Dice, Exact, Value, pause},
    rules::{Cell, Game, Symmetry},
};

pub const LENGTHS: RangeInclusive<u8> = 2..=9;
/// The daily puzzle's length from Monday to Sunday.
const DAILY_LENGTHS: [u8; 7] = [2, 3, 3, 4, 4, 5, 6];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    /// In moves of the solver.
    pub win_in: u8,
}

impl Puzzle {
    pub fn drill(&self) -> Drill {
        let last_ply = self.game.plies() + 2 * usize::from(self.win_in) - 1;
        Drill::new(self.game.clone(), Goal::WinBy(last_ply))
    }
}

/// Every puzzle once, up to symmetry and colour. Daily puzzles depend on its order.
#[derive(Debug)]
pub struct Catalogue {
    exact: Exact,
    puzzles: Vec<Puzzle>,
}

impl Catalogue {
    /// Walks the game breadth first, so that each puzzle comes with a shortest record.
    pub async fn build(exact: Exact) -> Self {
        let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
        let mut waiting = VecDeque::from([Game::default()]);
        while let Some(game) = waiting.pop_front() {
            let wins: Vec<Value> = exact
                .values(&game)
                .into_iter()
                .map(|(_, value)| value)
                .filter(|value| value.is_win())
                .collect();
            for cell in game.legal_moves().iter() {
                let next = game.position().after(cell);
                if next.winner().is_none() && seen.insert(Symmetry::class(&next)) {
                    waiting.push_back(game.followed_by([cell]));
                }
            }
            if let [only] = wins[..]
                && let Some(win_in) = only.moves().filter(|moves| LENGTHS.contains(moves))
            {
                puzzles.push(Puzzle { game, win_in });
            }
            if waiting.len().is_multiple_of(16) {
                pause().await;
            }
        }
        Self { exact, puzzles }
    }

    /// Distinct puzzles in a seeded order, each turned a seeded way.
    pub fn deal(&self, win_in: Option<u8>, seed: u64) -> impl Iterator<Item = Puzzle> {
        let mut dice = Dice::new(seed);
        let mut chosen: Vec<&Puzzle> = self
            .puzzles
            .iter()
            .filter(|puzzle| win_in.is_none_or(|moves| moves == puzzle.win_in))
            .collect();
        dice.shuffle(&mut chosen);
        chosen.into_iter().map(move |puzzle| Puzzle {
            game: Symmetry::ALL[dice.below(8)].game(&puzzle.game),
            ..*puzzle
        })
    }

    /// A date's puzzles. With no length asked for, the first is the daily puzzle.
    pub fn of_day(&self, date: NaiveDate, win_in: Option<u8>) -> impl Iterator<Item = Puzzle> {
        let usual = DAILY_LENGTHS[date.weekday().num_days_from_monday() as usize];
        self.deal(Some(win_in.unwrap_or(usual)), date.num_days_from_ce().unsigned_abs().into())
    }

    /// Both sides' moves to the win, against the longest defence.
    pub fn solution(&self, puzzle: &Puzzle) -> Vec<Cell> {
        self.exact.line(&puzzle.game, Game::PLY_LIMIT)
    }
}
