//! Everything that can be true of a live game, in the order in which a player needs to know it.

use std::time::Duration;

use chrono::{DateTime, Utc};
use strum::{EnumIter, IntoEnumIterator};

use super::{Client, ToServer};

/// Several of these can hold at once. The first one that does is the headline, and each of the
/// others adds its own sentence and buttons, so that none can hide another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Situation {
    Ended,
    CalledOff,
    /// The connection has given up.
    Failed,
    /// No state has arrived yet.
    Connecting,
    Reconnecting,
    /// One of the player's actions has not been answered yet.
    Sending,
    WaitingForFriend,
    /// The room has a free seat, which this player could take.
    Invited,
    OfferReceived,
    /// The friend has been away for so long that the game can be ended without them.
    FriendGone,
    OfferSent,
    LookingBack,
    Dealing,
    Playing,
}

impl Situation {
    /// All that hold, the most important first. There is always at least one.
    pub fn all_of(client: &Client, is_looking_back: bool, now: DateTime<Utc>) -> Vec<Self> {
        Self::iter().filter(|situation| situation.holds(client, is_looking_back, now)).collect()
    }

    fn holds(self, client: &Client, is_looking_back: bool, now: DateTime<Utc>) -> bool {
        let has_failed = client.gave_up_because.is_some();
        let Some(state) = client.state() else {
            return self == if has_failed { Self::Failed } else { Self::Connecting };
        };
        // A move cancels an offer, so it answers one too.
        let is_offer_open = !client.is_sending(|message| {
            matches!(
                message,
                ToServer::Accept { .. } | ToServer::Decline { .. } | ToServer::Move { .. }
            )
        });
        match self {
            Self::Ended => state.result.is_some(),
            Self::CalledOff => state.called_off,
            Self::Failed => has_failed,
            Self::LookingBack => is_looking_back,
            // Once the connection has given up, none of the rest can be known or acted on.
            _ if has_failed => false,
            Self::Connecting => false,
            Self::Reconnecting => !client.is_connected,
            Self::Sending => !client.unanswered().is_empty(),
            Self::WaitingForFriend => !state.is_full() && state.you.is_some(),
            Self::Invited => !state.is_full() && state.you.is_none(),
            Self::OfferReceived => is_offer_open && state.offer_to_answer().is_some(),
            Self::FriendGone => client.claim_in(now) == Some(Duration::ZERO),
            Self::OfferSent => is_offer_open && state.own_offer().is_some(),
            Self::Dealing => state.is_full() && !state.is_over() && !state.is_under_way(),
            Self::Playing => state.is_under_way(),
        }
    }
}
