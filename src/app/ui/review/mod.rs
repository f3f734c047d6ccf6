//! The panels of a game under review.

mod graph;

use bevy_egui::egui::{Id, Ui};

use super::{
    cards::{self, Room},
    coach_card, names, play,
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    app::{
        model::{HistoryRequest, NavigationRequest, Reviewing, ShareRequest, StudyRequest},
        theme::{ROUNDING, TOUCH},
    },
    coach::review::Review,
    text::{MessageId, Phrase, phrase},
};

pub fn header(ui: &mut Ui, view: &View, reviewing: &Reviewing) {
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, ROUNDING, view.palette.card);
    let (graph_rect, close_rect) = rect.split_left_right_at_x(rect.right() - TOUCH);
    let close = Action::new(MessageId::ReviewClose, NavigationRequest::Leave).icon(Icon::Close);
    widgets::button(ui, view, Id::new("close review"), close_rect, &close.tab(false));
    if let Some(report) = &view.coach.report {
        widgets::within(ui, "graph", graph_rect, |ui| {
            graph::show(ui, view, &report.review, reviewing.timeline.cursor());
        });
    }
}

pub fn actions(view: &View, reviewing: &Reviewing) -> Vec<Action> {
    let stage = &view.stage;
    let report = view.coach.report.as_ref();
    let has_blunders = report.is_some_and(|report| !reviewing.blunders(&report.review).is_empty());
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

pub fn cards(ui: &mut Ui, view: &View, reviewing: &Reviewing, room: Room) {
    let timeline = &reviewing.timeline;
    let title = names::short_result(reviewing.result, reviewing.lineup, &view.palette);
    let Some(report) = &view.coach.report else {
        return cards::status(ui, view, title, phrase(MessageId::CoachWorking), None);
    };

    let is_tight = room == Room::OneCard;
    // Where only one card fits, the last position keeps the summary of the whole game.
    let has_coach = (timeline.cursor() > reviewing.dealt_plies || view.coach.gives_hints())
        && !(is_tight && timeline.is_at_end());
    let coach_stands_alone = is_tight && has_coach;
    if !coach_stands_alone {
        let (summary, go_there) = summary(&report.review);
        cards::status(ui, view, title, summary, go_there);
    }
    if has_coach {
        coach_card::show(ui, view, coach_stands_alone);
    }
}

/// What turned the game, with a way there, or else how far the review has come.
fn summary(review: &Review) -> (Phrase, Option<Action>) {
    let waiting = review.moves_waiting();
    match review.turning_ply() {
        // That move is certain once the review has passed the move before it.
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
