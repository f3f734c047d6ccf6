//! The panels of the local game.

mod friend;
mod ladder;
mod other_games;
mod result;
mod score_card;
mod status;

use bevy_egui::egui::Ui;
pub use other_games::other_games;
pub use result::{result_text, spoken_result};
pub use score_card::{score_card, seat_label};
pub use status::{about_opening, what_vanishes};

use super::{
    cards::{self, CardSpace},
    coach_card,
    view::View,
    widgets::{Action, Icon},
};
use crate::{
    app::model::{
        GameRequest, HistoryRequest, MoveRequest, NavigationRequest, ShareRequest, TurnState,
    },
    play::Session,
    text::MessageId,
};

pub fn actions(view: &View, session: &Session) -> Vec<Action> {
    let stage = &view.stage;
    let undo =
        Action::new(MessageId::Undo, HistoryRequest::Undo).enabled(stage.undo_target().is_some());
    let redo =
        Action::new(MessageId::Redo, HistoryRequest::Redo).enabled(stage.redo_target().is_some());
    let share = Action::new(MessageId::Share, ShareRequest::Share).optional();
    let again = if session.is_over() { MessageId::Rematch } else { MessageId::NewGame };
    let again = Action::new(again, GameRequest::New);

    let mut actions = vec![undo.icon(Icon::Undo), redo.icon(Icon::Redo)];
    if session.lineup.has_friend() {
        actions.extend(friend::actions(session));
    } else if ladder::next_step(view, session).is_some() {
        // The result card shows the suggested next game in place of its Review button, so Review
        // goes here.
        let review = Action::new(MessageId::Review, NavigationRequest::Review);
        actions.extend([hints_switch(view).optional(), review, share, again]);
    } else {
        let can_move =
            !matches!(*view.turn, TurnState::Over | TurnState::Dealing | TurnState::Computer(_));
        let play_for_me =
            Action::new(MessageId::PlayForMe, MoveRequest::PlayForMe).enabled(can_move);
        actions.extend([hints_switch(view), play_for_me.optional(), share, again.primary()]);
    }
    actions
}

pub fn hints_switch(view: &View) -> Action {
    let is_on = view.stage.shows_hints(&view.preferences);
    Action::new(MessageId::Hints, GameRequest::ShowHints(!is_on)).chosen(is_on)
}

pub fn cards(ui: &mut Ui, view: &View, session: &Session, space: CardSpace) {
    if let Some(result) = session.shown_result() {
        if session.is_side_unconfirmed {
            return friend::which_side_card(ui, view, result);
        }
        return result::card(ui, view, session, result);
    }
    let side = session.timeline.displayed_game().position().to_move();
    let (title, detail, action) = status::of(view, session, side);
    // If only one card fits, the status card stays until the coach's hints are ready.
    let is_coach_only_card =
        space == CardSpace::OneCard && action.is_none() && view.coach.insight().is_some();
    if !is_coach_only_card {
        cards::status(ui, view, title, detail, action);
    }
    if view.coach.gives_hints() {
        coach_card::show(ui, view, is_coach_only_card);
    }
}
