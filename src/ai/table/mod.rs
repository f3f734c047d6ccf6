//! The solved games: a table of the value of every position. The 3×3 games have one solver, and the
//! small shaped boards have another.

mod index;
mod retrograde;
mod shape;

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use index::Index;
use serde::Serialize;
use shape::ShapeTable;

use super::{Value, block_on};
use crate::rules::{Position, Rules};

const POSITIONS_BETWEEN_PAUSES: usize = 1024;
/// The distance that is stored for a draw. Every position starts with it, and keeps it unless a
/// forced win or loss is found.
const DRAW: u8 = 0;
/// How many of the most recently used tables are kept. The largest takes about 2 MB.
const SHARED_TABLES: usize = 5;

/// The value of every position of one rule set. It ignores repetitions and the ply limit. To take
/// those into account, use [`Analysis`](super::Analysis).
pub struct Table {
    rules: Rules,
    distances: Distances,
}

/// The plies to the end of the game from each position. The number is odd if the mover wins, even if
/// the mover loses, and [`DRAW`] for a draw.
enum Distances {
    ThreeByThree { index: Index, by_slot: Box<[u8]> },
    Shape(Box<ShapeTable>),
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

impl Census {
    fn count(&mut self, distance: u8) {
        self.positions += 1;
        self.longest = self.longest.max(distance);
        match value_at(distance) {
            Value::Win(_) => self.wins += 1,
            Value::Loss(_) => self.losses += 1,
            Value::Draw | Value::Unknown => self.draws += 1,
        }
    }
}

fn value_at(distance: u8) -> Value {
    match distance {
        DRAW => Value::Draw,
        plies if plies % 2 == 1 => Value::Win(plies),
        plies => Value::Loss(plies),
    }
}

impl Table {
    /// Solves a rule set from scratch. Returns `None` unless it is one of the 3×3 rule sets, or a
    /// shaped board of up to 12 cells on which each side keeps three marks.
    pub fn solve(rules: Rules) -> Option<Self> {
        Self::exists_for(rules).then(|| block_on(Self::with_draws(rules, &[])))
    }

    pub(crate) fn exists_for(rules: Rules) -> bool {
        Rules::SMALL.contains(&rules) || ShapeTable::can_solve(rules)
    }

    /// The table that the whole program shares, solved on first use.
    pub(crate) async fn shared(rules: Rules) -> Option<Arc<Self>> {
        /// The most recently used table comes first.
        static TABLES: Mutex<Vec<Arc<Table>>> = Mutex::new(Vec::new());
        let tables = || TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        if !Self::exists_for(rules) {
            return None;
        }
        let known = tables().iter().find(|table| table.rules == rules).cloned();
        let table = match known {
            Some(table) => table,
            // Two tasks may both get here. Their tables are equal, and the later one is kept.
            None => Arc::new(Self::with_draws(rules, &[]).await),
        };
        let mut tables = tables();
        tables.retain(|other| other.rules != rules);
        tables.insert(0, table.clone());
        tables.truncate(SHARED_TABLES);
        Some(table)
    }

    /// The table for a game in which reaching any of `drawn` is a draw.
    pub(super) async fn with_draws(rules: Rules, drawn: &[Position]) -> Self {
        let distances = if rules.is_shaped() {
            Distances::Shape(Box::new(ShapeTable::solve(rules, drawn).await))
        } else {
            let index = if drawn.is_empty() { Index::Canonical } else { Index::Distinct };
            let by_slot = retrograde::distances(rules, index, drawn).await;
            Distances::ThreeByThree { index, by_slot }
        };
        Self { rules, distances }
    }

    /// The value for the side to move. If the other side has already won, it is a loss in 0 plies.
    pub(crate) fn value(&self, position: &Position) -> Value {
        debug_assert_eq!(position.rules(), self.rules);
        if position.winner().is_some() {
            return Value::Loss(0);
        }
        value_at(match &self.distances {
            Distances::ThreeByThree { index, by_slot } => by_slot[index.slot(position)],
            Distances::Shape(table) => table.distance(position),
        })
    }

    /// The value of a legal move, for the side that makes it.
    #[cfg(any(test, feature = "workshop"))]
    pub(crate) fn value_of_move(&self, position: &Position, cell: crate::rules::Cell) -> Value {
        self.value(&position.after(cell)).for_previous_mover()
    }

    /// How many bytes of memory the table uses.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match &self.distances {
                Distances::ThreeByThree { by_slot, .. } => by_slot.len(),
                Distances::Shape(table) => table.bytes(),
            }
    }

    /// Counts every unfinished position.
    pub fn census(&self) -> Census {
        let (index, by_slot) = match &self.distances {
            Distances::ThreeByThree { index, by_slot } => (index, by_slot),
            Distances::Shape(table) => return table.census(),
        };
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
            census.count(by_slot[index.slot(&position)]);
            unvisited.extend(position.moves().iter().map(|cell| position.after(cell)));
        }
        census
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Table").field("rules", &self.rules).finish_non_exhaustive()
    }
}
