//! Why a move wins, draws or loses, in a sentence or two.

mod plans;
mod point;
mod tactics;
#[cfg(test)]
mod tests;

pub use point::{Point, line_name};

use serde::{Deserialize, Serialize};

use crate::{
    ai::{ExactValues, Table, Value, deep::proved_variation},
    rules::{Cell, CellSet, Game, Position, Side, Status},
    text::{MessageId, Phrase, phrase},
};

/// The longest way into and round a drawing loop that is looked for.
const LOOP_REACH: usize = 18;
const MOST_POINTS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub mover: Side,
    pub cell: Cell,
    pub value: Value,

    pub points: Vec<Point>,
    /// The move and the best play after it, which "Show me" plays out.
    pub line: Vec<Cell>,
}

impl Why {
    /// Explains a legal move whose `value` is known. `exact` is `None` on the larger boards.
    pub async fn of(game: &Game, cell: Cell, value: Value, exact: Option<&ExactValues>) -> Self {
        let after = game.followed_by([cell]);
        let (sequel, ending) = match (value, exact) {
            (Value::Draw, Some(exact)) if !after.is_over() => drawn_sequel(&after, exact),
            (_, Some(exact)) => (exact.best_variation(&after, Game::PLY_LIMIT), None),
            (_, None) => {
                (proved_variation(&after, value.plies().map_or(0, |plies| plies - 1)).await, None)
            }
        };
        Self::along(game, value, cell, sequel, ending)
    }

    /// The same move, explained by a lesson's `plan` where that differs from the coach's own line.
    pub fn following(self, game: &Game, plan: &[Cell]) -> Self {
        let sequel = plan[1..].to_vec();
        match self.value {
            _ if self.line.iter().zip(plan).all(|(own, planned)| own == planned) => self,
            Value::Draw => Self::along(game, self.value, self.cell, sequel, Some(Point::HoldsDraw)),
            _ if plan.len() == self.line.len() => {
                Self::along(game, self.value, self.cell, sequel, None)
            }
            // The lesson's defence is not the toughest, so nothing that is said of best play fits it.
            _ => Self { points: Vec::new(), line: plan.to_vec(), ..self },
        }
    }

    /// Names a danger before anything else, in place of the line that the move stops.
    pub fn warn_of(&mut self, danger: Point) {
        self.points.retain(|point| !matches!(point, Point::Stops { .. } | Point::Waits));
        self.points.insert(0, danger);
        self.points.truncate(MOST_POINTS);
    }

    /// `ending` is what keeps a draw drawn.
    fn along(
        game: &Game,
        value: Value,
        cell: Cell,
        sequel: Vec<Cell>,
        ending: Option<Point>,
    ) -> Self {
        let after = game.followed_by([cell]);
        let line: Vec<Cell> = std::iter::once(cell).chain(sequel).collect();
        let points = match (after.status(), value) {
            (Status::Won(_), _) => {
                vec![after.position().winning_runs().first().map(|&line| Point::WinsNow { line })]
            }
            (Status::Drawn(reason), _) => vec![Some(Point::EndsInDraw(reason))],
            (_, Value::Win(_)) => winning_points(game, &after, &line),
            (_, Value::Loss(_)) => losing_points(game, &after, &line),
            (_, Value::Unknown) => unproved_points(game, &after, cell),
            (_, Value::Draw) => {
                let tactic = tactics::must_block(game, cell).or_else(|| tactics::threat(&after));
                vec![tactic.or_else(|| own_false_threat(game, &after, cell)), ending]
            }
        };
        let points = points.into_iter().flatten().take(MOST_POINTS).collect();
        Self { mover: game.position().to_move(), cell, value, points, line }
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

    /// The headline for a move that the coach would play. If unproved, it is only a suggestion.
    pub fn recommendation(&self) -> Phrase {
        match self.value {
            Value::Unknown => phrase(MessageId::Suggestion).with("cell", self.cell),
            _ => self.headline(),
        }
    }

    pub fn sentences(&self) -> Vec<Phrase> {
        let (mut mover, mut cell) = (self.mover, self.cell);
        let word = |point: &Point| {
            let sentence = point.phrase(mover, cell);
            if let Point::Answered { reply } = *point {
                (mover, cell) = (!mover, reply);
            }
            sentence
        };
        self.points.iter().map(word).collect()
    }
}

/// How the first move of a won `line` goes about winning.
fn method(game: &Game, line: &[Cell]) -> Option<Point> {
    let after = game.followed_by(line.first().copied());
    let quiet = || match *line {
        [_, defence, answer, ..] if after.position().threats().is_empty() => {
            Some(Point::Quiet { defence, answer })
        }
        _ => None,
    };
    tactics::forcing_run(game, line).or_else(|| tactics::threat(&after)).or_else(quiet)
}

fn winning_points(game: &Game, after: &Game, line: &[Cell]) -> Vec<Option<Point>> {
    let position = after.position();
    vec![
        tactics::must_block(game, line[0]),
        method(game, line),
        tactics::false_threat(position, position.to_move(), position.empty_cells()),
        // In a shorter win, the threat on the departing mark has already said it.
        tactics::block_vanishes(game, line).filter(|_| line.len() > 3),
    ]
}

fn losing_points(game: &Game, after: &Game, line: &[Cell]) -> Vec<Option<Point>> {
    let (cell, sequel) = (line[0], &line[1..]);
    if let Some(allowed) = tactics::win_allowed(after) {
        return vec![
            tactics::false_threat(game.position(), game.position().to_move(), cell.into()),
            Some(allowed),
        ];
    }
    let answered = sequel.first().map(|&reply| Point::Answered { reply });
    match tactics::must_block(game, cell) {
        Some(block) => vec![Some(block), tactics::block_vanishes(game, line).or(answered)],
        None => vec![own_false_threat(game, after, cell), answered, method(after, sequel)],
    }
}

/// Threats come first, and then the lines in the making that they have not already named.
fn unproved_points(game: &Game, after: &Game, cell: Cell) -> Vec<Option<Point>> {
    let (block, threat) = (tactics::must_block(game, cell), tactics::threat(after));
    let is_news = |plan: &Point| match plan {
        Point::Stops { .. } => block.is_none(),
        Point::Opens { .. } | Point::Waits => block.is_none() && threat.is_none(),
        _ => threat.is_none(),
    };
    let plans: Vec<_> = plans::plans(game, cell).into_iter().filter(is_news).map(Some).collect();
    [vec![block, threat], plans].concat()
}

/// If the last move of `game` seemed to finish a line: that line, and the mark that went instead.
pub fn line_broken_by(game: &Game) -> Option<(CellSet, Cell)> {
    let (&cell, before) = (game.moves().last()?, game.truncated(game.plies().checked_sub(1)?));
    match tactics::false_threat(before.position(), before.position().to_move(), cell.into())? {
        Point::FalseThreat { line, departing, .. } => Some((line, departing)),
        _ => None,
    }
}

/// A line that the move seems to finish or to threaten, and does not.
fn own_false_threat(game: &Game, after: &Game, cell: Cell) -> Option<Point> {
    let mover = game.position().to_move();
    let is_new =
        |point: &Point| matches!(point, Point::FalseThreat { line, .. } if line.contains(cell));
    tactics::false_threat(game.position(), mover, cell.into()).or_else(|| {
        tactics::false_threat(after.position(), mover, after.position().empty_cells())
            .filter(is_new)
    })
}

/// How a drawn game goes on, and what keeps it drawn.
fn drawn_sequel(after: &Game, exact: &ExactValues) -> (Vec<Cell>, Option<Point>) {
    if after.rules().kept().is_none() {
        return (exact.best_variation(after, Game::PLY_LIMIT), Some(Point::FillsBoard));
    }
    if exact.base_table().value(after.position()) != Value::Draw {
        return (Vec::new(), Some(Point::DrawnByRule));
    }
    let (mut path, mut moves) = (vec![*after.position()], Vec::new());
    match (8..=LOOP_REACH)
        .find_map(|plies| find_loop(exact.base_table(), &mut path, &mut moves, plies))
    {
        Some(entry) => (moves.clone(), Some(Point::Loop { moves: moves.split_off(entry) })),
        None => (exact.best_variation(after, 8), Some(Point::HoldsDraw)),
    }
}

/// Extends `path` by up to `plies` drawing moves until it meets itself, and says where.
fn find_loop(
    table: &Table,
    path: &mut Vec<Position>,
    moves: &mut Vec<Cell>,
    plies: usize,
) -> Option<usize> {
    let (&position, earlier) = path.split_last()?;
    if let Some(entry) = earlier.iter().position(|&stood| stood == position) {
        return Some(entry);
    }
    for cell in position
        .moves()
        .iter()
        .filter(|&cell| plies > 0 && table.value(&position.after(cell)) == Value::Draw)
    {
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
