//! Reasons about threats and blocks. They follow from the rules alone, so they hold on any board.

use super::Reason;
use crate::rules::{Cell, CellSet, Game, Position, Side};

/// The line that `side` makes by adding `target` to the marks that count on its next move.
fn line_through(position: &Position, side: Side, target: Cell) -> CellSet {
    first_run(position, position.marks_that_count(side) | target.into())
}

fn first_run(position: &Position, marks: CellSet) -> CellSet {
    position.runs(marks).first().copied().unwrap_or_default()
}

/// Whether the game continues after every legal move. Only then does a threat have to be answered.
pub fn no_move_ends_game(game: &Game) -> bool {
    !game.is_over() && game.legal_moves().iter().all(|cell| !game.followed_by([cell]).is_over())
}

pub fn must_block(game: &Game, cell: Cell) -> Option<Reason> {
    let position = game.position();
    if position.threats() != cell.into() || !no_move_ends_game(game) {
        return None;
    }
    Some(Reason::MustBlock { line: line_through(position, !position.to_move(), cell) })
}

/// What the move just played threatens.
pub fn threat(after: &Game) -> Option<Reason> {
    let position = after.position();
    let threats = position.threats();
    let target = threats.first()?;
    if !no_move_ends_game(after) {
        return None;
    }
    let line = |target| line_through(position, !position.to_move(), target);
    Some(if let Some(target) = (threats - position.empty_cells()).first() {
        Reason::ThreatOnDeparting { target, line: line(target) }
    } else if let Some(second) = threats.iter().nth(1) {
        Reason::DoubleThreat { targets: [target, second], lines: [line(target), line(second)] }
    } else {
        Reason::Threatens { target, line: line(target) }
    })
}

/// Finds a line that `side` seems able to complete on one of `gaps`, but which needs its departing
/// mark.
pub fn false_threat(position: &Position, side: Side, gaps: CellSet) -> Option<Reason> {
    let (marks, counted) = (position.cells_of(side), position.marks_that_count(side));
    let gap = ((position.completions(marks) - position.completions(counted)) & gaps).first()?;
    let line = first_run(position, marks | gap.into());
    Some(Reason::FalseThreat { side, line, departing: (line & (marks - counted)).first()? })
}

/// The win in one that the move just played leaves to the other side.
pub fn win_allowed(after: &Game) -> Option<Reason> {
    let position = after.position();
    let wins = position.winning_moves() & after.legal_moves();
    let line = |target| line_through(position, position.to_move(), target);
    match after.last_vanished().iter().find(|&left| wins == left.into()) {
        Some(target) => Some(Reason::Uncovers { target, line: line(target) }),
        None => wins.first().map(|target| Reason::AllowsWin { target, line: line(target) }),
    }
}

/// Checks whether `variation` wins on a cell from which the loser's mark has just vanished. That
/// mark must already be on the board after the variation's first move.
pub fn block_vanishes(game: &Game, variation: &[Cell]) -> Option<Reason> {
    let end = game.followed_by(variation.iter().copied());
    let [_, between @ .., block] = variation else { return None };
    let (winner, block) = (end.position().winner()?, *block);
    let has_just_vanished = end.truncated(end.plies() - 1).last_vanished().contains(block);
    if between.contains(&block) || !has_just_vanished {
        return None;
    }
    let line = *end.position().winning_runs().first()?;
    Some(Reason::BlockVanishes { winner, block, line })
}

/// Checks whether each of the winner's moves in `variation`, before the last, makes a threat.
pub fn forcing_run(game: &Game, variation: &[Cell]) -> Option<Reason> {
    /// Two threats, the two replies and the winning move.
    const SHORTEST_RUN: usize = 5;
    let is_threat =
        |plies: usize| threat(&game.followed_by(variation[..plies].iter().copied())).is_some();
    if variation.len() < SHORTEST_RUN || !(1..variation.len()).step_by(2).all(is_threat) {
        return None;
    }
    Some(Reason::ForcingRun { moves: variation.to_vec() })
}
