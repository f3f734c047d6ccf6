//! Reasons about threats and blocks. They follow from the rules alone, so they hold on any board.

use super::Reason;
use crate::rules::{Cell, CellSet, Game, Position, Side, lines};

/// The line that `side` makes by adding `target` to the marks that count on its next move.
fn line_through(position: &Position, side: Side, target: Cell) -> CellSet {
    let mut marks = position.cells_of(side);
    if !position.rules().departing_mark_counts() {
        marks = marks - position.departing_set(side);
    }
    first_run(position, marks | target.into())
}

fn first_run(position: &Position, marks: CellSet) -> CellSet {
    lines::runs(marks, position.rules().line()).first().copied().unwrap_or_default()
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
    let rules = position.rules();
    if rules.departing_mark_counts() {
        return None;
    }
    let departing = position.departing(side)?;
    let marks = position.cells_of(side);
    let false_completions = lines::completions(marks, rules.line())
        - lines::completions(marks - departing.into(), rules.line());
    let gap = (false_completions & gaps).first()?;
    Some(Reason::FalseThreat { side, line: first_run(position, marks | gap.into()), departing })
}

/// The win in one that the move just played leaves to the other side.
pub fn win_allowed(after: &Game) -> Option<Reason> {
    let position = after.position();
    let wins = position.winning_moves() & after.legal_moves();
    let line = |target| line_through(position, position.to_move(), target);
    match after.last_vanished().filter(|&left| wins == left.into()) {
        Some(target) => Some(Reason::Uncovers { target, line: line(target) }),
        None => wins.first().map(|target| Reason::AllowsWin { target, line: line(target) }),
    }
}

/// Checks whether `variation` wins on a cell from which the loser's mark has just vanished. That
/// mark must already be on the board after the variation's first move.
pub fn block_vanishes(game: &Game, variation: &[Cell]) -> Option<Reason> {
    let end = game.followed_by(variation.iter().copied());
    let (winner, block) = (end.position().winner()?, *variation.last()?);
    // A mark lasts this many plies. The first move and the winning move add one ply each.
    let lifetime = 2 * usize::from(game.rules().kept()?);
    let is_block_on_board = variation.len() <= lifetime + 2;
    let has_just_vanished = end.truncated(end.plies() - 1).last_vanished() == Some(block);
    if !is_block_on_board || !has_just_vanished {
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
