//! The solved 3×3 games.

mod index;
mod retrograde;

use std::sync::OnceLock;

use index::Index;
use serde::Serialize;

use super::{Value, block_on};
use crate::rules::{Position, Rules};

/// The value of every position of one 3×3 rule set. It knows no history: for a game as played,
/// with its repetitions and its limit, use [`Analysis`](super::Analysis).
#[derive(Debug)]
pub struct Table {
    rules: Rules,
    index: Index,
    distances: Box<[u8]>,
}

/// How a rule set's unfinished positions divide, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// All that can arise, mirror images and both colours counted apart.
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
    /// Solves a rule set afresh. Only the 3×3 ones have a table.
    pub fn solve(rules: Rules) -> Option<Self> {
        Self::exists_for(rules).then(|| block_on(Self::build(rules, Index::Folded, &[])))
    }

    pub(crate) fn exists_for(rules: Rules) -> bool {
        Rules::SMALL.contains(&rules)
    }

    /// The table that the whole program shares, solved on first use.
    pub(crate) async fn shared(rules: Rules) -> Option<&'static Self> {
        static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
        let shared = &TABLES[Rules::SMALL.iter().position(|&small| small == rules)?];
        if shared.get().is_none() {
            // Two tasks may both get here, and the second's equal table is dropped.
            let _ = shared.set(Self::build(rules, Index::Folded, &[]).await);
        }
        shared.get()
    }

    /// The table for a game in which reaching any of `drawn` is a draw.
    pub(super) async fn with_draws(rules: Rules, drawn: &[Position]) -> Self {
        Self::build(rules, Index::Plain, drawn).await
    }

    async fn build(rules: Rules, index: Index, drawn: &[Position]) -> Self {
        Self { rules, index, distances: retrograde::distances(rules, index, drawn).await }
    }

    /// A position already won is a loss in no plies for the side whose turn it would be.
    pub(crate) fn value(&self, position: &Position) -> Value {
        debug_assert_eq!(position.rules(), self.rules);
        if position.winner().is_some() {
            return Value::Loss(0);
        }
        match self.distances[self.index.slot(position)] {
            0 => Value::Draw,
            plies if plies % 2 == 1 => Value::Win(plies),
            plies => Value::Loss(plies),
        }
    }

    /// The memory that the table holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.distances.len()
    }

    /// Counts every unfinished position.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        let mut seen = vec![false; Index::Plain.slots(self.rules)];
        let mut waiting = vec![Position::new(self.rules)];
        while let Some(position) = waiting.pop() {
            if position.moves().is_empty()
                || std::mem::replace(&mut seen[Index::Plain.slot(&position)], true)
            {
                continue;
            }
            let value = self.value(&position);
            census.positions += 1;
            census.longest = census.longest.max(value.plies().unwrap_or(0));
            match value {
                Value::Win(_) => census.wins += 1,
                Value::Loss(_) => census.losses += 1,
                Value::Draw | Value::Unknown => census.draws += 1,
            }
            waiting.extend(position.moves().iter().map(|cell| position.after(cell)));
        }
        census
    }
}
