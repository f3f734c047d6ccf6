//! Whose move it is, and what is about to vanish.

use super::friend;
use crate::{
    app::{
        model::{GameRequest, HistoryRequest, TurnState},
        ui::{
            names::{self, Inked},
            view::View,
            widgets::Action,
        },
    },
    play::{Beginning, Session},
    rules::Side,
    text::{MessageId, Phrase, phrase},
};

/// A headline, a line beneath it and perhaps a button, with `side` to move.
pub fn of(view: &View, session: &Session, side: Side) -> (Inked, Phrase, Option<Action>) {
    let plain = |title: Phrase| (title, view.palette.text);
    let pause = if session.paused { MessageId::Resume } else { MessageId::Pause };
    let pause = session.policy().allows_pause.then(|| Action::new(pause, GameRequest::TogglePause));
    // The link that seated the player may be their own, which was written for the other side.
    let other_side = !session.lineup.first_plays;
    let change_side = session.is_side_unconfirmed.then(|| friend::confirm_side(other_side));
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
        _ if session.timeline.is_at_end() => {
            (plain(phrase(MessageId::StatusPaused)), phrase(MessageId::StatusPausedDetail), pause)
        }
        _ if session.timeline.cursor() < session.policy().fixed_plies => {
            let to_end = Action::new(MessageId::BackToGame, HistoryRequest::Jump(usize::MAX));
            let is_dealt = session.timeline.cursor() < session.dealt_plies();
            let detail = if is_dealt {
                MessageId::StatusLookingDealt
            } else {
                MessageId::StatusLookingFixed
            };
            (plain(phrase(MessageId::StatusLooking)), phrase(detail), Some(to_end))
        }
        _ => {
            let play_on = Action::new(MessageId::PlayOn, HistoryRequest::PlayOn);
            (
                plain(phrase(MessageId::StatusLooking)),
                phrase(MessageId::StatusLookingDetail),
                Some(play_on),
            )
        }
    }
}

/// What is about to vanish or, until something is, the rule in one sentence.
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

/// The mark that the next move removes, unless the player is in the middle of typing that move.
pub fn what_vanishes(view: &View, own_side: Option<Side>) -> Option<Phrase> {
    if let Some(letter) = view.cursor.typed_column {
        return Some(phrase(MessageId::StatusTyping).with("column", letter));
    }
    let position = view.stage.game_under_demo().position();
    let side = position.to_move();
    let cell = position.departing(side).filter(|_| !view.stage.hides_age(&view.preferences))?;
    let words = if own_side == Some(side) {
        MessageId::StatusYoursVanishes
    } else {
        MessageId::StatusTheirsVanishes
    };
    Some(phrase(words).with("side", side).with("cell", cell))
}
