//! The panels of a lesson, a puzzle or "Try again". The Puzzles tab is nothing else.

mod outlook;
mod wording;

use bevy_egui::egui::{Ui, vec2};
pub use outlook::outlook;
pub use wording::words;

use super::{
    cards::{self, Room},
    view::View,
    widgets::{self, Action, Line, shifted},
};
use crate::{
    app::{
        model::{Exercise, NavigationRequest, Phase, Purpose, StudyRequest},
        theme::ROUNDING,
    },
    coach::drill::Goal,
    text::Words,
};

/// Shows where the player is.
pub fn header(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let palette = &view.palette;
    let (title, caption) = wording::title_and_caption(view, exercise);
    ui.painter().rect_filled(ui.max_rect(), ROUNDING, palette.card);
    let text = ui.max_rect().shrink2(vec2(12.0, 0.0));
    Line::bold(view.say(title), 17.0, palette.text).centre(ui, shifted(text, -8.0));
    Line::regular(view.say(caption), 12.0, palette.muted).centre(ui, shifted(text, 11.0));
}

pub fn actions(exercise: &Exercise) -> Vec<Action> {
    let elsewhere = match exercise.purpose {
        Purpose::Puzzle { daily: None } => {
            Action::new(Words::DailyPuzzle, StudyRequest::DailyPuzzle)
        }
        Purpose::Puzzle { daily: Some(_) } => Action::new(Words::Back, StudyRequest::Puzzle),
        _ => Action::new(Words::Back, NavigationRequest::Leave),
    };
    let can_reveal = !exercise.step.is_guided
        && exercise.phase != Phase::Solved
        && exercise.step.drill.goal != Goal::Move;
    let onward = match exercise.phase {
        Phase::Solved => Action::new(Words::Next, StudyRequest::Next).primary(),
        Phase::Wrong(_) => Action::new(Words::TryAgain, StudyRequest::Retry).primary(),
        Phase::Trying | Phase::Judging => Action::new(Words::Skip, StudyRequest::Next),
    };
    vec![
        elsewhere,
        Action::new(Words::ShowAnswer, StudyRequest::Reveal).enabled(can_reveal),
        onward,
    ]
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
        cards::coach(ui, view, None, coach_stands_alone);
    }
}

fn task_card(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let palette = &view.palette;
    let colour = match exercise.phase {
        Phase::Solved => palette.win,
        Phase::Wrong(_) => palette.loss,
        Phase::Trying | Phase::Judging => palette.side(exercise.step.drill.player()).text,
    };
    let mut words = words(exercise).into_iter();
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.say_all(words.next()), colour);
        if let Some((text, ink)) = cards::notice(view) {
            widgets::paragraph(ui, view.say(text), ink);
        }
        widgets::paragraph(ui, view.say_all(words), palette.text);
    });
}
