//! The solved 3×3 games: a table of the value of every position.

mod index;
mod retrograde;

use std::sync::OnceLock;

use index::Index;
use serde::Serialize;

use super::{Value, block_on};
use crate::rules::{Position, Rules};

/// The value of every position of one 3×3 rule set. It ignores repetitions and the ply limit. To
/// take those into account, use [`Analysis`](super::Analysis).
#[derive(Debug)]
pub struct Table {
    rules: Rules,
    index: Index,
    /// One byte for each slot, in the form that [`retrograde::distances`] describes.
    distances: Box<[u8]>,
}

/// How many of a rule set's unfinished positions are won, drawn and lost for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// All the positions that can arise. Symmetric positions and swapped colours count separately.
    pub positions: usize,
    /// Those that the mover wins.
    pub wins: usize,
    /// Those that are drawn.
    pub draws: usize,
    /// Those that the mover loses.
    pub losses: usize,
    /// The longest forced result, in plies.
    pub longest: u8,
}

impl Table {
    /// Solves a rule set from scratch. Returns `None` unless it is one of the 3×3 rule sets.
    pub fn solve(rules: Rules) -> Option<Self> {
        if !Self::exists_for(rules) {
            return None;
        }
        Some(block_on(Self::build(rules, Index::Canonical, &[])))
    }

    pub(crate) fn exists_for(rules: Rules) -> bool {
        Rules::SMALL.contains(&rules)
    }

    /// The table that the whole program shares, solved on first use.
    pub(crate) async fn shared(rules: Rules) -> Option<&'static Self> {
        static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
        let shared = &TABLES[Rules::SMALL.iter().position(|&small| small == rules)?];
        if shared.get().is_none() {
            // Two tasks may both get here. Their tables are equal, and the second is dropped.
            let _ = shared.set(Self::build(rules, Index::Canonical, &[]).await);
        }
        shared.get()
    }

    /// The table for a game in which reaching any of `drawn` is a draw.
    pub(super) async fn with_draws(rules: Rules, drawn: &[Position]) -> Self {
        Self::build(rules, Index::Distinct, drawn).await
    }

    async fn build(rules: Rules, index: Index, drawn: &[Position]) -> Self {
        Self { rules, index, distances: retrograde::distances(rules, index, drawn).await }
    }

    /// The value for the side to move. If the other side has already won, it is a loss in 0 plies.
    pub(crate) fn value(&self, position: &Position) -> Value {
        debug_assert_eq!(position.rules(), self.rules);
        if position.winner().is_some() {
            return Value::Loss(0);
        }
        match self.distances[self.index.slot(position)] {
            retrograde::DRAW => Value::Draw,
            plies if plies % 2 == 1 => Value::Win(plies),
            plies => Value::Loss(plies),
        }
    }

    /// How many bytes of memory the table uses.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.distances.len()
    }

    /// Counts every unfinished position.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        let mut seen = vec![false; Index::Distinct.slots(self.rules)];
        let mut unvisited = vec![Position::new(self.rules)];
        while let Some(position) = unvisited.pop() {
            if position.moves().is_empty() {
                continue;
            }
            let slot = Index::Distinct.slot(&position);
            if seen[slot] {
                continue;
            }
            seen[slot] = true;
            let value = self.value(&position);
            census.positions += 1;
            census.longest = census.longest.max(value.plies().unwrap_or(0));
            match value {
                Value::Win(_) => census.wins += 1,
                Value::Loss(_) => census.losses += 1,
                Value::Draw | Value::Unknown => census.draws += 1,
            }
            unvisited.extend(position.moves().iter().map(|cell| position.after(cell)));
        }
        census
    }
}
