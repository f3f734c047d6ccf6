//! The hint for a level, which the player uncovers one step at a time.

use serde::{Deserialize, Serialize};

use super::drill::{Drill, Goal};
use crate::{
    ai::{
        ExactValues,
        deep::{proved_variation, quickest_wins},
    },
    rules::{Cell, CellSet, Game},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// A line that the right move is on, if it is on any.
    pub line: Option<CellSet>,
    pub cell: Cell,
    /// Both sides' moves, from the right move to the goal.
    pub answer: Vec<Cell>,
}

impl Hint {
    /// Returns `None` if the game is over, or its board is not solved and has no win in time.
    pub async fn of(game: &Game, drill: &Drill) -> Option<Self> {
        let (last_ply, is_attack) = match drill.goal {
            Goal::HoldUntil(ply) => (ply, false),
            Goal::WinBy(ply) => (ply, true),
            _ => (Game::PLY_LIMIT, true),
        };
        let max_plies = last_ply.saturating_sub(game.plies());
        let answer = match ExactValues::of(game).await {
            Some(exact) => exact.best_variation(game, max_plies),
            None => proved_variation(game, quickest_wins(game, max_plies as u8).await?.1).await,
        };
        let &cell = answer.first()?;
        Some(Self { line: line_to_name(game, &answer, is_attack), cell, answer })
    }
}

/// The line through the first move of `answer` that best shows what that move is for: the line that
/// it wins on, blocks or threatens, or else the one that the play goes on along.
fn line_to_name(game: &Game, answer: &[Cell], is_attack: bool) -> Option<CellSet> {
    let (position, cell) = (game.position(), *answer.first()?);
    let mover = position.to_move();
    let after = position.after(cell);
    let lasting_marks = |side| after.marks_that_count(side) | game.rules().lanterns();
    let next_own_move: CellSet = answer.get(2).copied().into_iter().collect();
    let usefulness = |&line: &CellSet| {
        let (own, theirs) = (line & lasting_marks(mover), line & lasting_marks(!mover));
        let is_win = line & (after.cells_of(mover) | game.rules().lanterns()) == line;
        let is_block = theirs.len() + 1 == line.len();
        let is_threat = !(line & after.threats()).is_empty() && own.len() + 1 == line.len();
        // Failing those, an attack follows its next move and a defence faces the most marks.
        let marks = if is_attack { (line & next_own_move).len() } else { theirs.len() };
        (is_win, is_block, is_threat, marks)
    };
    game.rules().board().lines_through(cell).max_by_key(usefulness)
}
