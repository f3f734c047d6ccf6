//! Checks a reason by playing moves. It shares no code with the functions that produce reasons.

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

/// Whether every move but `target` lets the other side complete `line` on it.
fn only_a_block_stops(game: &Game, target: Cell, line: CellSet) -> bool {
    replies(game).all(|(cell, next)| cell == target || wins_with(&next, target, line))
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
        Reason::MustBlock { line } => only_a_block_stops(game, cell, line) && !can_win_now(&after),
        Reason::Threatens { target, line } => {
            only_a_block_stops(&after, target, line)
                && after.legal_moves().contains(target)
                && !can_win_now(&after.followed_by([target]))
        }
        Reason::DoubleThreat { targets, lines } => {
            targets[0] != targets[1]
                && (0..2).all(|n| only_a_block_stops(&after, targets[n], lines[n]))
        }
        Reason::ThreatOnDeparting { target, line } => {
            after.check(target) == Err(MoveError::NotYetGone(!mover))
                && only_a_block_stops(&after, target, line)
        }
        Reason::FalseThreat { side, line, departing } => [game, &after].into_iter().any(|game| {
            let gaps = line - game.position().cells_of(side);
            let gap = gaps
                .first()
                .filter(|&gap| gaps.len() == 1 && game.position().mark_at(gap).is_none());
            let Some(gap) = gap else { return false };
            let turns: Vec<Game> = if game.to_move() == Some(side) {
                vec![game.clone()]
            } else {
                replies(game).map(|(_, next)| next).filter(|next| next.check(gap).is_ok()).collect()
            };
            game.position().runs(line) == [line]
                && line.contains(departing)
                && turns.iter().map(|turn| turn.followed_by([gap])).all(|end| {
                    end.position().winner().is_none() && end.last_vanished().contains(departing)
                })
        }),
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
            game.position().departing(mover) == Some(target) && wins_with(&after, target, line)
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

/// Whether `side` can finish `line` using `marks` of its present marks, if the other side never
/// plays on the line. The moves are simulated on two queues of cells, `side`'s first, in which
/// `None` stands for a move off the line.
fn can_finish_line(game: &Game, side: Side, line: CellSet, marks: usize) -> bool {
    fn finishes(
        queues: [Vec<Option<Cell>>; 2],
        turn: usize,
        moves: usize,
        kept: usize,
        line: CellSet,
    ) -> bool {
        let cells =
            |queue: &Vec<Option<Cell>>| queue.iter().flatten().copied().collect::<CellSet>();
        if moves == 0 {
            return (line - cells(&queues[0])).is_empty();
        }
        let empty =
            if turn == 0 { line - cells(&queues[0]) - cells(&queues[1]) } else { CellSet::EMPTY };
        empty.iter().map(Some).chain([None]).any(|placed| {
            let mut next = queues.clone();
            next[turn].insert(0, placed);
            next[turn].truncate(kept);
            let moves_left = if turn == 0 { moves - 1 } else { moves };
            finishes(next, 1 - turn, moves_left, kept, line)
        })
    }
    let newest_first = |of: Side| {
        (0..game.plies())
            .rev()
            .filter(|&ply| Side::after(ply) == of)
            .map(|ply| Some(game.moves()[ply]))
            .collect::<Vec<_>>()
    };
    let kept = usize::from(game.rules().kept().unwrap());
    let queues = [side, !side].map(|of| newest_first(of).into_iter().take(kept).collect());
    let turn = if game.position().to_move() == side { 0 } else { 1 };
    // Waiting for a block to vanish may take more moves than there are cells to fill.
    (line & game.position().cells_of(side)).len() >= marks
        && (line.len() - marks..line.len())
            .any(|moves| finishes(Clone::clone(&queues), turn, moves, kept, line))
}
