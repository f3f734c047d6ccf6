//! The solved games: a table of the value of every position. The general solver follows any rules on
//! a small board, and boards of plain cells with three marks a side have a faster solver of their own.

mod arrangements;
mod census;
mod general;
mod shape;

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

pub use census::Census;
use census::value_at;
use general::GeneralTable;
use shape::ShapeTable;

use super::{Value, block_on};
use crate::rules::{Position, Rules};

/// How many of the most recently used tables are kept. Those of the Journey take a few megabytes each.
const SHARED_TABLES: usize = 5;

/// The value of every position of one rule set. It ignores repetitions and the ply limit. To take
/// those into account, use [`Analysis`](super::Analysis).
pub struct Table {
    rules: Rules,
    distances: Distances,
}

enum Distances {
    General(GeneralTable),
    Shape(Box<ShapeTable>),
}

impl Table {
    /// Solves a rule set from scratch. Returns `None` unless it is one of the 3×3 rule sets, a board
    /// with special cells, or a shaped board of up to 12 cells on which each side keeps three marks.
    pub fn solve(rules: Rules) -> Option<Self> {
        Self::exists_for(rules).then(|| block_on(Self::build(rules)))
    }

    pub(crate) fn exists_for(rules: Rules) -> bool {
        Rules::SMALL.contains(&rules) || rules.has_special_cells() || ShapeTable::can_solve(rules)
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
            None => Arc::new(Self::build(rules).await),
        };
        let mut tables = tables();
        tables.retain(|other| other.rules != rules);
        tables.insert(0, table.clone());
        tables.truncate(SHARED_TABLES);
        Some(table)
    }

    async fn build(rules: Rules) -> Self {
        let distances = if ShapeTable::can_solve(rules) {
            Distances::Shape(Box::new(ShapeTable::solve(rules).await))
        } else {
            Distances::General(GeneralTable::solve(rules).await)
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
            Distances::General(table) => table.distance(position),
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
                Distances::General(table) => table.bytes(),
                Distances::Shape(table) => table.bytes(),
            }
    }

    /// Counts every unfinished position.
    pub fn census(&self) -> Census {
        match &self.distances {
            Distances::General(table) => table.census(),
            Distances::Shape(table) => table.census(),
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Table").field("rules", &self.rules).finish_non_exhaustive()
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::rules::tests::seeded(6))]

    #[test]
    fn the_two_solvers_agree_on_shaped_boards(played in crate::rules::tests::games_of(crate::rules::tests::solved_shapes())) {
        let rules = played.rules();
        let (general, shape) = (block_on(GeneralTable::solve(rules)), block_on(ShapeTable::solve(rules)));
        assert_eq!(general.census(), shape.census(), "{rules}");
        for game in (0..played.plies()).map(|plies| played.truncated(plies)) {
            assert_eq!(general.distance(game.position()), shape.distance(game.position()), "{game}");
        }
    }
}
