//! What makes a start worth playing. The workshop picks levels and daily boards by these criteria, and the
//! tests hold the chosen ones to them.

use super::{Level, LevelGoal};
use crate::{
    ai::{Table, block_on, deep::quickest_wins},
    rules::{CellSet, Game, Position, Rules},
};

/// A run of threats is followed for this many moves.
const LONGEST_RUN: u8 = 8;

/// The moves that keep `goal` within reach.
pub fn right_moves(position: &Position, goal: LevelGoal, table: &Table) -> CellSet {
    let is_right = |&cell: &_| goal.is_kept_by(table.value_of_move(position, cell));
    position.moves().iter().filter(is_right).collect()
}

/// Whether the mover can force a win by making a threat with every move.
pub fn falls_to_threats(level: &Level) -> bool {
    fn wins(position: &Position, moves: u8) -> bool {
        let is_forcing = |after: Position| {
            let fails = |reply| wins(&after.after(reply), moves - 1);
            !after.threats().is_empty()
                && after.winning_moves().is_empty()
                && !after.moves().is_empty()
                && after.moves().iter().all(fails)
        };
        !position.winning_moves().is_empty()
            || (moves > 1 && position.moves().iter().any(|cell| is_forcing(position.after(cell))))
    }
    let moves = if level.is_timed() { level.par } else { LONGEST_RUN };
    level.goal == LevelGoal::Win && wins(level.start.position(), moves)
}

/// The tables of a board whose special cells have been made plain. A lantern might as well be no cell at
/// all, so a board that has one is tried both ways.
pub struct PlainBoards(Vec<(Rules, Table)>);

impl PlainBoards {
    pub fn of(rules: Rules) -> Self {
        let mut missing = vec![rules.missing_cells(), rules.missing_cells() | rules.lanterns()];
        missing.dedup();
        let boards = missing.into_iter().filter_map(|cells| rules.with_missing_cells(cells).ok());
        Self(boards.filter_map(|plain| Some((plain, Table::solve(plain)?))).collect())
    }

    /// Whether the same moves can be played without the special cells, and none of `right_moves` is then right.
    pub fn refute(&self, level: &Level, right_moves: CellSet) -> bool {
        let refutes = |(plain, table): &(Rules, Table)| {
            let start = Game::new(*plain).followed_by(level.start.moves().iter().copied());
            start.plies() == level.start.plies()
                && !start.is_over()
                && (self::right_moves(start.position(), level.goal, table) & right_moves).is_empty()
        };
        !self.0.is_empty() && self.0.iter().all(refutes)
    }
}

/// Whether the level's goal can be reached, and a win takes exactly par.
pub fn is_proved(level: &Level) -> bool {
    let plies = 2 * level.par - 1;
    match (Table::solve(level.start.rules()), level.goal) {
        (Some(table), goal) => {
            let value = table.value(level.start.position());
            goal.is_kept_by(value) && value.plies() == (goal == LevelGoal::Win).then_some(plies)
        }
        (None, LevelGoal::Win) => {
            block_on(quickest_wins(&level.start, plies)).is_some_and(|(_, least)| least == plies)
        }
        (None, LevelGoal::Hold) => false,
    }
}
