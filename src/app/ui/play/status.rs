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
    rules::Side,
    store::Beginning,
    text::{Phrase, Words, phrase},
};

/// A headline, a line beneath it and perhaps a button, with `side` to move.
pub fn of(view: &View, side: Side) -> (Inked, Phrase, Option<Action>) {
    let session = &view.stage.session;
    let plain = |title: Phrase| (title, view.palette.text);
    let pause = if session.paused { Words::Resume } else { Words::Pause };
    let pause = session.policy().allows_pause.then(|| Action::new(pause, GameRequest::TogglePause));
    match *view.turn {
        TurnState::Computer(opponent) => {
            let title = phrase(Words::StatusThinking).nest("name", opponent.phrase());
            (plain(title), advice(view), pause)
        }
        TurnState::Dealing => {
            (plain(phrase(Words::StatusDealing)), phrase(Words::AboutFairStart), None)
        }
        TurnState::Friend => {
            let (title, detail) = friend::status(session);
            (plain(title), detail, None)
        }
        TurnState::Person(_) if session.lineup.has_friend() => {
            (plain(phrase(Words::StatusYourMoveAs).with("side", side)), advice(view), None)
        }
        TurnState::Person(_) if session.lineup.rival().is_some() => {
            (plain(phrase(Words::StatusYourMove)), advice(view), None)
        }
        TurnState::Person(_) => {
            let title = phrase(Words::SideToMove).with("side", side);
            ((title, view.palette.side(side).text), advice(view), None)
        }
        _ if session.timeline.is_at_end() => {
            (plain(phrase(Words::StatusPaused)), phrase(Words::StatusPausedDetail), pause)
        }
        _ if session.timeline.cursor() < session.policy().fixed_plies => {
            let to_end = Action::new(Words::BackToGame, HistoryRequest::Jump(usize::MAX));
            let is_dealt = session.timeline.cursor() < session.dealt_plies();
            let detail =
                if is_dealt { Words::StatusLookingDealt } else { Words::StatusLookingFixed };
            (plain(phrase(Words::StatusLooking)), phrase(detail), Some(to_end))
        }
        _ => {
            let play_on = Action::new(Words::PlayOn, HistoryRequest::PlayOn);
            (plain(phrase(Words::StatusLooking)), phrase(Words::StatusLookingDetail), Some(play_on))
        }
    }
}

/// What is about to vanish or, until something is, the rule in one sentence.
fn advice(view: &View) -> Phrase {
    let session = &view.stage.session;
    match what_vanishes(view, session.lineup.own_side()) {
        Some(advice) => advice,
        _ if session.own_plies() < 2 && session.beginning == Beginning::Dealt => {
            phrase(Words::StatusDealt)
        }
        _ if session.own_plies() < 2 && session.beginning == Beginning::Replayed => {
            phrase(Words::StatusReplayed)
        }
        _ => names::rules_summary(session.rules()),
    }
}

/// The mark that the next move removes, unless the player is in the middle of typing that move.
pub fn what_vanishes(view: &View, own_side: Option<Side>) -> Option<Phrase> {
    if let Some(letter) = view.cursor.typed_column {
        return Some(phrase(Words::StatusTyping).with("column", letter));
    }
    let position = view.stage.own_game().position();
    let side = position.to_move();
    let cell = position.departing(side).filter(|_| !view.stage.hides_age(&view.preferences))?;
    let words = if own_side == Some(side) {
        Words::StatusYoursVanishes
    } else {
        Words::StatusTheirsVanishes
    };
    Some(phrase(words).with("side", side).with("cell", cell))
}
