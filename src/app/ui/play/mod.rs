//! The panels of the game in progress.

mod friend;
mod ladder;
mod other_games;
mod result;
mod score_card;
mod status;

use bevy_egui::egui::Ui;
pub use other_games::other_games;
pub use result::{result_in_words, spoken_result};
pub use score_card::{score_card, seat_label};
pub use status::what_vanishes;

use super::{
    cards::{self, Room},
    coach_card,
    view::View,
    widgets::{Action, Icon},
};
use crate::{
    app::model::{
        GameRequest, HistoryRequest, MoveRequest, NavigationRequest, SettingChange, ShareRequest,
        TurnState,
    },
    text::Words,
};

pub fn actions(view: &View) -> Vec<Action> {
    let stage = &view.stage;
    let undo =
        Action::new(Words::Undo, HistoryRequest::Undo).enabled(stage.undo_target().is_some());
    let redo =
        Action::new(Words::Redo, HistoryRequest::Redo).enabled(stage.redo_target().is_some());
    let share = Action::new(Words::Share, ShareRequest::Share).optional();
    let again = if stage.session.is_over() { Words::Rematch } else { Words::NewGame };
    let again = Action::new(again, GameRequest::New);

    let mut actions = vec![undo.icon(Icon::Undo), redo.icon(Icon::Redo)];
    if stage.session.lineup.has_friend() {
        actions.extend(friend::actions(&stage.session));
    } else if ladder::next_step(view).is_some() {
        // The result's card has the main button now, in the place where it otherwise offers a review.
        let review = Action::new(Words::Review, NavigationRequest::Review);
        actions.extend([hints_switch(view).optional(), review, share, again]);
    } else {
        let can_move =
            !matches!(*view.turn, TurnState::Over | TurnState::Dealing | TurnState::Computer(_));
        let play_for_me = Action::new(Words::PlayForMe, MoveRequest::PlayForMe).enabled(can_move);
        actions.extend([hints_switch(view), play_for_me.optional(), share, again.primary()]);
    }
    actions
}

pub fn hints_switch(view: &View) -> Action {
    let is_on = view.preferences.settings.hints;
    Action::new(Words::Hints, SettingChange::Hints(!is_on)).chosen(is_on)
}

pub fn cards(ui: &mut Ui, view: &View, room: Room) {
    let session = &view.stage.session;
    if let Some(result) = session.shown_result() {
        return result::card(ui, view, result);
    }
    let side = session.timeline.shown().position().to_move();
    let (title, detail, action) = status::of(view, side);
    // Where only one card fits, the turn stays in sight until the coach has something to say.
    let coach_stands_alone =
        room == Room::OneCard && action.is_none() && view.coach.insight().is_some();
    if !coach_stands_alone {
        cards::status(ui, view, title, detail, action);
    }
    if view.coach.gives_hints() {
        coach_card::show(ui, view, coach_stands_alone);
    }
}
