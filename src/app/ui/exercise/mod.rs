//! The panels of an exercise: a lesson step, a puzzle, or a blunder to retry. The Puzzles tab uses
//! only these.

mod overview;
mod strikes;
mod wording;

use bevy_egui::egui::{Color32, Id, Ui, vec2};
pub use overview::overview;
pub use wording::card_text;

use super::{
    beside_board::{CoachCard, Panels},
    cards::Card,
    coach_card,
    journey::today,
    view::View,
    widgets::{self, Action, FittedText, Icon},
};
use crate::{
    app::model::{
        Dialog, Exercise, InterfaceRequest, NavigationRequest, Phase, Purpose, StudyRequest,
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
    let mut text = rect.shrink2(vec2(24.0, 0.0));
    if let (Purpose::RunPuzzle(_), Some(run)) = (&exercise.purpose, &view.saves.progress().run) {
        text = rect.shrink2(vec2(strikes::WIDTH, 0.0));
        strikes::show(ui, view, rect.with_min_x(text.right()), run);
    }
    let is_puzzle = exercise.is_current_puzzle();
    if is_puzzle {
        let name = format!("{title}. {caption}. {}", view.translate(MessageId::PuzzleChoose));
        if widgets::pressable(ui, Id::new("puzzle level"), rect, &name, Color32::TRANSPARENT) {
            view.send(InterfaceRequest::ShowDialog(Dialog::Puzzles));
        }
    }
    let text_colour = if is_puzzle { palette.selected } else { palette.text };
    let (title_rect, caption_rect) = widgets::title_and_subtitle(ui, text);
    let title = FittedText::bold(title, 18.0, text_colour).centre(ui, title_rect);
    if is_puzzle {
        Icon::Unfold.paint(ui, title.right_center() + vec2(11.0, 1.0), text_colour);
    }
    FittedText::regular(caption, 13.0, palette.muted).centre(ui, caption_rect);
}

fn actions(view: &View, exercise: &Exercise) -> Vec<Action> {
    let navigation = if exercise.is_current_puzzle() {
        today::open()
    } else {
        Action::new(MessageId::Back, NavigationRequest::Leave)
    };
    // A missed puzzle has had its one chance in a run, so the run goes on.
    let is_missed_in_run =
        matches!(exercise.purpose, Purpose::RunPuzzle(_)) && exercise.has_slipped;
    let can_reveal = !exercise.step.is_guided
        && exercise.phase != Phase::Solved
        && exercise.step.drill.goal != Goal::Move;
    let next_step = match exercise.phase {
        _ if is_missed_in_run => Action::new(MessageId::Next, StudyRequest::Next).primary(),
        Phase::Solved => Action::new(MessageId::Next, StudyRequest::Next).primary(),
        Phase::Wrong(_) => Action::new(MessageId::TryAgain, StudyRequest::Retry).primary(),
        Phase::Trying | Phase::Judging => Action::new(MessageId::Skip, StudyRequest::Next),
    };
    let answer = if view.coach.gives_hints() {
        coach_card::show_me_button(view)
    } else {
        Action::new(MessageId::ShowAnswer, StudyRequest::Reveal).enabled(can_reveal)
    };
    // A step with no answer to show has no button for it.
    let is_of_use = answer.is_enabled || view.coach.gives_hints();
    [navigation].into_iter().chain(is_of_use.then_some(answer)).chain([next_step]).collect()
}

pub fn panels(view: &View, exercise: &Exercise) -> Panels {
    // If only one card fits, the task is shown first. The coach's card replaces it once the player
    // has begun.
    let has_begun = exercise.game != exercise.step.drill.start || exercise.has_slipped;
    let coach = match (view.coach.gives_hints(), has_begun) {
        (false, _) => CoachCard::Hidden,
        (true, false) => CoachCard::IfRoom,
        (true, true) => CoachCard::Preferred,
    };
    Panels { card: task_card(view, exercise), coach, actions: actions(view, exercise) }
}

fn task_card(view: &View, exercise: &Exercise) -> Card {
    let palette = &view.palette;
    let heading_colour = match exercise.phase {
        Phase::Solved => palette.win,
        Phase::Wrong(_) => palette.loss,
        Phase::Trying | Phase::Judging => palette.side(exercise.step.drill.player()).text,
    };
    let mut sentences = card_text(view, exercise);
    let heading = sentences.remove(0);
    Card::panel((heading, heading_colour)).with(sentences, palette.text)
}
