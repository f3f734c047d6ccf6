//! The panels of a game under review.

mod graph;

use bevy_egui::egui::{Id, Ui};

use super::{
    cards::{self, CardSpace},
    coach_card, names, play,
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    app::{
        model::{HistoryRequest, NavigationRequest, ReviewState, ShareRequest, StudyRequest},
        theme::{CORNER_RADIUS, MIN_TOUCH_SIZE},
    },
    coach::review::Review,
    text::{MessageId, Phrase, phrase},
};

pub fn header(ui: &mut Ui, view: &View, review_state: &ReviewState) {
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, CORNER_RADIUS, view.palette.card);
    let (graph_rect, close_rect) = rect.split_left_right_at_x(rect.right() - MIN_TOUCH_SIZE);
    let close = Action::new(MessageId::ReviewClose, NavigationRequest::Leave).icon(Icon::Close);
    widgets::button(ui, view, Id::new("close review"), close_rect, &close.quiet());
    if let Some(report) = &view.coach.report {
        widgets::within(ui, "graph", graph_rect, |ui| {
            graph::show(ui, view, &report.review, review_state.timeline.cursor());
        });
    }
}

pub fn actions(view: &View, review_state: &ReviewState) -> Vec<Action> {
    let stage = &view.stage;
    let report = view.coach.report.as_ref();
    let has_blunders =
        report.is_some_and(|report| !review_state.blunders(&report.review).is_empty());
    let previous = Action::new(MessageId::Previous, HistoryRequest::Undo).icon(Icon::Previous);
    let next = Action::new(MessageId::Next, HistoryRequest::Redo).icon(Icon::Next);
    vec![
        previous.enabled(stage.undo_target().is_some()),
        next.enabled(stage.redo_target().is_some()),
        play::hints_switch(view),
        Action::new(MessageId::Back, NavigationRequest::Leave).optional(),
        Action::new(MessageId::Share, ShareRequest::Share).optional(),
        Action::new(MessageId::TryAgain, StudyRequest::Blunders).primary().enabled(has_blunders),
    ]
}

pub fn cards(ui: &mut Ui, view: &View, review_state: &ReviewState, space: CardSpace) {
    let timeline = &review_state.timeline;
    let title = names::short_result(review_state.result, review_state.lineup, &view.palette);
    let Some(report) = &view.coach.report else {
        return cards::status(ui, view, title, phrase(MessageId::CoachWorking), None);
    };

    let fits_one_card = space == CardSpace::OneCard;
    // If only one card fits, the last position shows the summary of the whole game instead of the
    // coach's card.
    let has_coach = (timeline.cursor() > review_state.dealt_plies || view.coach.gives_hints())
        && !(fits_one_card && timeline.is_at_end());
    let is_coach_only_card = fits_one_card && has_coach;
    if !is_coach_only_card {
        let (summary, go_there) = summary(&report.review);
        cards::status(ui, view, title, summary, go_there);
    }
    if has_coach {
        coach_card::show(ui, view, is_coach_only_card);
    }
}

/// Names the move that decided the game, with a button that jumps to it. Until that is known, it
/// shows the review's progress.
fn summary(review: &Review) -> (Phrase, Option<Action>) {
    let waiting = review.moves_waiting();
    match review.turning_ply() {
        // The review works backwards, so the deciding move is certain once the move before it has
        // been reviewed.
        Some(ply) if waiting == 0 || ply > review.first_ply() + waiting => {
            let go_there = Action::new(MessageId::GoThere, HistoryRequest::Jump(ply + 1));
            (review.summary(), Some(go_there))
        }
        _ if waiting == 0 => (review.summary(), None),
        _ => {
            let all = review.plies() - review.first_ply();
            (phrase(MessageId::ReviewProgress).count("done", all - waiting).count("all", all), None)
        }
    }
}
