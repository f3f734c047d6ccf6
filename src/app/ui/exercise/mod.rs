//! The panels of an exercise: a lesson step, a puzzle, or a blunder to retry. The Puzzles tab uses
//! only these.

mod overview;
mod wording;

use bevy_egui::egui::{Id, Ui, vec2};
use chrono::Local;
pub use overview::overview;
pub use wording::card_text;

use super::{
    cards::{self, CardSpace},
    coach_card,
    view::View,
    widgets::{self, Action, FittedText, Icon, shifted},
};
use crate::{
    app::{
        model::{
            Dialog, Exercise, InterfaceRequest, NavigationRequest, Phase, Purpose, ShareRequest,
            StudyLocation, StudyRequest,
        },
        theme::CORNER_RADIUS,
    },
    coach::drill::Goal,
    text::MessageId,
};

/// Shows which exercise this is. For a puzzle, pressing it opens the choice of level.
pub fn header(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let palette = &view.palette;
    let (title, caption) = wording::title_and_caption(view, exercise);
    let (title, caption) = (view.translate(title), view.translate(caption));
    let rect = ui.max_rect();
    let text = rect.shrink2(vec2(12.0, 0.0));
    let is_puzzle = matches!(exercise.purpose, Purpose::Puzzle { .. });
    if is_puzzle {
        let name = format!("{title}. {caption}. {}", view.translate(MessageId::PuzzleChoose));
        if widgets::pressable(ui, Id::new("puzzle level"), rect, &name, palette.card) {
            view.send(InterfaceRequest::ShowDialog(Dialog::Puzzles));
        }
    } else {
        ui.painter().rect_filled(rect, CORNER_RADIUS, palette.card);
    }
    let text_colour = if is_puzzle { palette.accent } else { palette.text };
    let title = FittedText::bold(title, 17.0, text_colour).centre(ui, shifted(text, -8.0));
    if is_puzzle {
        Icon::Unfold.paint(ui, title.right_center() + vec2(11.0, 1.0), text_colour);
    }
    FittedText::regular(caption, 12.0, palette.muted).centre(ui, shifted(text, 11.0));
}

pub fn actions(view: &View, exercise: &Exercise) -> Vec<Action> {
    let navigation = match exercise.purpose {
        Purpose::Puzzle { .. } => {
            let today = Local::now().date_naive();
            Action::new(MessageId::DailyPuzzle, StudyRequest::Open(StudyLocation::Daily(today)))
        }
        _ => Action::new(MessageId::Back, NavigationRequest::Leave),
    };
    let can_reveal = !exercise.step.is_guided
        && exercise.phase != Phase::Solved
        && exercise.step.drill.goal != Goal::Move;
    let next_step = match exercise.phase {
        Phase::Solved => Action::new(MessageId::Next, StudyRequest::Next).primary(),
        Phase::Wrong(_) => Action::new(MessageId::TryAgain, StudyRequest::Retry).primary(),
        Phase::Trying | Phase::Judging => Action::new(MessageId::Skip, StudyRequest::Next),
    };
    let answer_or_share = match exercise.purpose {
        Purpose::Daily(date) if view.saves.progress().has_solved_day(date) => {
            Action::new(MessageId::Share, ShareRequest::Share)
        }
        _ => Action::new(MessageId::ShowAnswer, StudyRequest::Reveal).enabled(can_reveal),
    };
    vec![navigation, answer_or_share, next_step]
}

pub fn cards(ui: &mut Ui, view: &View, exercise: &Exercise, space: CardSpace) {
    // If only one card fits, the task is shown first. The coach's card replaces it once the player
    // has begun.
    let has_begun = exercise.game != exercise.step.drill.start || exercise.has_slipped;
    let has_coach = view.coach.gives_hints() && (has_begun || space == CardSpace::TwoCards);
    let is_coach_only_card = has_coach && space == CardSpace::OneCard;
    if !is_coach_only_card {
        task_card(ui, view, exercise);
    }
    if has_coach {
        coach_card::show(ui, view, is_coach_only_card);
    }
}

fn task_card(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let palette = &view.palette;
    let heading_colour = match exercise.phase {
        Phase::Solved => palette.win,
        Phase::Wrong(_) => palette.loss,
        Phase::Trying | Phase::Judging => palette.side(exercise.step.drill.player()).text,
    };
    let mut sentences = card_text(view, exercise).into_iter();
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.translate_all(sentences.next()), heading_colour);
        if let Some((text, text_colour)) = cards::notice(view) {
            widgets::paragraph(ui, view.translate(text), text_colour);
        }
        widgets::paragraph(ui, view.translate_all(sentences), palette.text);
    });
}
