//! `fleeting analyze`: prints the value of a position and of each move in it.

use std::cmp::Reverse;

use serde::Serialize;

use super::{CommandResult, Output, drawing};
use crate::{
    ai::{Analysis, Table, Value, block_on},
    coach::{insight::Insight, review::estimate_phrase},
    rules::{Cell, DrawReason, Game, Side, Status, spaced},
    text::{Language, MessageId, phrase},
};

#[derive(Serialize)]
struct Answer<'a> {
    record: &'a Game,
    status: &'static str,
    to_move: Option<Side>,
    #[serde(flatten)]
    value: ValueFields,
    moves: Vec<Move>,
    suggestion: Option<Cell>,
    /// X's expected score, where the outcome is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
}

#[derive(Serialize)]
struct Move {
    cell: Cell,
    #[serde(flatten)]
    value: ValueFields,
}

/// A value as its two JSON fields.
#[derive(Default, Serialize)]
pub struct ValueFields {
    outcome: Option<&'static str>,
    plies: Option<u8>,
}

impl From<Value> for ValueFields {
    fn from(value: Value) -> Self {
        let outcome = match value {
            Value::Win(_) => "win",
            Value::Draw => "draw",
            Value::Loss(_) => "loss",
            Value::Unknown => "unknown",
        };
        Self { outcome: Some(outcome), plies: value.plies() }
    }
}

pub fn answer(game: &Game, output: &mut Output) -> CommandResult {
    let analysis = Analysis::of(game);
    let status = match game.status() {
        Status::Playing => "playing",
        Status::Won(Side::X) => "x_won",
        Status::Won(Side::O) => "o_won",
        Status::Drawn(DrawReason::Full) => "draw_full",
        Status::Drawn(DrawReason::Repetition) => "draw_repetition",
        Status::Drawn(DrawReason::Limit) => "draw_limit",
    };
    let estimate =
        if analysis.value() == Some(Value::Unknown) { analysis.estimate() } else { None };
    let moves = analysis.moves().iter().map(|&(cell, value)| Move { cell, value: value.into() });
    let answer = Answer {
        record: game,
        status,
        to_move: game.to_move(),
        value: analysis.value().map(ValueFields::from).unwrap_or_default(),
        moves: moves.collect(),
        suggestion: analysis.suggestion(),
        estimate: estimate.map(|estimate| estimate.share_of(Side::X)),
    };
    output.answer(&answer, |language| text(game, &analysis, language))
}

fn text(game: &Game, analysis: &Analysis, language: Language) -> Vec<String> {
    let mut lines = drawing::board(game, language);
    let status = drawing::status(game, language);
    let Some(value) = analysis.value() else { return [lines, vec![status]].concat() };
    let evaluation = match (value, analysis.estimate()) {
        (Value::Unknown, Some(estimate)) => language.translate(estimate_phrase(estimate)),
        _ => drawing::value(value, language),
    };
    lines.push(format!("{status}: {evaluation}"));
    let mut moves = analysis.moves().to_vec();
    moves.sort_by_key(|&(_, value)| Reverse(value.rank()));
    if Table::exists_for(game.rules()) {
        let row = |(cell, value)| format!("  {cell}  {}", drawing::value(value, language));
        lines.extend(moves.into_iter().map(row));
        return lines;
    }
    if moves.iter().any(|&(_, value)| value != Value::Unknown) {
        let groups = moves.chunk_by(|one, other| one.1 == other.1);
        lines.extend(groups.map(|equal_moves| group_line(equal_moves, language)));
    }
    let insight = block_on(Insight::explaining(game, analysis.clone(), &[]));
    if let Some(explanation) = analysis.suggestion().and_then(|cell| insight.explanation_of(cell)) {
        let sentences = [vec![explanation.recommendation()], explanation.sentences()].concat();
        lines.push(language.translate_all(sentences));
    }
    lines
}

/// One line of text for moves that have the same value. A large group is counted and not listed,
/// unless its moves win.
fn group_line(equal_moves: &[(Cell, Value)], language: Language) -> String {
    const MAX_LISTED: usize = 8;
    let value = equal_moves[0].1;
    let cells = if equal_moves.len() > MAX_LISTED && !value.is_win() {
        language.translate(phrase(MessageId::CliMoveCount).count("count", equal_moves.len()))
    } else {
        spaced(equal_moves.iter().map(|&(cell, _)| cell))
    };
    let name = match value {
        Value::Unknown => language.translate(MessageId::ValueUnproved),
        _ => drawing::value(value, language),
    };
    format!("  {name}: {cells}")
}
