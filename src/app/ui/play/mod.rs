//! The panels of the local game. Each state of the game has its own few buttons, and at most one of
//! them is bright: the one that the player most likely wants next.

mod friend;
mod header;
mod ladder;
mod result;
mod shared;
mod status;

pub use header::header;
pub use result::{result_text, spoken_result};
pub use shared::headline as shared_headline;
pub use status::{about_broken_line, about_opening, what_vanishes};

use super::{
    beside_board::{CoachCard, Panels},
    coach_card::{self, hints_switch},
    view::View,
    widgets::{Action, Icon},
};
use crate::{
    app::model::{
        Dialog, GameRequest, HistoryRequest, InterfaceRequest, MoveRequest, NavigationRequest,
        Setup, ShareRequest, TurnState,
    },
    play::Session,
    rules::GameResult,
    text::MessageId,
};

pub fn panels(view: &View, session: &Session) -> Panels {
    match session.shown_result() {
        Some(_) if session.is_shared_result() => shared::panels(view, session),
        Some(result) => after_game(view, session, result),
        None => during_game(view, session),
    }
}

/// Whether the game is waiting for the player's very first move.
fn is_first_screen(session: &Session) -> bool {
    let is_at_this_screen = session.lineup.has_person() && !session.lineup.has_friend();
    is_at_this_screen && !session.is_listed() && session.timeline.is_at_end()
}

fn during_game(view: &View, session: &Session) -> Panels {
    let (card, needed_action) = status::of(view, session);
    let coach = if !view.coach.gives_hints() {
        CoachCard::Hidden
    } else if needed_action.is_none() && view.coach.insight().is_some() {
        CoachCard::Preferred
    } else {
        CoachCard::IfRoom
    };

    let mut actions = if session.lineup.has_friend() {
        [vec![undo(view), redo(view).optional()], friend::actions(session)].concat()
    } else {
        actions_at_this_screen(view, session)
    };
    if let Some(needed) = needed_action {
        for action in actions.iter_mut().filter(|action| action.icon.is_none()) {
            *action = action.clone().giving_way();
        }
        actions.push(needed);
    }
    Panels { card, coach, actions }
}

fn actions_at_this_screen(view: &View, session: &Session) -> Vec<Action> {
    let has_hints = view.stage.shows_hints(&view.preferences);
    let new_game = Action::new(MessageId::NewGame, GameRequest::New);
    let mut actions = if is_first_screen(session) {
        let change = InterfaceRequest::ShowDialog(Dialog::Setup(Setup::of(session)));
        let hints = if has_hints { hints_switch(view) } else { hints_switch(view).in_more() };
        vec![Action::new(MessageId::ChangeGame, change), hints, new_game.in_more()]
    } else {
        // "Show me" takes the place of "New game", so that Hints stays under the player's finger.
        let (last, in_more) = if has_hints {
            (coach_card::show_me_button(view), Some(new_game.in_more()))
        } else {
            (new_game, None)
        };
        [undo(view), redo(view), hints_switch(view), last].into_iter().chain(in_more).collect()
    };
    let can_move =
        !matches!(*view.turn, TurnState::Over | TurnState::Dealing | TurnState::Computer(_));
    actions.push(
        Action::new(MessageId::PlayForMe, MoveRequest::PlayForMe).enabled(can_move).in_more(),
    );
    actions.push(Action::new(MessageId::Share, ShareRequest::Share).in_more());
    if has_hints {
        if is_first_screen(session) {
            actions.push(coach_card::show_me_button(view).in_more());
        }
        actions.push(coach_card::legend_button());
    }
    actions
}

fn after_game(view: &View, session: &Session, result: GameResult) -> Panels {
    let review = Action::new(MessageId::Review, NavigationRequest::Review);
    if session.is_side_unconfirmed {
        let card = friend::which_side_card(view, result);
        return Panels { card, coach: CoachCard::Hidden, actions: friend::actions(session) };
    }
    let has_won = result.winner().is_some_and(|winner| session.lineup.own_side() == Some(winner));
    let share = Action::new(MessageId::Share, ShareRequest::Share);
    let rematch = Action::new(MessageId::Rematch, GameRequest::New);
    let mut actions = if session.lineup.has_friend() {
        [vec![review.optional()], friend::actions(session)].concat()
    } else if has_won {
        vec![share.icon(Icon::Share), review.optional()]
    } else {
        vec![undo(view).optional(), review, share.in_more()]
    };
    if !session.lineup.has_friend() {
        match ladder::next_step(view, session) {
            Some(next_step) => actions.extend([rematch.optional(), next_step]),
            None => actions.push(rematch.primary()),
        }
        if has_won {
            actions.push(undo(view).in_more());
        }
        actions.push(hints_switch(view).in_more());
    }
    Panels { card: result::card(view, session, result), coach: CoachCard::Hidden, actions }
}

fn undo(view: &View) -> Action {
    let can_undo = view.stage.undo_target().is_some();
    Action::new(MessageId::Undo, HistoryRequest::Undo).icon(Icon::Undo).enabled(can_undo)
}

fn redo(view: &View) -> Action {
    let can_redo = view.stage.redo_target().is_some();
    Action::new(MessageId::Redo, HistoryRequest::Redo).icon(Icon::Redo).enabled(can_redo)
}
