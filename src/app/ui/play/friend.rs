//! The buttons and the status of a game by link.

use crate::{
    app::ui::{cards::Card, prelude::*},
    play::{Seat, Session},
    rules::{GameResult, Side},
};

/// The buttons for sending and receiving moves. The last one is what the player should do next.
pub fn actions(session: &Session) -> Vec<Action> {
    if session.is_over() && session.is_side_unconfirmed {
        return [Side::X, Side::O].map(|side| confirm_side(side).primary()).into();
    }
    let resign = Action::new(MessageId::Resign, Dialog::Resign)
        .enabled(session.policy().allows_resigning)
        .in_more();
    let new_game = Action::new(
        if session.is_over() { MessageId::Rematch } else { MessageId::NewGame },
        GameRequest::New,
    );
    let send_again = Action::new(MessageId::SendAgain, ShareRequest::Share).optional();
    let paste = Action::new(MessageId::PasteReply, ShareRequest::Paste);
    let is_friends_turn = session
        .timeline
        .displayed_game()
        .to_move()
        .is_some_and(|side| session.lineup.seat(side) == Seat::Friend);

    if session.needs_sending() && session.timeline.is_at_end() {
        let send = Action::new(send_label(session), ShareRequest::Share).primary();
        vec![resign, new_game.in_more(), paste.optional(), send]
    } else if session.is_over() {
        vec![send_again, paste.in_more(), new_game.primary()]
    } else if is_friends_turn && session.timeline.is_at_end() {
        vec![resign, new_game.in_more(), send_again, paste.primary()]
    } else {
        // Send is shown disabled until the player has moved, so that a newcomer can see what comes
        // next.
        let send = Action::new(MessageId::SendMove, ShareRequest::Share).enabled(false);
        vec![resign, new_game.in_more(), paste.optional(), send]
    }
}

fn send_label(session: &Session) -> MessageId {
    if session.result.is_some_and(GameResult::is_early) {
        MessageId::SendResult
    } else if session.own_plies() == 0 {
        MessageId::SendInvitation
    } else {
        MessageId::SendMove
    }
}

/// A headline and a line beneath it, while it is the friend's turn.
pub fn status(session: &Session) -> (Phrase, Phrase) {
    let (title, detail) = if !session.needs_sending() {
        (MessageId::StatusWaiting, MessageId::StatusWaitingDetail)
    } else if session.own_plies() == 0 {
        (MessageId::StatusInvite, MessageId::StatusInviteDetail)
    } else {
        (MessageId::StatusUnsent, MessageId::StatusUnsentDetail)
    };
    (phrase(title), phrase(detail))
}

/// The button with which the player says that they are `side`.
pub fn confirm_side(side: Side) -> Action {
    Action::new(phrase(MessageId::IAmSide).with("side", side), GameRequest::ConfirmSide(side))
}

/// Replaces the result card for a finished game in which the player has not moved on this device.
/// The link may be one that they sent themselves, so the app cannot tell whether they won.
pub fn which_side_card(view: &View) -> Card {
    let detail = phrase(MessageId::WhichSideDetail);
    Card::status(view, (phrase(MessageId::WhichSide), view.palette.text), detail)
}
