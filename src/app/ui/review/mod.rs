//! The panels of a game under review.

mod graph;
mod variation;

use super::{
    cards::Card,
    coach_card, move_list,
    panels::{CoachCard, Panels},
    prelude::*,
};
use crate::{
    coach::review::Review,
    journey::{Level, LevelName, MadeLevel},
    rules::GameResult,
};

pub fn header(ui: &mut Ui, view: &View, review_state: &ReviewState) {
    let rect = ui.max_rect();
    widgets::paint_card(ui, rect);
    let (graph_rect, close_rect) = rect.split_left_right_at_x(rect.right() - MIN_TOUCH_SIZE);
    let close_rect = close_rect.with_max_y(close_rect.top() + MIN_TOUCH_SIZE);
    let close = Action::new(MessageId::ReviewClose, NavigationRequest::Leave).icon(Icon::Close);
    widgets::button(ui, view, Id::new("close review"), close_rect, &close.quiet());
    if let Some(report) = &view.coach.report {
        widgets::within(ui, "graph", graph_rect, |ui| {
            graph::show(ui, view, &report.review, review_state.timeline.cursor());
        });
    }
}

pub fn panels(view: &View, review_state: &ReviewState) -> Panels {
    if let Some(variation) = &review_state.variation {
        let mut panels = variation::panels(view, variation);
        panels.actions.push(send_as_level(view));
        return panels;
    }
    let timeline = &review_state.timeline;
    let report = view.coach.report.as_ref();
    let (summary, go_there) = report.map_or((phrase(MessageId::CoachWorking), None), |report| {
        summary(&report.review, review_state.result)
    });
    let title = names::short_result(review_state.result, review_state.lineup, &view.palette);
    let cause = review_state.result.and_then(names::cause_of_ending);
    let card = Card::panel(title)
        .with(cause.into_iter().chain([summary]), view.palette.text)
        .with([phrase(MessageId::ReviewTryMoves)], view.palette.muted);

    // If only one card fits, the last position has the summary of the whole game, and every other
    // position has the coach's card.
    let has_coach = report.is_some()
        && (timeline.cursor() > review_state.dealt_plies || view.coach.gives_hints());
    let coach = match (has_coach, timeline.is_at_end()) {
        (false, _) => CoachCard::Hidden,
        (true, true) => CoachCard::IfRoom,
        (true, false) => CoachCard::Preferred,
    };

    let mut actions = move_list::step_buttons(view);
    let show_me = coach_card::show_me_button(view);
    match go_there {
        Some(go_there) if timeline.is_at_end() => actions.extend([go_there, show_me.in_more()]),
        go_there => actions.extend([show_me].into_iter().chain(go_there.map(Action::in_more))),
    }
    if report.is_some_and(|report| !review_state.blunders(&report.review).is_empty()) {
        actions.push(Action::new(MessageId::TryAgain, StudyRequest::Blunders).primary());
    }
    actions.extend([
        coach_card::hints_switch(view).optional(),
        Action::new(MessageId::Share, ShareRequest::Share).in_more(),
        send_as_level(view),
        coach_card::legend_button(),
    ]);
    Panels { card, coach, actions }
}

/// If the position makes no level, the button says why.
fn send_as_level(view: &View) -> Action {
    let start = view.stage.game_under_demo();
    let values = view.coach.values_in_review(start).or(start.is_over().then_some(&[]));
    let request: Request = match values.map(|values| Level::found_at(start.clone(), values)) {
        None => InterfaceRequest::Notice(MessageId::CoachWorking).into(),
        Some(Ok(Level { start, .. })) => {
            ShareRequest::SendLevel(MadeLevel { start, name: LevelName::default() }).into()
        }
        Some(Err(error)) => InterfaceRequest::Notice(error.phrase().message_id()).into(),
    };
    Action::new(MessageId::SendAsLevel, request).in_more()
}

/// Names the move that decided the game, with a button that jumps to it. Until that is known, it
/// shows the review's progress.
fn summary(review: &Review, result: Option<GameResult>) -> (Phrase, Option<Action>) {
    let waiting = review.moves_waiting();
    match review.turning_ply() {
        // The review works backwards, so the deciding move is certain once the move before it has
        // been reviewed.
        Some(ply) if waiting == 0 || ply > review.first_ply() + waiting => {
            let go_there = Action::new(MessageId::GoThere, HistoryRequest::Jump(ply + 1));
            (review.summary(result), Some(go_there))
        }
        _ if waiting == 0 => (review.summary(result), None),
        _ => {
            let all = review.plies() - review.first_ply();
            (phrase(MessageId::ReviewProgress).count("done", all - waiting).count("all", all), None)
        }
    }
}
