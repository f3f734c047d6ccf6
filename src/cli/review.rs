//! `fleeting review`

use std::io;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::{Output, analyze::Worth, drawing};
use crate::{
    ai::{Analysis, block_on},
    coach::review::{Review, Verdict},
    rules::{Cell, Game},
    text::{Language, Phrase, Words, phrase},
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
}

pub fn answer(game: &Game, output: &mut Output) -> io::Result<()> {
    let review = block_on(Review::of(game));
    let moves = review.moves.iter().enumerate().map(|(ply, played)| Move {
        cell: played.cell,
        verdict: played.verdict,
        best: played.analysis.best(),
        worth: played.value.into(),
        suggestion: played
            .analysis
            .suggestion()
            .or_else(|| Analysis::of(&game.truncated(ply)).suggestion()),
    });
    let answer = Answer { record: game, moves: moves.collect(), decided_by: review.deciding_ply() };
    output.answer(&answer, |language| text(&answer, &review, language))
}

fn text(answer: &Answer, review: &Review, language: Language) -> Vec<String> {
    let mut lines = drawing::board(answer.record);
    let standings = review.standings();
    for (ply, (played, fields)) in review.moves.iter().zip(&answer.moves).enumerate() {
        let style = match played.verdict {
            Verdict::Blunder => AnsiColor::Red.on_default().bold(),
            Verdict::Inaccuracy => AnsiColor::Yellow.on_default(),
            Verdict::Best | Verdict::Unknown => Style::new(),
        };
        let advice = match fields.suggestion {
            _ if played.verdict == Verdict::Best => None,
            Some(cell) if fields.best.is_empty() => {
                Some(phrase(Words::Suggestion).with("cell", cell))
            }
            _ => Some(
                phrase(Words::ReviewBestWas)
                    .list("cells", fields.best.iter().map(Phrase::verbatim)),
            ),
        };
        let verdict = drawing::paint(style, language.say(played.verdict.phrase()));
        let value = (played.verdict != Verdict::Unknown || played.value.plies().is_some())
            .then(|| drawing::value(played.value, language));
        let remarks: Vec<String> =
            [Some(verdict), value, advice.map(|advice| language.say(advice))]
                .into_iter()
                .flatten()
                .collect();
        lines.push(format!(
            "{:3}. {} {}  {}  {}",
            ply / 2 + 1,
            played.side,
            played.cell,
            bar(standings[ply + 1]),
            remarks.join(" · ")
        ));
    }
    lines.extend([
        String::new(),
        drawing::status(answer.record, language),
        language.say(review.summary()),
    ]);
    lines
}

/// One row of the graph: O's lead grows to the left, and X's to the right.
fn bar(standing: Option<f32>) -> String {
    let Some(height) = standing else { return format!("{:^11}", "?") };
    let run = |letter: &str, lead: f32| letter.repeat((lead * 5.0).round().max(0.0) as usize);
    format!("{:>5}|{:5}", run("o", -height), run("x", height))
}
