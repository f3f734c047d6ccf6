//! The screen for somebody else's finished game. Whoever opens it may never have seen Fleeting, so it
//! states the rule, plays the game back, and invites them to try.

use super::actions::{review, share, undo};
use crate::{
    app::ui::{
        cards::Card,
        panels::{CoachCard, Panels},
        prelude::*,
    },
    play::Session,
    rules::GameResult,
};

pub fn panels(view: &View, session: &Session) -> Panels {
    let card = Card::result((headline(session), view.palette.text))
        .with([names::rules_summary(session.rules())], view.palette.text);
    let playback = if view.stage.is_playing_back() {
        Action::new(MessageId::Skip, DemoRequest::Stop)
    } else {
        Action::new(MessageId::WatchAgain, DemoRequest::PlayBack)
    };
    let actions = vec![
        playback,
        review().optional(),
        Action::new(MessageId::TryItYourself, GameRequest::TryShared).primary(),
        undo(view).in_more(),
        share().in_more(),
    ];
    Panels { card, coach: CoachCard::Hidden, actions }
}

pub fn headline(session: &Session) -> Phrase {
    let winner = session.result.and_then(GameResult::winner);
    let Some(challenge) = session.challenge else {
        return winner.map_or(phrase(MessageId::ValueDraw), |side| {
            phrase(MessageId::SideWins).with("side", side)
        });
    };
    let message_id = match winner {
        None => MessageId::SharedDrew,
        Some(side) if side != challenge.sender => MessageId::SharedLost,
        Some(_) if challenge.helped => MessageId::SharedWonHelped,
        Some(_) => MessageId::SharedWon,
    };
    phrase(message_id).nest("name", challenge.opponent.phrase())
}
