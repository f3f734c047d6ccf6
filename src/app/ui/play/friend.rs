//! The buttons and the status line of a game by link.

use crate::{
    app::{
        model::{Dialog, GameRequest, InterfaceRequest, ShareRequest},
        ui::widgets::Action,
    },
    rules::GameResult,
    store::{Seat, Session},
    text::{Phrase, Words, phrase},
};

/// What follows Undo and Redo. The last is the next step.
pub fn actions(session: &Session) -> Vec<Action> {
    let resign = Action::new(Words::Resign, InterfaceRequest::ShowDialog(Dialog::Resign))
        .enabled(session.policy().allows_resigning)
        .optional();
    let new_game = Action::new(
        if session.is_over() { Words::Rematch } else { Words::NewGame },
        GameRequest::New,
    );
    let send_again = Action::new(Words::SendAgain, ShareRequest::Share).optional();
    let paste = Action::new(Words::PasteReply, ShareRequest::Paste);
    let is_friends_turn = session
        .timeline
        .shown()
        .to_move()
        .is_some_and(|side| session.lineup.seat(side) == Seat::Friend);

    if session.needs_sending() && session.timeline.is_at_end() {
        let send = Action::new(send_label(session), ShareRequest::Share).primary();
        vec![resign, new_game.optional(), paste.optional(), send]
    } else if session.is_over() {
        vec![resign, send_again, paste.optional(), new_game.primary()]
    } else if is_friends_turn && session.timeline.is_at_end() {
        vec![resign, new_game.optional(), send_again, paste.primary()]
    } else {
        // It waits in its place for the move, and so shows a newcomer what comes after that.
        let send = Action::new(Words::SendMove, ShareRequest::Share).enabled(false);
        vec![resign, new_game.optional(), paste.optional(), send]
    }
}

fn send_label(session: &Session) -> Words {
    if session.result.is_some_and(GameResult::is_early) {
        Words::SendResult
    } else if session.own_plies() == 0 {
        Words::SendInvitation
    } else {
        Words::SendMove
    }
}

/// A headline and a line beneath it, while it is the friend's turn.
pub fn status(session: &Session) -> (Phrase, Phrase) {
    let (title, detail) = if !session.needs_sending() {
        (Words::StatusWaiting, Words::StatusWaitingDetail)
    } else if session.own_plies() == 0 {
        (Words::StatusInvite, Words::StatusInviteDetail)
    } else {
        (Words::StatusUnsent, Words::StatusUnsentDetail)
    };
    (phrase(title), phrase(detail))
}
