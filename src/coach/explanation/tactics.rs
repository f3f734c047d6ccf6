//! Reasons about threats and blocks. They follow from the rules alone, so they hold on any board.

use super::Reason;
use crate::rules::{Cell, CellKind, CellSet, Game, Position, Side};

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

/// The moves after which the other side cannot win at once.
fn parries(position: &Position) -> CellSet {
    position
        .moves()
        .iter()
        .filter(|&cell| position.after(cell).winning_moves().is_empty())
        .collect()
}

/// How the move on `cell` meets the threats against the mover, if it meets them all.
pub fn defence(game: &Game, cell: Cell) -> Option<Reason> {
    let (position, after) = (game.position(), game.position().after(cell));
    let (threats, defender) = (position.threats(), !position.to_move());
    if threats.is_empty() || !after.winning_moves().is_empty() {
        return None;
    }
    // Only a bell stops a threat on another cell.
    if let Some(target) = (threats - cell.into()).first() {
        let line = line_through(position, defender, target);
        let departing = (line & after.departing_set(defender)).first()?;
        return Some(Reason::BellParries { line, departing });
    }
    let line = line_through(position, defender, cell);
    let is_forced = parries(position) == threats;
    let block = if is_forced { Reason::MustBlock { line } } else { Reason::MayBlock { line } };
    no_move_ends_game(game).then_some(block)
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
    let blocks = if threats.len() == 1 { threats & position.moves() } else { CellSet::EMPTY };
    let bells = parries(position) - blocks;
    let survives_every_reply = |&target: &Cell| {
        position.moves().iter().all(|reply| position.after(reply).winning_moves().contains(target))
    };
    Some(if !bells.is_empty() {
        Reason::ThreatUnlessRung {
            target,
            line: line(target),
            bells,
            can_block: !blocks.is_empty(),
        }
    } else if let Some(target) = threats.iter().find(survives_every_reply) {
        if position.empty_cells().contains(target) {
            Reason::ThreatOnHome { target, line: line(target) }
        } else {
            Reason::ThreatOnDeparting { target, line: line(target) }
        }
    } else if let Some(second) = threats.iter().nth(1) {
        Reason::DoubleThreat { targets: [target, second], lines: [line(target), line(second)] }
    } else {
        Reason::Threatens { target, line: line(target) }
    })
}

/// Finds a line that `side` seems able to complete on one of `gaps`, but which needs a departing
/// mark.
pub fn false_threat(position: &Position, side: Side, gaps: CellSet) -> Option<Reason> {
    let (marks, counted) = (position.cells_of(side), position.marks_that_count(side));
    let gaps = gaps & position.rules().cells_open_to(side);
    let gap = ((position.completions(marks) - position.completions(counted)) & gaps).first()?;
    let line = first_run(position, marks | gap.into());
    let (leaving, sand) =
        (line & (marks - counted), position.rules().cells_of_kind(CellKind::Sand));
    // Sand is the cause only if no other mark of the line leaves too.
    let departing = (leaving - sand).first().or(leaving.first())?;
    Some(Reason::FalseThreat { side, line, departing, is_on_sand: sand.contains(departing) })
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

/// Checks whether each of the winner's moves in `variation`, before the last, makes a threat that no
/// bell can parry.
pub fn forcing_run(game: &Game, variation: &[Cell]) -> Option<Reason> {
    /// Two threats, the two replies and the winning move.
    const SHORTEST_RUN: usize = 5;
    let is_threat = |plies: usize| {
        let threat = threat(&game.followed_by(variation[..plies].iter().copied()));
        threat.is_some_and(|it| !matches!(it, Reason::ThreatUnlessRung { .. }))
    };
    if variation.len() < SHORTEST_RUN || !(1..variation.len()).step_by(2).all(is_threat) {
        return None;
    }
    Some(Reason::ForcingRun { moves: variation.to_vec() })
}
