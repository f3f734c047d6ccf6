//! The screen at the end of a puzzle run: the score, and an explanation of each miss.

use bevy_egui::egui::{Align2, Layout};

use super::prelude::*;
use crate::{
    ai::Value,
    app::screen::Grid,
    coach::{
        explanation::MoveExplanation,
        puzzle_run::{MissExplanation, MissedPuzzle, PuzzleRun},
    },
};

const PICTURE_SIDE: f32 = 168.0;
/// The part of the picture that holds the names of the rows and columns.
const GUTTER: f32 = 16.0;
/// In a narrower card, the words go beneath the picture.
const MIN_WIDTH_FOR_COLUMNS: f32 = 400.0;
const SCORE_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, view: &View) {
    let Activity::RunResult { run, misses } = view.stage.activity() else { return };
    widgets::scrolling(ui, Tab::Puzzles, |ui| {
        widgets::card(ui, |ui| score(ui, view, run));
        for (place, miss) in misses.iter().enumerate() {
            let explanation = view.coach.miss_explanations.get(place);
            widgets::card(ui, |ui| missed_puzzle(ui, view, miss, explanation));
        }
    });
}

/// The score, and how it compares with the player's best.
pub fn summary(run: &PuzzleRun) -> [Phrase; 2] {
    let comparison = if run.solved > run.score_to_beat {
        phrase(MessageId::RunNewBest)
    } else if run.score_to_beat == 0 {
        phrase(MessageId::RunNoneYet)
    } else {
        phrase(MessageId::RunBestIs).count("best", run.score_to_beat)
    };
    [phrase(MessageId::RunOver).count("solved", run.solved), comparison]
}

fn score(ui: &mut Ui, view: &View, run: &PuzzleRun) {
    let palette = &view.palette;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), SCORE_HEIGHT));
    let number = FittedText::bold(run.solved.to_string(), 44.0, palette.selected).centre(ui, rect);
    if run.solved > run.score_to_beat {
        for end in [number.left() - 26.0, number.right() + 26.0] {
            widgets::star(ui, (end, rect.center().y).into(), 14.0, palette.star);
        }
    }
    widgets::centred_paragraph(ui, view.translate_all(summary(run)), palette.text);
    ui.add_space(4.0);
    let again = Action::new(MessageId::RunAgain, StudyRequest::NewRun);
    widgets::actions(ui, view, &[again.primary()], 1);
}

fn missed_puzzle(
    ui: &mut Ui,
    view: &View,
    miss: &MissedPuzzle,
    explanation: Option<&MissExplanation>,
) {
    if ui.available_width() >= MIN_WIDTH_FOR_COLUMNS {
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            let (_, rect) = ui.allocate_space(vec2(PICTURE_SIDE + GAP, PICTURE_SIDE + 4.0));
            picture(ui, view, rect.with_max_x(rect.right() - GAP), miss, explanation);
            ui.vertical(|ui| words(ui, view, miss, explanation));
        });
    } else {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PICTURE_SIDE + GAP));
        picture(ui, view, rect, miss, explanation);
        words(ui, view, miss, explanation);
    }
}

/// The position in the middle of `area`, with the wrong move crossed and the right move ticked.
fn picture(
    ui: &Ui,
    view: &View,
    area: Rect,
    miss: &MissedPuzzle,
    explanation: Option<&MissExplanation>,
) {
    let whole = square(area.center(), PICTURE_SIDE);
    let rect = whole.with_min_x(whole.left() + GUTTER).with_max_y(whole.bottom() - GUTTER);
    widgets::thumbnail(ui, rect, &miss.puzzle.game);
    let (rules, palette) = (miss.puzzle.game.rules(), &view.palette);
    let grid = Grid::new(rect, rules);
    for (place, name) in grid.coordinates(GUTTER + 4.0) {
        ui.painter().text(place, Align2::CENTER_CENTER, name, theme::regular(11.0), palette.muted);
    }
    let Some(MissExplanation { right, wrong }) = explanation else { return };
    let badge =
        |why: &MoveExplanation| square(grid.centre(why.cell), 0.8 * grid.cell_side().min(28.0));
    if let Some(why) = right {
        widgets::tick(ui, badge(why));
    }
    if let Some(why) = wrong {
        widgets::cross(ui, badge(why));
    }
}

fn words(ui: &mut Ui, view: &View, miss: &MissedPuzzle, explanation: Option<&MissExplanation>) {
    let palette = &view.palette;
    let task = phrase(MessageId::PuzzleTask)
        .with("side", miss.puzzle.game.position().to_move())
        .count("moves", miss.puzzle.win_in);
    let title = phrase(MessageId::RunMissTitle).count("number", miss.index + 1).nest("task", task);
    widgets::heading(ui, view.translate(title), palette.text);
    let mut paragraph = |sentences: Vec<Phrase>, colour: Color32| {
        widgets::paragraph(ui, view.translate_all(sentences), colour);
    };
    match explanation {
        None => paragraph(vec![phrase(MessageId::CoachWorking)], palette.muted),
        Some(MissExplanation { right, wrong }) => {
            match wrong {
                Some(why) => paragraph(about_wrong_move(why, miss.puzzle.win_in), palette.loss),
                None => paragraph(vec![phrase(MessageId::RunPassed)], palette.muted),
            }
            if let Some(why) = right {
                paragraph([vec![why.headline()], why.sentences()].concat(), palette.text);
            }
        }
    }
    let retry = Action::new(MessageId::TryAgain, StudyRequest::RetryMiss(miss.index));
    let name = phrase(MessageId::RunRetryName).count("number", miss.index + 1);
    widgets::actions(ui, view, &[retry.spoken_as(name)], 1);
}

fn about_wrong_move(why: &MoveExplanation, win_in: u8) -> Vec<Phrase> {
    let (verdict, reasons) = match why.value {
        Value::Win(_) => (why.headline(), vec![phrase(MessageId::DrillTooSlow)]),
        Value::Unknown => (
            phrase(MessageId::DrillNoWin).with("cell", why.cell).count("moves", win_in),
            Vec::new(),
        ),
        Value::Draw => (why.headline(), Vec::new()),
        Value::Loss(_) => (why.headline(), why.sentences()),
    };
    [vec![phrase(MessageId::RunYouPlayed).nest("verdict", verdict)], reasons].concat()
}
