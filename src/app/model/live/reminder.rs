//! What a live game tells a player who is on another screen, or in another window.

use std::time::Duration;

use chrono::Utc;

use crate::{
    protocol::{Client, Invitation, Offer, OfferKind, RoomState, Situation},
    text::{MessageId, Phrase, phrase},
};

/// Why the player should go back to their live game.
pub struct LiveReminder {
    pub invitation: Invitation,
    /// Whole sentences, the most important first.
    pub reasons: Vec<Phrase>,
    /// The time on the player's clock, if it is running.
    pub time_to_move: Option<Duration>,
    /// This is true if no game is under way, or if the player has chosen to leave it.
    pub can_be_dismissed: bool,
}

impl LiveReminder {
    pub fn of(client: &Client, dismissed_offer: Option<Offer>) -> Option<Self> {
        let state = client.state().filter(|state| state.you.is_some())?;
        let reason = |situation| match situation {
            Situation::Failed | Situation::Reconnecting if state.is_under_way() => {
                Some(phrase(MessageId::ReminderOffline))
            }
            Situation::OfferReceived if state.offer == dismissed_offer => None,
            Situation::OfferReceived => {
                let offer = match state.offer?.kind {
                    OfferKind::Draw => MessageId::LiveDrawOffered,
                    OfferKind::Takeback => MessageId::LiveTakebackOffered,
                    OfferKind::Rematch => MessageId::LiveRematchOffered,
                };
                Some(phrase(offer).into_sentence())
            }
            Situation::Playing if client.may_move() => Some(
                phrase(MessageId::LiveInOtherGame)
                    .nest("news", MessageId::StatusYourMove)
                    .into_sentence(),
            ),
            _ => None,
        };
        let situations = Situation::all_of(client, false, Utc::now());
        let reasons: Vec<Phrase> = situations.into_iter().filter_map(reason).collect();
        (!reasons.is_empty()).then(|| Self {
            invitation: client.invitation.clone(),
            reasons,
            time_to_move: client.time_to_move(Utc::now()),
            can_be_dismissed: state.is_over() || client.is_passive,
        })
    }
}

/// The title for the window or the browser tab. It includes the game's status, so that the player
/// can see it while doing something else.
pub fn live_title(state: &RoomState) -> Phrase {
    let status = match state.you {
        None => MessageId::LiveWatching,
        Some(_) if state.offer_to_answer().is_some() => MessageId::LiveTitleAsks,
        Some(_) if state.called_off => MessageId::LiveCalledOff,
        Some(_) if state.result.is_some() => MessageId::LiveTitleOver,
        Some(_) if !state.is_full() => MessageId::LiveWaiting,
        Some(_) if state.record.plies() <= state.terms.dealt_plies() => MessageId::LiveTitleJoined,
        Some(_) if state.is_your_turn() => MessageId::StatusYourMove,
        Some(_) => MessageId::StatusWaiting,
    };
    phrase(MessageId::LiveTitle).nest("news", status)
}
