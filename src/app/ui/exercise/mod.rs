//! The panels of a lesson, a puzzle or "Try again". The Puzzles tab is nothing else.

mod outlook;
mod wording;

use bevy_egui::egui::{Id, Ui, vec2};
use chrono::Local;
pub use outlook::outlook;
pub use wording::words;

use super::{
    cards::{self, Room},
    coach_card,
    view::View,
    widgets::{self, Action, Icon, Line, shifted},
};
use crate::{
    app::{
        model::{
            Dialog, Exercise, InterfaceRequest, NavigationRequest, Phase, Place, Purpose,
            ShareRequest, StudyRequest,
        },
        theme::ROUNDING,
    },
    coach::drill::Goal,
    text::MessageId,
};

/// Shows where the player is. Among the puzzles, pressing it chooses the level.
pub fn header(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let palette = &view.palette;
    let (title, caption) = wording::title_and_caption(view, exercise);
    let (title, caption) = (view.translate(title), view.translate(caption));
    let rect = ui.max_rect();
    let text = rect.shrink2(vec2(12.0, 0.0));
    let is_puzzle = matches!(exercise.purpose, Purpose::Puzzle { .. });
    if is_puzzle {
        let name = format!("{title}. {caption}. {}", view.translate(MessageId::PuzzleChoose));
        if widgets::pressable(ui, Id::new("puzzle level"), rect, &name, palette.card).clicked() {
            view.ask(InterfaceRequest::ShowDialog(Dialog::Puzzles));
        }
    } else {
        ui.painter().rect_filled(rect, ROUNDING, palette.card);
    }
    let ink = if is_puzzle { palette.accent } else { palette.text };
    let title = Line::bold(title, 17.0, ink).centre(ui, shifted(text, -8.0));
    if is_puzzle {
        Icon::Unfold.paint(ui, title.right_center() + vec2(11.0, 1.0), ink);
    }
    Line::regular(caption, 12.0, palette.muted).centre(ui, shifted(text, 11.0));
}

pub fn actions(view: &View, exercise: &Exercise) -> Vec<Action> {
    let elsewhere = match exercise.purpose {
        Purpose::Puzzle { .. } => {
            let today = Local::now().date_naive();
            Action::new(MessageId::DailyPuzzle, StudyRequest::Open(Place::Daily(today)))
        }
        _ => Action::new(MessageId::Back, NavigationRequest::Leave),
    };
    let can_reveal = !exercise.step.is_guided
        && exercise.phase != Phase::Solved
        && exercise.step.drill.goal != Goal::Move;
    let onward = match exercise.phase {
        Phase::Solved => Action::new(MessageId::Next, StudyRequest::Next).primary(),
        Phase::Wrong(_) => Action::new(MessageId::TryAgain, StudyRequest::Retry).primary(),
        Phase::Trying | Phase::Judging => Action::new(MessageId::Skip, StudyRequest::Next),
    };
    let aid = match exercise.purpose {
        Purpose::Daily(date) if view.saves.progress().has_solved_day(date) => {
            Action::new(MessageId::Share, ShareRequest::Share)
        }
        _ => Action::new(MessageId::ShowAnswer, StudyRequest::Reveal).enabled(can_reveal),
    };
    vec![elsewhere, aid, onward]
}

pub fn cards(ui: &mut Ui, view: &View, exercise: &Exercise, room: Room) {
    // Where only one card fits, the task comes first, and the coach once the player has begun.
    let has_begun = exercise.game != exercise.step.drill.start || exercise.has_slipped;
    let has_coach = view.coach.gives_hints() && (has_begun || room == Room::TwoCards);
    let coach_stands_alone = has_coach && room == Room::OneCard;
    if !coach_stands_alone {
        task_card(ui, view, exercise);
    }
    if has_coach {
        coach_card::show(ui, view, coach_stands_alone);
    }
}

fn task_card(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let palette = &view.palette;
    let colour = match exercise.phase {
        Phase::Solved => palette.win,
        Phase::Wrong(_) => palette.loss,
        Phase::Trying | Phase::Judging => palette.side(exercise.step.drill.player()).text,
    };
    let mut words = words(view, exercise).into_iter();
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.translate_all(words.next()), colour);
        if let Some((text, ink)) = cards::notice(view) {
            widgets::paragraph(ui, view.translate(text), ink);
        }
        widgets::paragraph(ui, view.translate_all(words), palette.text);
    });
}
