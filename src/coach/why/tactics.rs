//! Points that follow from the rules alone, and so hold on any board.

use super::Point;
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

/// Whether threats mean what they seem to: no move here ends the game, by a win or by a draw.
pub fn plays_on(game: &Game) -> bool {
    !game.is_over() && game.legal_moves().iter().all(|cell| !game.followed_by([cell]).is_over())
}

pub fn must_block(game: &Game, cell: Cell) -> Option<Point> {
    let position = game.position();
    (position.threats() == cell.into() && plays_on(game))
        .then(|| Point::MustBlock { line: line_through(position, !position.to_move(), cell) })
}

/// What the move just played threatens.
pub fn threat(after: &Game) -> Option<Point> {
    let position = after.position();
    let threats = position.threats();
    let target = threats.first().filter(|_| plays_on(after))?;
    let line = |target| line_through(position, !position.to_move(), target);
    Some(if let Some(target) = (threats - position.empty_cells()).first() {
        Point::ThreatOnDeparting { target, line: line(target) }
    } else if let Some(second) = threats.iter().nth(1) {
        Point::DoubleThreat { targets: [target, second], lines: [line(target), line(second)] }
    } else {
        Point::Threatens { target, line: line(target) }
    })
}

/// A line of `side`'s with its one gap among `gaps`, that needs the departing mark.
pub fn false_threat(position: &Position, side: Side, gaps: CellSet) -> Option<Point> {
    let rules = position.rules();
    let departing = position.departing(side).filter(|_| !rules.departing_mark_counts())?;
    let marks = position.cells_of(side);
    let seeming = lines::completions(marks, rules.line())
        - lines::completions(marks - departing.into(), rules.line());
    let gap = (seeming & gaps).first()?;
    Some(Point::FalseThreat { side, line: first_run(position, marks | gap.into()), departing })
}

/// The win in one that the move just played leaves to the other side.
pub fn win_allowed(after: &Game) -> Option<Point> {
    let position = after.position();
    let wins = position.winning_moves() & after.legal_moves();
    let line = |target| line_through(position, position.to_move(), target);
    match after.last_vanished().filter(|&left| wins == left.into()) {
        Some(target) => Some(Point::Uncovers { target, line: line(target) }),
        None => wins.first().map(|target| Point::AllowsWin { target, line: line(target) }),
    }
}

/// Where `line` wins on a cell that a mark of the loser's, standing after its first move, has just left.
pub fn block_vanishes(game: &Game, line: &[Cell]) -> Option<Point> {
    let end = game.followed_by(line.iter().copied());
    let (winner, block) = (end.position().winner()?, *line.last()?);
    let stands_now = line.len() <= 2 * usize::from(game.rules().kept()?) + 2;
    let has_just_left = end.truncated(end.plies() - 1).last_vanished() == Some(block);
    let line = *end.position().winning_runs().first()?;
    (stands_now && has_just_left).then_some(Point::BlockVanishes { winner, block, line })
}

/// Where every move of the winner's `line` but the last is a threat.
pub fn forcing_run(game: &Game, line: &[Cell]) -> Option<Point> {
    let is_threat =
        |plies: usize| threat(&game.followed_by(line[..plies].iter().copied())).is_some();
    (line.len() >= 5 && (1..line.len()).step_by(2).all(is_threat))
        .then(|| Point::ForcingRun { moves: line.to_vec() })
}
