//! Explains in a sentence or two why a move wins, draws or loses.

mod prospects;
mod reason;
mod special_cells;
mod tactics;
#[cfg(test)]
mod tests;

pub use reason::{Reason, line_name};

use serde::{Deserialize, Serialize};

use crate::{
    ai::{ExactValues, Table, Value, deep::proved_variation},
    rules::{Cell, CellSet, Game, Position, Side, Status},
    text::{MessageId, Phrase, phrase},
};

/// The shortest drawing loop, in plies: each side repeats four moves.
const SHORTEST_LOOP: usize = 8;
/// The most plies that are searched for a drawing loop, counting the moves that lead into it.
const MAX_LOOP_SEARCH_PLIES: usize = 18;
const MAX_REASONS: usize = 2;

/// A move's value, the reasons for it, and the play that follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveExplanation {
    pub mover: Side,
    pub cell: Cell,
    pub value: Value,
    pub reasons: Vec<Reason>,
    /// The move and the best play after it, which "Show me" plays out.
    pub variation: Vec<Cell>,
}

impl MoveExplanation {
    /// Explains a legal move whose `value` is known. `exact` is `None` on the larger boards.
    pub async fn of(game: &Game, cell: Cell, value: Value, exact: Option<&ExactValues>) -> Self {
        let after = game.followed_by([cell]);
        let (continuation, draw_reason) = match (value, exact) {
            (Value::Draw, Some(exact)) if !after.is_over() => drawn_continuation(&after, exact),
            (_, Some(exact)) => (exact.best_variation(&after, Game::PLY_LIMIT), None),
            (_, None) => {
                (proved_variation(&after, value.plies().map_or(0, |plies| plies - 1)).await, None)
            }
        };
        Self::from_continuation(game, value, cell, continuation, draw_reason)
    }

    /// Makes the explanation agree with a lesson's `plan`, which begins with the same move but may
    /// then differ from the coach's own variation.
    pub fn following(self, game: &Game, plan: &[Cell]) -> Self {
        let already_agrees = self.variation.iter().zip(plan).all(|(own, planned)| own == planned);
        if already_agrees {
            self
        } else if self.value == Value::Draw || plan.len() == self.variation.len() {
            let draw_reason = Some(Reason::HoldsDraw);
            Self::from_continuation(game, self.value, self.cell, plan[1..].to_vec(), draw_reason)
        } else {
            // The lesson's defence is not the strongest, so reasons about best play do not apply.
            Self { reasons: Vec::new(), variation: plan.to_vec(), ..self }
        }
    }

    /// Makes `danger` the first reason. It replaces any reason that only says which line the move
    /// stops, or that the move waits.
    pub fn warn_of(&mut self, danger: Reason) {
        self.reasons.retain(|reason| !matches!(reason, Reason::Stops { .. } | Reason::Waits));
        self.reasons.insert(0, danger);
        self.reasons.truncate(MAX_REASONS);
    }

    /// Explains the move on `cell`, given the moves that follow it. For a drawing move,
    /// `draw_reason` says why the game stays drawn.
    fn from_continuation(
        game: &Game,
        value: Value,
        cell: Cell,
        continuation: Vec<Cell>,
        draw_reason: Option<Reason>,
    ) -> Self {
        let after = game.followed_by([cell]);
        let variation: Vec<Cell> = std::iter::once(cell).chain(continuation).collect();
        let reasons = match (after.status(), value) {
            (Status::Won(_), _) => {
                vec![after.position().winning_runs().first().map(|&line| Reason::WinsNow { line })]
            }
            (Status::Drawn(reason), _) => vec![Some(Reason::EndsInDraw(reason))],
            (_, Value::Win(_)) => winning_reasons(game, &after, &variation),
            (_, Value::Loss(_)) => losing_reasons(game, &after, &variation),
            (_, Value::Unknown) => unproved_reasons(game, &after, cell),
            (_, Value::Draw) => {
                let tactic = tactics::defence(game, cell).or_else(|| tactics::threat(&after));
                vec![tactic.or_else(|| own_false_threat(game, &after, cell)), draw_reason]
            }
        };
        let is_true = |reason: &Reason| !calls_real_threat_false(reason, &after);
        let mut reasons = reasons.into_iter().flatten().filter(is_true).take(MAX_REASONS).collect();
        special_cells::add_to(&mut reasons, game, &variation, value);
        Self { mover: game.position().to_move(), cell, value, reasons, variation }
    }

    pub fn headline(&self) -> Phrase {
        let id = match self.value {
            Value::Win(1) => MessageId::WhyHeadWinsNow,
            Value::Win(_) => MessageId::WhyHeadWin,
            Value::Loss(_) => MessageId::WhyHeadLoss,
            Value::Draw => MessageId::WhyHeadDraw,
            Value::Unknown => MessageId::WhyHeadUnknown,
        };
        phrase(id).with("cell", self.cell).count("moves", self.value.moves().unwrap_or(0))
    }

    /// The headline for the move that the coach would play. An unproved move is worded as a
    /// suggestion.
    pub fn recommendation(&self) -> Phrase {
        match self.value {
            Value::Unknown => phrase(MessageId::Suggestion).with("cell", self.cell),
            _ => self.headline(),
        }
    }

    pub fn sentences(&self) -> Vec<Phrase> {
        let (mut mover, mut cell) = (self.mover, self.cell);
        let mut sentences = Vec::new();
        for reason in &self.reasons {
            sentences.push(reason.phrase(mover, cell));
            // The reasons after `Answered` are about the reply.
            if let Reason::Answered { reply } = *reason {
                (mover, cell) = (!mover, reply);
            }
        }
        sentences
    }
}

/// A line can lose its oldest mark and still have to be blocked, because the cell that the mark left
/// can be played again.
fn calls_real_threat_false(reason: &Reason, after: &Game) -> bool {
    let position = after.position();
    let Reason::FalseThreat { side, line, .. } = *reason else { return false };
    let is_threatened = side != position.to_move() && !(line & position.threats()).is_empty();
    is_threatened && tactics::no_move_ends_game(after)
}

/// How the first move of a winning `variation` wins: by a run of threats, by a single threat, or
/// with no threat at all.
fn winning_method(game: &Game, variation: &[Cell]) -> Option<Reason> {
    let after = game.followed_by(variation.first().copied());
    let quiet = || match *variation {
        [_, defence, answer, ..] if after.position().threats().is_empty() => {
            Some(Reason::Quiet { defence, answer })
        }
        _ => None,
    };
    tactics::forcing_run(game, variation).or_else(|| tactics::threat(&after)).or_else(quiet)
}

fn winning_reasons(game: &Game, after: &Game, variation: &[Cell]) -> Vec<Option<Reason>> {
    let position = after.position();
    let defence = tactics::defence(game, variation[0]);
    // `BellParries` already says why the defender's line fails.
    let false_threat = tactics::false_threat(position, position.to_move(), position.empty_cells())
        .filter(|_| !matches!(defence, Some(Reason::BellParries { .. })));
    let mut reasons = vec![defence, winning_method(game, variation), false_threat];
    // In a win of three plies, `ThreatOnDeparting` already says that the block vanishes.
    if variation.len() > 3 {
        reasons.push(tactics::block_vanishes(game, variation));
    }
    reasons
}

fn losing_reasons(game: &Game, after: &Game, variation: &[Cell]) -> Vec<Option<Reason>> {
    let (cell, continuation) = (variation[0], &variation[1..]);
    if let Some(allowed) = tactics::win_allowed(after) {
        return vec![
            tactics::false_threat(game.position(), game.position().to_move(), cell.into()),
            Some(allowed),
        ];
    }
    let answered = continuation.first().map(|&reply| Reason::Answered { reply });
    match tactics::defence(game, cell) {
        Some(block) => vec![Some(block), tactics::block_vanishes(game, variation).or(answered)],
        None => {
            vec![own_false_threat(game, after, cell), answered, winning_method(after, continuation)]
        }
    }
}

/// Blocks and threats come first. Reasons about unfinished lines follow, unless they would repeat
/// the block or the threat.
fn unproved_reasons(game: &Game, after: &Game, cell: Cell) -> Vec<Option<Reason>> {
    let (block, threat) = (tactics::defence(game, cell), tactics::threat(after));
    let adds_something = |reason: &Reason| match reason {
        Reason::Stops { .. } => block.is_none(),
        Reason::Opens { .. } | Reason::Waits => block.is_none() && threat.is_none(),
        _ => threat.is_none(),
    };
    let about_lines: Vec<_> =
        prospects::reasons(game, cell).into_iter().filter(adds_something).map(Some).collect();
    [vec![block, threat], about_lines].concat()
}

/// If the last move of `game` would have completed a line but for the mark that it removed, returns
/// that line and the cell of that mark.
pub fn line_broken_by(game: &Game) -> Option<(CellSet, Cell)> {
    let (&cell, before) = (game.moves().last()?, game.truncated(game.plies().checked_sub(1)?));
    match tactics::false_threat(before.position(), before.position().to_move(), cell.into())? {
        Reason::FalseThreat { line, departing, .. } => Some((line, departing)),
        _ => None,
    }
}

/// Finds a line that the move appears to complete or threaten, but which needs a mark that vanishes
/// first.
fn own_false_threat(game: &Game, after: &Game, cell: Cell) -> Option<Reason> {
    let mover = game.position().to_move();
    let is_new =
        |reason: &Reason| matches!(reason, Reason::FalseThreat { line, .. } if line.contains(cell));
    tactics::false_threat(game.position(), mover, cell.into()).or_else(|| {
        tactics::false_threat(after.position(), mover, after.position().empty_cells())
            .filter(is_new)
    })
}

/// The moves that follow in a drawn game, and the reason that it stays drawn.
fn drawn_continuation(after: &Game, exact: &ExactValues) -> (Vec<Cell>, Option<Reason>) {
    if after.rules().kept().is_none() {
        return (exact.best_variation(after, Game::PLY_LIMIT), Some(Reason::FillsBoard));
    }
    if exact.base_table().value(after.position()) != Value::Draw {
        return (Vec::new(), Some(Reason::DrawnByRule));
    }
    // Any other board may have too many drawing moves to search for a loop, and has no one loop to learn.
    if after.rules().is_irregular() {
        return (exact.best_variation(after, SHORTEST_LOOP), Some(Reason::HoldsDraw));
    }
    let (mut path, mut moves) = (vec![*after.position()], Vec::new());
    for plies in SHORTEST_LOOP..=MAX_LOOP_SEARCH_PLIES {
        if let Some(entry) = find_loop(exact.base_table(), &mut path, &mut moves, plies) {
            let reason = Reason::Loop { moves: moves[entry..].to_vec() };
            return (moves, Some(reason));
        }
    }
    (exact.best_variation(after, SHORTEST_LOOP), Some(Reason::HoldsDraw))
}

/// Extends `path` and `moves` by up to `plies` drawing moves, until a position repeats. Returns the
/// index in `path` at which the loop begins.
fn find_loop(
    table: &Table,
    path: &mut Vec<Position>,
    moves: &mut Vec<Cell>,
    plies: usize,
) -> Option<usize> {
    let (&position, earlier) = path.split_last()?;
    if let Some(entry) = earlier.iter().position(|&visited| visited == position) {
        return Some(entry);
    }
    if plies == 0 {
        return None;
    }
    let keeps_draw = |&cell: &Cell| table.value(&position.after(cell)) == Value::Draw;
    for cell in position.moves().iter().filter(keeps_draw) {
        path.push(position.after(cell));
        moves.push(cell);
        if let Some(entry) = find_loop(table, path, moves, plies - 1) {
            return Some(entry);
        }
        path.pop();
        moves.pop();
    }
    None
}
