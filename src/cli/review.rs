//! `fleeting review`: grades every move of a game.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::{CommandResult, Output, analyze::ValueFields, drawing};
use crate::{
    ai::{Value, block_on},
    coach::{
        grade::{Grade, Verdict},
        review::{Advantage, Review, estimate_phrase},
        reviewed_move::ReviewedMove,
    },
    rules::{Cell, Game, Side},
    text::{Language, MessageId, Phrase, phrase},
};

#[derive(Serialize)]
struct Answer<'a> {
    record: &'a Game,
    moves: Vec<Move>,
    /// An index into `moves`.
    decided_by: Option<usize>,
}

#[derive(Serialize)]
struct Move {
    cell: Cell,
    verdict: Verdict,
    best: Vec<Cell>,
    #[serde(flatten)]
    value: ValueFields,
    suggestion: Option<Cell>,
    judgement: Grade,
    proved: bool,
    estimate: f64,
}

pub fn answer(game: &Game, output: &mut Output) -> CommandResult {
    let review = block_on(Review::of(game));
    let moves = review.moves().map(|(_, played)| Move {
        cell: played.cell,
        verdict: played.verdict(),
        best: played.analysis.best(),
        value: played.value.into(),
        suggestion: played.analysis.suggestion(),
        judgement: played.grade,
        proved: played.is_proved,
        estimate: played.estimate.share_of(Side::X),
    });
    let answer = Answer { record: game, moves: moves.collect(), decided_by: review.deciding_ply() };
    output.answer(&answer, |language| text(game, &review, language))
}

fn text(game: &Game, review: &Review, language: Language) -> Vec<String> {
    let mut lines = drawing::board(game, language);
    let advantages = review.advantages();
    for (ply, played) in review.moves() {
        let ReviewedMove { side, cell, .. } = played;
        let bar = advantages[ply + 1].map(bar).unwrap_or_default();
        let remarks = remarks(played, language).join(" · ");
        lines.push(format!("{:3}. {side} {cell}  {bar}  {remarks}", ply / 2 + 1));
    }
    lines.extend([
        String::new(),
        drawing::status(game, language),
        language.translate(review.summary(None)),
    ]);
    lines
}

fn remarks(played: &ReviewedMove, language: Language) -> Vec<String> {
    let style = match played.grade {
        Grade::Blunder | Grade::MissedWin => AnsiColor::Red.on_default().bold(),
        Grade::Mistake => AnsiColor::Red.on_default(),
        Grade::Inaccuracy => AnsiColor::Yellow.on_default(),
        Grade::Best | Grade::Good => Style::new(),
    };
    let mut grade = phrase(played.grade_name());
    if !played.is_proved {
        grade = phrase(MessageId::GradeEstimated).nest("grade", grade);
    }
    let mut remarks = vec![
        drawing::paint(style, language.translate(grade)),
        match played.value {
            Value::Unknown => language.translate(estimate_phrase(played.estimate)),
            value => drawing::value(value, language),
        },
    ];
    let mut better = played.all_better();
    better.sort();
    if !better.is_empty() {
        let cells = better.iter().map(Phrase::verbatim);
        remarks.push(language.translate(phrase(MessageId::ReviewBestWas).list("cells", cells)));
    }
    if played.overrules_hint() {
        remarks.push(language.translate(MessageId::ReviewOverrulesHint));
    }
    remarks
}

/// One row of the graph. O's lead extends to the left and X's to the right. A proved lead is drawn
/// in letters, and an estimated one in dots.
fn bar(Advantage { height, is_proved }: Advantage) -> String {
    const HALF_WIDTH: usize = 5;
    let half = |letter: &str, lead: f32| {
        let symbol = if is_proved { letter } else { "." };
        symbol.repeat((lead * HALF_WIDTH as f32).round().max(0.0) as usize)
    };
    format!("{:>HALF_WIDTH$}|{:HALF_WIDTH$}", half("o", -height), half("x", height))
}
