//! The status card of a local game: whose move it is, and which mark is about to vanish.

use super::friend;
use crate::{
    app::{
        model::{GameRequest, HistoryRequest, TurnState},
        ui::{
            names::{self, ColouredPhrase},
            view::View,
            widgets::Action,
        },
    },
    play::{Beginning, Session},
    rules::Side,
    text::{MessageId, Phrase, phrase},
};

/// A headline, a line beneath it and perhaps a button, with `side` to move.
pub fn of(view: &View, session: &Session, side: Side) -> (ColouredPhrase, Phrase, Option<Action>) {
    let plain = |title: Phrase| (title, view.palette.text);
    let pause = pause_button(session);
    let change_side = change_side_button(session);
    match *view.turn {
        TurnState::Computer(opponent) => {
            let title = phrase(MessageId::StatusThinking).nest("name", opponent.phrase());
            (plain(title), advice(view, session), pause)
        }
        TurnState::Dealing => {
            (plain(phrase(MessageId::StatusDealing)), phrase(MessageId::AboutFairStart), None)
        }
        TurnState::Friend => {
            let (title, detail) = friend::status(session);
            (plain(title), detail, change_side)
        }
        TurnState::Person(_) if session.lineup.has_friend() => (
            plain(phrase(MessageId::StatusYourMoveAs).with("side", side)),
            advice(view, session),
            change_side,
        ),
        TurnState::Person(_) if session.lineup.rival().is_some() => {
            (plain(phrase(MessageId::StatusYourMove)), advice(view, session), None)
        }
        TurnState::Person(_) => {
            let title = phrase(MessageId::SideToMove).with("side", side);
            ((title, view.palette.side(side).text), advice(view, session), None)
        }
        TurnState::Judging | TurnState::Waiting | TurnState::Over => {
            if session.timeline.is_at_end() {
                let detail = phrase(MessageId::StatusPausedDetail);
                return (plain(phrase(MessageId::StatusPaused)), detail, pause);
            }
            let (detail, action) = looking_back(session);
            (plain(phrase(MessageId::StatusLooking)), phrase(detail), Some(action))
        }
    }
}

fn pause_button(session: &Session) -> Option<Action> {
    if !session.policy().allows_pause {
        return None;
    }
    let label = if session.paused { MessageId::Resume } else { MessageId::Pause };
    Some(Action::new(label, GameRequest::TogglePause))
}

/// The player may have opened a link that they sent themselves, which gives them their friend's
/// side. This button lets them correct that.
fn change_side_button(session: &Session) -> Option<Action> {
    if !session.is_side_unconfirmed {
        return None;
    }
    Some(friend::confirm_side(!session.lineup.first_plays))
}

/// The detail and the button to show while the player is looking at an earlier position.
fn looking_back(session: &Session) -> (MessageId, Action) {
    let cursor = session.timeline.cursor();
    if cursor >= session.policy().fixed_plies {
        let play_on = Action::new(MessageId::PlayOn, HistoryRequest::PlayOn);
        return (MessageId::StatusLookingDetail, play_on);
    }
    let to_end = Action::new(MessageId::BackToGame, HistoryRequest::JUMP_TO_END);
    if cursor < session.dealt_plies() {
        (MessageId::StatusLookingDealt, to_end)
    } else {
        (MessageId::StatusLookingFixed, to_end)
    }
}

/// Says which mark is about to vanish. Until one is, it explains the dealt opening or summarises
/// the rules.
fn advice(view: &View, session: &Session) -> Phrase {
    what_vanishes(view, session.lineup.own_side())
        .or_else(|| about_opening(session.beginning, session.own_plies()))
        .unwrap_or_else(|| names::rules_summary(session.rules()))
}

/// Explains the marks of a dealt opening, until each player has made a move of their own.
pub fn about_opening(beginning: Beginning, own_plies: usize) -> Option<Phrase> {
    match beginning {
        Beginning::Dealt if own_plies < 2 => Some(phrase(MessageId::StatusDealt)),
        Beginning::Replayed if own_plies < 2 => Some(phrase(MessageId::StatusReplayed)),
        _ => None,
    }
}

/// Says which mark the next move removes. If the player has typed a cell's column, it asks for the
/// row instead.
pub fn what_vanishes(view: &View, own_side: Option<Side>) -> Option<Phrase> {
    if let Some(letter) = view.cursor.typed_column {
        return Some(phrase(MessageId::StatusTyping).with("column", letter));
    }
    if view.stage.hides_age(&view.preferences) {
        return None;
    }
    let position = view.stage.game_under_demo().position();
    let side = position.to_move();
    let cell = position.departing(side)?;
    let is_own = own_side == Some(side);
    let message_id = match (is_own, position.rules().departing_mark_counts()) {
        (true, false) => MessageId::StatusYoursVanishes,
        (false, false) => MessageId::StatusTheirsVanishes,
        (true, true) => MessageId::StatusYoursMayWin,
        (false, true) => MessageId::StatusTheirsMayWin,
    };
    Some(phrase(message_id).with("side", side).with("cell", cell))
}
