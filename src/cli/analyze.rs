//! `fleeting analyze`

use std::{cmp::Reverse, io};

use serde::Serialize;

use super::{Output, drawing};
use crate::{
    ai::{Analysis, Value},
    rules::{Cell, DrawReason, Game, Side, Status},
    text::{Language, Words, phrase},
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
    };
    output.answer(&answer, |language| text(game, &analysis, language))
}

fn text(game: &Game, analysis: &Analysis, language: Language) -> Vec<String> {
    let mut lines = drawing::board(game);
    let status = drawing::status(game, language);
    let Some(value) = analysis.value() else { return [lines, vec![status]].concat() };
    lines.push(format!("{status}: {}", drawing::value(value, language)));
    let mut moves = analysis.moves().to_vec();
    moves.sort_by_key(|&(_, value)| Reverse(value.rank()));
    lines.extend(
        moves
            .into_iter()
            .map(|(cell, value)| format!("  {cell}  {}", drawing::value(value, language))),
    );
    if let Some(cell) = analysis.suggestion().filter(|_| value == Value::Unknown) {
        lines.push(language.say(phrase(Words::Suggestion).with("cell", cell)));
    }
    lines
}
