//! `fleeting analyze`

use std::{cmp::Reverse, io};

use serde::Serialize;

use super::{Output, drawing};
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
    worth: Worth,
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
    worth: Worth,
}

/// A value as its two JSON fields.
#[derive(Default, Serialize)]
pub struct Worth {
    outcome: Option<&'static str>,
    plies: Option<u8>,
}

impl From<Value> for Worth {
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

pub fn answer(game: &Game, output: &mut Output) -> io::Result<()> {
    let analysis = Analysis::of(game);
    let status = match game.status() {
        Status::Playing => "playing",
        Status::Won(Side::X) => "x_won",
        Status::Won(Side::O) => "o_won",
        Status::Drawn(DrawReason::Full) => "draw_full",
        Status::Drawn(DrawReason::Repetition) => "draw_repetition",
        Status::Drawn(DrawReason::Limit) => "draw_limit",
    };
    let guess = analysis.estimate().filter(|_| analysis.value() == Some(Value::Unknown));
    let answer = Answer {
        record: game,
        status,
        to_move: game.to_move(),
        worth: analysis.value().map(Worth::from).unwrap_or_default(),
        moves: analysis
            .moves()
            .iter()
            .map(|&(cell, value)| Move { cell, worth: value.into() })
            .collect(),
        suggestion: analysis.suggestion(),
        estimate: guess.map(|estimate| estimate.share_of(Side::X)),
    };
    output.answer(&answer, |language| text(game, &analysis, language))
}

fn text(game: &Game, analysis: &Analysis, language: Language) -> Vec<String> {
    let mut lines = drawing::board(game);
    let status = drawing::status(game, language);
    let Some(value) = analysis.value() else { return [lines, vec![status]].concat() };
    let worth = match (value, analysis.estimate()) {
        (Value::Unknown, Some(estimate)) => language.translate(estimate_phrase(estimate)),
        _ => drawing::value(value, language),
    };
    lines.push(format!("{status}: {worth}"));
    let mut moves = analysis.moves().to_vec();
    moves.sort_by_key(|&(_, value)| Reverse(value.rank()));
    if Table::exists_for(game.rules()) {
        let row = |(cell, value)| format!("  {cell}  {}", drawing::value(value, language));
        lines.extend(moves.into_iter().map(row));
        return lines;
    }
    if moves.iter().any(|&(_, value)| value != Value::Unknown) {
        lines.extend(
            moves.chunk_by(|one, other| one.1 == other.1).map(|equals| group(equals, language)),
        );
    }
    let insight = block_on(Insight::explaining(game, analysis.clone(), &[]));
    if let Some(why) = analysis.suggestion().and_then(|cell| insight.why(cell)) {
        lines.push(language.translate_all([vec![why.recommendation()], why.sentences()].concat()));
    }
    lines
}

/// Moves of one value on one line. A crowd of them is only counted.
fn group(equals: &[(Cell, Value)], language: Language) -> String {
    const MOST_LISTED: usize = 8;
    let value = equals[0].1;
    let cells = if equals.len() > MOST_LISTED && !value.is_win() {
        language.translate(phrase(MessageId::CliMoveCount).count("count", equals.len()))
    } else {
        spaced(equals.iter().map(|&(cell, _)| cell))
    };
    let name = match value {
        Value::Unknown => language.translate(MessageId::ValueUnproved),
        _ => drawing::value(value, language),
    };
    format!("  {name}: {cells}")
}
