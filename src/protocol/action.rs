//! Something that a player has asked the server to do, and how to tell from a state whether it was
//! done. The server does not acknowledge messages one by one: it only ever sends the whole state.

use serde::{Deserialize, Serialize};

use super::{OfferKind, Refusal, RoomState, ToServer};
use crate::{
    rules::{DrawnBy, GameResult, WonBy},
    text::{MessageId, Phrase, phrase},
};

/// A message, with what must be remembered of the state that the player saw when they sent it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerAction {
    pub message: ToServer,
    epoch: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declined_offer: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionOutcome {
    Done,
    /// The game moved on first, and the action is no longer possible.
    TooLate,
}

impl PlayerAction {
    pub fn new(message: ToServer, seen: &RoomState) -> Self {
        Self {
            message,
            epoch: seen.epoch,
            was_over: seen.is_over(),
            declined_offer: seen.own_declined_offer(),
        }
    }

    /// Returns `None` if `state` is from before the action reached the server.
    pub fn outcome(&self, state: &RoomState) -> Option<ActionOutcome> {
        if self.is_done(state) {
            Some(ActionOutcome::Done)
        } else if self.is_possible(state) {
            None
        } else {
            Some(ActionOutcome::TooLate)
        }
    }

    fn is_done(&self, state: &RoomState) -> bool {
        let is_agreed_draw = state.result == Some(GameResult::Drawn { by: DrawnBy::Agreement });
        let was_offer_granted = state.epoch != self.epoch || (is_agreed_draw && !self.was_over);
        match self.message {
            ToServer::Hello { .. } | ToServer::React { .. } | ToServer::Pong => true,
            ToServer::Join { .. } => state.you.is_some(),
            ToServer::Move { at, cell } => {
                state.epoch == at.epoch && state.record.moves().get(at.ply) == Some(&cell)
            }
            ToServer::Resign { game } => {
                state.game != game || state.result.and_then(GameResult::resigned) == state.you
            }
            ToServer::Claim { game } => {
                let is_claimed =
                    matches!(state.result, Some(GameResult::Won { by: WonBy::Absence, .. }));
                state.game != game || state.called_off || is_claimed
            }
            ToServer::CallOff { game } => state.game != game || state.called_off,
            ToServer::Offer { kind, .. } => {
                let declined = state.own_declined_offer();
                state.own_offer().is_some_and(|offer| offer.kind == kind)
                    || (declined.is_some() && declined != self.declined_offer)
                    || state.epoch != self.epoch
                    || (kind == OfferKind::Draw && was_offer_granted)
            }
            ToServer::Accept { .. } => was_offer_granted,
            ToServer::Decline { .. } => !self.is_possible(state) && !was_offer_granted,
        }
    }

    fn is_possible(&self, state: &RoomState) -> bool {
        let is_over = state.is_over();
        match self.message {
            ToServer::Hello { .. } | ToServer::React { .. } | ToServer::Pong => true,
            ToServer::Join { .. } => !state.is_full(),
            ToServer::Move { at, .. } => at == state.position_id() && !is_over,
            ToServer::Resign { .. } | ToServer::Claim { .. } => !is_over,
            ToServer::CallOff { .. } => !is_over && !state.has_begun(),
            ToServer::Offer { at, kind } => {
                at == state.position_id() && is_over == (kind == OfferKind::Rematch)
            }
            ToServer::Accept { offer } | ToServer::Decline { offer } => {
                state.offer.is_some_and(|open| open.id == offer)
            }
        }
    }

    /// What to tell the player if the outcome is [`ActionOutcome::TooLate`].
    pub fn too_late_phrase(&self) -> Phrase {
        match self.message {
            ToServer::Join { .. } => Refusal::SeatTaken.phrase(),
            ToServer::Move { cell, .. } => phrase(MessageId::LiveMoveTooLate).with("cell", cell),
            ToServer::Offer { .. } | ToServer::Accept { .. } => phrase(MessageId::LiveOfferEnded),
            ToServer::Decline { .. } => phrase(MessageId::LiveAlreadyAccepted),
            _ => Refusal::Stale.phrase(),
        }
    }
}
