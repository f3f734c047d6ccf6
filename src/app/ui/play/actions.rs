//! The buttons of a local game. Each state of the game has its own few, and at most one of them is
//! bright: the one that the player most likely wants next.

use super::{friend, is_first_screen, ladder};
use crate::{
    app::ui::{
        coach_card::{hints_switch, legend_button, show_me_button},
        prelude::*,
    },
    play::Session,
    rules::GameResult,
};

pub fn during_game(view: &View, session: &Session) -> Vec<Action> {
    if session.lineup.has_friend() {
        return [vec![undo(view), redo(view).optional()], friend::actions(session)].concat();
    }
    let has_hints = view.stage.shows_hints(&view.preferences);
    let hints = hints_switch(view);
    let new_game = Action::new(MessageId::NewGame, GameRequest::New);
    let open_setup = Dialog::Setup(Setup::of(session, view.preferences.settings));
    let change_game = Action::new(MessageId::ChangeGame, open_setup);
    let mut actions = match (is_first_screen(session), has_hints) {
        (true, false) => vec![change_game, hints.in_more(), new_game.in_more()],
        // Hints that are on make the game count as helped, so their switch must be in sight.
        (true, true) => {
            vec![change_game, hints, show_me_button(view).in_more(), new_game.in_more()]
        }
        (false, false) => vec![undo(view), redo(view), hints, new_game],
        // "Show me" takes the place of "New game", so that Hints stays under the player's finger.
        (false, true) => {
            vec![undo(view), redo(view), hints, show_me_button(view), new_game.in_more()]
        }
    };
    let can_move =
        !matches!(*view.turn, TurnState::Over | TurnState::Dealing | TurnState::Computer(_));
    let play_for_me = Action::new(MessageId::PlayForMe, MoveRequest::PlayForMe).enabled(can_move);
    actions.extend([play_for_me.in_more(), share().in_more()]);
    if has_hints {
        actions.push(legend_button());
    }
    actions
}

pub fn after_game(view: &View, session: &Session, result: GameResult) -> Vec<Action> {
    if session.lineup.has_friend() {
        let review =
            if session.is_side_unconfirmed { review().in_more() } else { review().optional() };
        return [vec![review], friend::actions(session)].concat();
    }
    // After a win the player is offered Share, and after anything else a second look.
    let has_won = result.winner().is_some_and(|winner| session.lineup.own_side() == Some(winner));
    let mut actions = if has_won {
        vec![review().optional(), undo(view).in_more()]
    } else {
        vec![undo(view).optional(), review(), share().in_more()]
    };
    let rematch = Action::new(names::rematch(session.match_score()), GameRequest::New);
    match ladder::next_step(view, session) {
        Some(next_step) => actions.extend([rematch.optional(), next_step]),
        None => actions.push(rematch.primary()),
    }
    // It comes last, so that it is the first to leave a narrow bar.
    if has_won {
        actions.push(share().icon(Icon::Share).optional());
    }
    // Hints can be switched off before the rematch. They have nothing to show on a finished board.
    if view.stage.shows_hints(&view.preferences) {
        actions.push(hints_switch(view).in_more());
    }
    actions
}

pub fn undo(view: &View) -> Action {
    let can_undo = view.stage.undo_target().is_some();
    Action::new(MessageId::Undo, HistoryRequest::Undo).icon(Icon::Undo).enabled(can_undo)
}

fn redo(view: &View) -> Action {
    let can_redo = view.stage.redo_target().is_some();
    Action::new(MessageId::Redo, HistoryRequest::Redo).icon(Icon::Redo).enabled(can_redo)
}

pub fn review() -> Action {
    Action::new(MessageId::Review, NavigationRequest::Review)
}

pub fn share() -> Action {
    Action::new(MessageId::Share, ShareRequest::Share)
}
