//! Puzzles: positions in which exactly one move wins within a given number of moves.

use std::{
    collections::{HashSet, VecDeque},
    ops::RangeInclusive,
};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::drill::{Drill, Goal};
use crate::{
    ai::{ExactValues, SeededRng, Value, deep::proved_variation, pause},
    rules::{Cell, Game, Rules, Symmetry},
};

/// The length of a date's puzzles from Monday to Sunday, for `fleeting puzzle --date`.
const DAILY_LENGTHS: [u8; 7] = [2, 3, 3, 4, 4, 5, 6];
/// Each line of this file has a puzzle's length and the moves that lead to it. The command
/// `workshop puzzles` writes it.
const COURTYARD_PUZZLES: &str = include_str!("../../assets/puzzles/courtyard.txt");
/// The same for `workshop shape-puzzles`, with a whole record on each line.
const SHAPE_PUZZLES: &str = include_str!("../../assets/puzzles/shapes.txt");
/// How often the search for puzzles pauses, so that it does not hold up other work.
const PAUSE_INTERVAL: usize = 16;

/// The boards that have puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Collection {
    #[default]
    Vanishing,
    /// Each of these puzzles is on a different shaped board.
    Shapes,
    Courtyard,
}

impl Collection {
    /// The rules that all of its puzzles have, if they share any.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Vanishing => Some(Rules::VANISHING),
            Self::Shapes => None,
            Self::Courtyard => Some(Rules::COURTYARD),
        }
    }

    pub const fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Vanishing => 2..=9,
            Self::Shapes => 2..=8,
            Self::Courtyard => 2..=5,
        }
    }

    /// The lengths that have enough puzzles for a run. `vanishing` has just one puzzle
    /// of its greatest length.
    pub fn lengths_in_run(self) -> RangeInclusive<u8> {
        let (shortest, longest) = self.lengths().into_inner();
        shortest..=if self == Self::Vanishing { longest - 1 } else { longest }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    /// The number of moves that the solver needs, not counting the replies.
    pub win_in: u8,
}

impl Puzzle {
    pub(super) fn plies(&self) -> u8 {
        2 * self.win_in - 1
    }

    pub fn drill(&self) -> Drill {
        Drill::new(self.game.clone(), Goal::WinBy(self.game.plies() + usize::from(self.plies())))
    }

    /// Both sides' moves to the win, against the longest defence.
    pub async fn solution(&self) -> Vec<Cell> {
        match ExactValues::of(&self.game).await {
            Some(exact) => exact.best_variation(&self.game, Game::PLY_LIMIT),
            None => proved_variation(&self.game, self.plies()).await,
        }
    }
}

/// The puzzles of one collection. No two of them differ only by symmetry or colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catalogue {
    collection: Collection,
    /// Each puzzle's length and record. Changing their order changes every run and every date's puzzles.
    puzzles: Vec<(u8, String)>,
}

impl Catalogue {
    pub async fn of(collection: Collection) -> Self {
        let puzzles = match collection {
            Collection::Vanishing => every_vanishing_puzzle().await,
            Collection::Shapes => listed_puzzles(SHAPE_PUZZLES, ""),
            Collection::Courtyard => {
                listed_puzzles(COURTYARD_PUZZLES, &format!("{}:", Rules::COURTYARD))
            }
        };
        Self { collection, puzzles }
    }

    pub fn collection(&self) -> Collection {
        self.collection
    }

    /// How many puzzles have this length.
    pub fn count(&self, win_in: u8) -> usize {
        self.puzzles.iter().filter(|(length, _)| *length == win_in).count()
    }

    /// The puzzles of length `win_in`, or of every length. The seed decides their order, and how
    /// each is rotated or mirrored.
    pub fn deal(&self, win_in: Option<u8>, seed: u64) -> impl Iterator<Item = Puzzle> {
        let mut rng = SeededRng::new(seed);
        let is_wanted = |(length, _): &&(u8, String)| win_in.is_none_or(|moves| moves == *length);
        let mut chosen: Vec<_> = self.puzzles.iter().filter(is_wanted).collect();
        rng.shuffle(&mut chosen);
        chosen.into_iter().filter_map(move |(win_in, record)| {
            let game =
                Symmetry::ALL[rng.next_below(Symmetry::ALL.len())].game(&record.parse().ok()?);
            Some(Puzzle { game, win_in: *win_in })
        })
    }

    /// The puzzles for a date. If `win_in` is `None`, the weekday sets their length.
    pub fn of_day(&self, date: NaiveDate, win_in: Option<u8>) -> impl Iterator<Item = Puzzle> {
        let usual = daily_length(date).min(*self.collection.lengths().end());
        self.deal(Some(win_in.unwrap_or(usual)), date.num_days_from_ce().unsigned_abs().into())
    }
}

pub fn daily_length(date: NaiveDate) -> u8 {
    DAILY_LENGTHS[date.weekday().num_days_from_monday() as usize]
}

/// Reads a file of puzzles. `prefix` is the part of each record that the file leaves out.
fn listed_puzzles(file: &str, prefix: &str) -> Vec<(u8, String)> {
    let parse = |line: &str| {
        let (win_in, record) = line.split_once(' ')?;
        Some((win_in.parse().ok()?, format!("{prefix}{record}")))
    };
    file.lines().filter_map(parse).collect()
}

/// Visits every position breadth first, so that each puzzle comes with its shortest record.
async fn every_vanishing_puzzle() -> Vec<(u8, String)> {
    let Some(exact) = ExactValues::of(&Game::default()).await else { return Vec::new() };
    let lengths = Collection::Vanishing.lengths();
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    let mut queue = VecDeque::from([Game::default()]);
    while let Some(game) = queue.pop_front() {
        let values = exact.values(&game).into_iter().map(|(_, value)| value);
        let wins: Vec<Value> = values.filter(|value| value.is_win()).collect();
        for cell in game.legal_moves().iter() {
            let next = game.position().after(cell);
            if next.winner().is_none() && seen.insert(Symmetry::canonical_key(&next)) {
                queue.push_back(game.followed_by([cell]));
            }
        }
        if let [only] = wins[..]
            && let Some(win_in) = only.moves().filter(|moves| lengths.contains(moves))
        {
            puzzles.push((win_in, game.to_string()));
        }
        if queue.len().is_multiple_of(PAUSE_INTERVAL) {
            pause().await;
        }
    }
    puzzles
}
