//! Checks a reason by playing moves. It shares no code with the functions that produce reasons.

use super::unfinished_lines::can_finish_line;
use crate::{
    ai::{Table, Value, block_on},
    coach::explanation::Reason,
    rules::*,
};

fn wins_with(game: &Game, cell: Cell, line: CellSet) -> bool {
    let end = game.followed_by([cell]);
    !game.is_over() && line.contains(cell) && end.position().winning_runs().contains(&line)
}

pub fn replies(game: &Game) -> impl Iterator<Item = (Cell, Game)> {
    game.legal_moves().iter().map(|cell| (cell, game.followed_by([cell])))
}

pub fn can_win_now(game: &Game) -> bool {
    replies(game).any(|(_, next)| next.position().winner().is_some())
}

fn is_bell(game: &Game, cell: Cell) -> bool {
    game.rules().kind_of(cell) == Some(CellKind::Bell)
}

/// Whether every move but `target` and the bells lets the other side complete `line` on it.
fn is_threatened(game: &Game, target: Cell, line: CellSet) -> bool {
    replies(game)
        .all(|(cell, next)| cell == target || is_bell(game, cell) || wins_with(&next, target, line))
}

/// The moves after which the other side cannot win at once.
fn parries(game: &Game) -> CellSet {
    replies(game).filter(|(_, next)| !can_win_now(next)).map(|(cell, _)| cell).collect()
}

fn cannot_be_stopped(game: &Game, target: Cell, line: CellSet) -> bool {
    is_threatened(game, target, line)
        && replies(game).all(|(_, next)| next.followed_by([target]).position().winner().is_some())
}

/// Whether `winner` ends the game `end` on `line`, and would not with the same moves if the cells of
/// `kind` were plain.
fn needs_kind(end: &Game, winner: Side, line: CellSet, kind: CellKind) -> bool {
    let others = end.rules().special_cells().filter(|&(_, other)| other != kind);
    let plainer = Game::new(end.rules().with_special_cells(others).unwrap());
    let wins = |end: &Game| {
        end.status() == Status::Won(winner) && end.position().winning_runs().contains(&line)
    };
    let replayed = plainer.followed_by(end.moves().iter().copied());
    wins(end) && !(replayed.plies() == end.plies() && wins(&replayed))
}

/// Whether `reason` is true of the first move of `variation` in `game`.
pub fn is_true(
    reason: &Reason,
    game: &Game,
    variation: &[Cell],
    value_of: &impl Fn(&Game, Cell) -> Value,
) -> bool {
    let (cell, mover) = (variation[0], game.to_move().unwrap());
    let after = game.followed_by([cell]);
    let after_plies = |plies: usize| game.followed_by(variation[..plies].iter().copied());
    let best_rank =
        |game: &Game| game.legal_moves().iter().map(|cell| value_of(game, cell).rank()).max();
    match *reason {
        Reason::WinsNow { line } => wins_with(game, cell, line),
        Reason::EndsInDraw(reason) => after.status() == Status::Drawn(reason),
        Reason::MustBlock { line } => {
            is_threatened(game, cell, line) && parries(game) == cell.into()
        }
        Reason::MayBlock { line } => {
            is_threatened(game, cell, line)
                && parries(game).contains(cell)
                && parries(game).len() > 1
        }
        Reason::BellParries { line, departing } => {
            let gap = line - game.position().cells_of(!mover) - game.rules().lanterns();
            let Some(target) = gap.first() else { return false };
            is_bell(game, cell)
                && replies(game).all(|(other, next)| {
                    other == target
                        || is_bell(game, other)
                        || next.is_over()
                        || wins_with(&next, target, line)
                })
                && !can_win_now(&after)
                && line.contains(departing)
                && after.followed_by([target]).last_vanished().contains(departing)
        }
        Reason::Threatens { target, line } => {
            is_threatened(&after, target, line) && parries(&after) == target.into()
        }
        Reason::DoubleThreat { targets, lines } => {
            targets[0] != targets[1]
                && (0..2).all(|n| is_threatened(&after, targets[n], lines[n]))
                && parries(&after).is_empty()
        }
        Reason::ThreatOnDeparting { target, line } => {
            after.check(target) == Err(MoveError::NotYetGone(!mover))
                && cannot_be_stopped(&after, target, line)
        }
        Reason::ThreatOnHome { target, line } => {
            after.check(target) == Err(MoveError::Home(mover))
                && cannot_be_stopped(&after, target, line)
        }
        Reason::ThreatUnlessRung { target, line, bells, can_block } => {
            is_threatened(&after, target, line)
                && !bells.is_empty()
                && bells.iter().all(|bell| is_bell(game, bell))
                && parries(&after) == if can_block { bells | target.into() } else { bells }
        }
        Reason::FalseThreat { side, line, departing, is_on_sand } => {
            let fails_in = |game: &Game| {
                let gaps = line - game.position().cells_of(side) - game.rules().lanterns();
                let is_open = |&gap: &Cell| {
                    game.position().mark_at(gap).is_none()
                        && game.rules().kind_of(gap) != Some(CellKind::home_of(!side))
                };
                let Some(gap) = gaps.first().filter(is_open) else { return false };
                let turns: Vec<Game> = if game.to_move() == Some(side) {
                    vec![game.clone()]
                } else {
                    replies(game)
                        .map(|(_, next)| next)
                        .filter(|next| next.check(gap).is_ok())
                        .collect()
                };
                gaps.len() == 1
                    && turns
                        .iter()
                        .map(|turn| *turn.followed_by([gap]).position())
                        .all(|end| end.winner().is_none() && end.mark_at(departing).is_none())
            };
            game.position().runs(line).contains(&line)
                && line.contains(departing)
                && is_on_sand == (game.rules().kind_of(departing) == Some(CellKind::Sand))
                && (fails_in(game) || fails_in(&after))
        }
        Reason::OwedToCell { winner, kind, cell, line } => {
            let (end, last) = (after_plies(variation.len()), after_plies(variation.len() - 1));
            let timer = |mark: Mark| mark.countdown.unwrap_or(0).div_ceil(2);
            let is_cause = match kind {
                CellKind::HomeX | CellKind::HomeO => {
                    kind == CellKind::home_of(winner) && wins_with(&last, cell, line)
                }
                CellKind::Ice if end.position().mark_at(cell).map(timer) != Some(1) => false,
                _ => needs_kind(&end, winner, line, kind),
            };
            game.rules().kind_of(cell) == Some(kind) && line.contains(cell) && is_cause
        }
        Reason::BellClears { winner, bell, block, line } => {
            let rings_over_block = |plies: usize| {
                let before = after_plies(plies);
                (variation[plies], before.to_move()) == (bell, Some(winner))
                    && before.position().cells_of(!winner).contains(block)
            };
            is_bell(game, bell)
                && line.contains(block)
                && (0..variation.len()).any(rings_over_block)
                && needs_kind(&after_plies(variation.len()), winner, line, CellKind::Bell)
        }
        Reason::PlayedOn(kind) => game.rules().kind_of(cell) == Some(kind),
        Reason::BlockVanishes { winner, block, line: won } => {
            let holder = |plies| after_plies(plies).position().mark_at(block).map(|mark| mark.side);
            let last = after_plies(variation.len() - 1);
            (1..variation.len() - 1).all(|plies| holder(plies) == Some(!winner))
                && last.to_move() == Some(winner)
                && wins_with(&last, block, won)
        }
        Reason::ForcingRun { ref moves } => {
            moves == variation
                && after_plies(variation.len()).status() == Status::Won(mover)
                && (1..variation.len()).step_by(2).all(|plies| {
                    replies(&after_plies(plies))
                        .all(|(reply, next)| reply == variation[plies] || can_win_now(&next))
                })
        }
        Reason::Quiet { defence, answer } => {
            replies(&after)
                .all(|(reply, next)| value_of(&after, reply).is_loss() && !can_win_now(&next))
                && Some(value_of(&after, defence).rank()) == best_rank(&after)
                && value_of(&after.followed_by([defence]), answer).is_win()
        }
        Reason::AllowsWin { target, line } => wins_with(&after, target, line),
        Reason::Uncovers { target, line } => {
            game.position().departing_set(mover).contains(target) && wins_with(&after, target, line)
        }
        Reason::Answered { reply } => {
            value_of(&after, reply).is_win()
                && Some(value_of(&after, reply).rank()) == best_rank(&after)
        }
        Reason::Loop { ref moves } => {
            let table = block_on(Table::shared(game.rules())).unwrap();
            let mut path = vec![*game.position()];
            for &cell in variation {
                path.push(path.last().unwrap().play(cell).unwrap());
            }
            variation.ends_with(moves)
                && path[variation.len() - moves.len()] == path[variation.len()]
                && path[1..].iter().all(|position| table.value(position) == Value::Draw)
        }
        Reason::FillsBoard => {
            after_plies(variation.len()).status() == Status::Drawn(DrawReason::Full)
        }
        Reason::DrawnByRule => {
            value_of(game, cell) == Value::Draw
                && (game.plies() > 80 || !game.repeated_positions().is_empty())
        }
        Reason::HoldsDraw => value_of(game, cell) == Value::Draw,
        Reason::Danger { start, holding, .. } => {
            let is_punished = |(cell, next): (Cell, Game)| {
                value_of(game, cell).is_loss()
                    && next.check(start).is_ok()
                    && value_of(&next, start).is_win()
            };
            game.legal_moves()
                .iter()
                .all(|cell| holding.contains(cell) != value_of(game, cell).is_loss())
                && replies(game).any(is_punished)
        }
        Reason::Builds { line, marks } => {
            line.contains(cell) && can_finish_line(&after, mover, line, marks)
        }
        Reason::AwaitsBlock { line, marks, block } => {
            (line & after.position().cells_of(!mover)).contains(block)
                && line.contains(cell)
                && can_finish_line(&after, mover, line, marks)
        }
        Reason::Replaces { line, marks, leaving } => {
            (line & game.position().cells_of(mover)).contains(leaving)
                && line.contains(cell)
                && can_finish_line(&after, mover, line, marks)
        }
        Reason::Stops { line, marks } => {
            line.contains(cell) && can_finish_line(game, !mover, line, marks)
        }
        Reason::Opens { ref lines } => {
            lines.iter().all(|&line| line.contains(cell) && can_finish_line(&after, mover, line, 1))
        }
        Reason::Waits => {
            game.rules().board().lines_through(cell).all(|line| {
                (1..line.len()).all(|marks| !can_finish_line(&after, mover, line, marks))
            })
        }
    }
}
