//! `fleeting review`

use std::io;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::{Output, analyze::Worth, drawing};
use crate::{
    ai::{Value, block_on},
    coach::{
        grade::{Grade, Verdict},
        review::{Review, Reviewed, Standing, estimate_phrase},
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
    worth: Worth,
    suggestion: Option<Cell>,
    judgement: Grade,
    proved: bool,
    estimate: f64,
}

pub fn answer(game: &Game, output: &mut Output) -> io::Result<()> {
    let review = block_on(Review::of(game));
    let moves = review.moves().map(|(_, played)| Move {
        cell: played.cell,
        verdict: played.verdict(),
        best: played.analysis.best(),
        worth: played.value.into(),
        suggestion: played.analysis.suggestion(),
        judgement: played.grade,
        proved: played.is_proved,
        estimate: played.estimate.share_of(Side::X),
    });
    let answer = Answer { record: game, moves: moves.collect(), decided_by: review.deciding_ply() };
    output.answer(&answer, |language| text(game, &review, language))
}

fn text(game: &Game, review: &Review, language: Language) -> Vec<String> {
    let mut lines = drawing::board(game);
    let standings = review.standings();
    for (ply, played) in review.moves() {
        let Reviewed { side, cell, .. } = played;
        let bar = standings[ply + 1].map(bar).unwrap_or_default();
        let remarks = remarks(played, language).join(" · ");
        lines.push(format!("{:3}. {side} {cell}  {bar}  {remarks}", ply / 2 + 1));
    }
    lines.extend([
        String::new(),
        drawing::status(game, language),
        language.translate(review.summary()),
    ]);
    lines
}

fn remarks(played: &Reviewed, language: Language) -> Vec<String> {
    let style = match played.grade {
        Grade::Blunder | Grade::MissedWin => AnsiColor::Red.on_default().bold(),
        Grade::Mistake => AnsiColor::Red.on_default(),
        Grade::Inaccuracy => AnsiColor::Yellow.on_default(),
        Grade::Best | Grade::Good => Style::new(),
    };
    let mut remarks = vec![
        drawing::paint(style, language.translate(played.grade.phrase(played.is_proved))),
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
    remarks
}

/// One row of the graph: O's lead grows to the left, and X's to the right. An estimate is in dots.
fn bar(Standing { height, is_proved }: Standing) -> String {
    let run = |letter: &str, lead: f32| {
        (if is_proved { letter } else { "." }).repeat((lead * 5.0).round().max(0.0) as usize)
    };
    format!("{:>5}|{:5}", run("o", -height), run("x", height))
}
