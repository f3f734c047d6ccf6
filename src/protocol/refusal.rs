//! The reasons for which the server refuses a message or a connection.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::text::{MessageId, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    /// The client's version of the protocol is too old, so the client must be updated.
    TooOld,
    /// The client's version is newer than the server's, so the server must be updated.
    TooNew,
    Malformed,
    TooLarge,
    TooFrequent,
    NoSuchRoom,
    CodeTaken,
    TooManyWrongCodes,
    TooManyRooms,
    TooManyConnections,
    TooManyWatchers,
    /// The seat has too many connections, and this one was the oldest.
    Replaced,
    SeatTaken,
    NotSeated,
    NotYourTurn,
    IllegalMove,
    /// The message is about a position, a game or an offer that is no longer current.
    Stale,
    /// The offer or claim is not possible at this point in the game.
    NotNow,
    /// The same kind of offer was made too few moves ago.
    OfferTooSoon,
    /// The player has offered a rematch several times, and none was accepted.
    TooManyRematchOffers,
    CannotStore,
    /// The connection came through a proxy that the server has not been told about.
    UnknownProxy,
}

impl Refusal {
    /// Whether the client should give up, because reconnecting would not help.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::TooOld
                | Self::TooNew
                | Self::NoSuchRoom
                | Self::CodeTaken
                | Self::TooManyWrongCodes
                | Self::TooManyRooms
                | Self::TooManyWatchers
                | Self::Replaced
                | Self::UnknownProxy
        )
    }

    pub fn phrase(self) -> Phrase {
        phrase(match self {
            Self::TooOld => MessageId::RefusalTooOld,
            Self::TooNew => MessageId::RefusalTooNew,
            Self::Malformed => MessageId::RefusalMalformed,
            Self::TooLarge => MessageId::RefusalTooLarge,
            Self::TooFrequent => MessageId::RefusalTooFrequent,
            Self::NoSuchRoom => MessageId::RefusalNoSuchRoom,
            Self::CodeTaken => MessageId::RefusalCodeTaken,
            Self::TooManyWrongCodes => MessageId::RefusalTooManyWrongCodes,
            Self::TooManyRooms => MessageId::RefusalTooManyRooms,
            Self::TooManyConnections => MessageId::RefusalTooManyConnections,
            Self::TooManyWatchers => MessageId::RefusalTooManyWatchers,
            Self::Replaced => MessageId::RefusalReplaced,
            Self::SeatTaken => MessageId::RefusalSeatTaken,
            Self::NotSeated => MessageId::RefusalNotSeated,
            Self::NotYourTurn => MessageId::RefusedNotYourTurn,
            Self::IllegalMove => MessageId::RefusalIllegalMove,
            Self::Stale => MessageId::RefusalStale,
            Self::NotNow => MessageId::RefusalNotNow,
            Self::OfferTooSoon => MessageId::RefusalOfferTooSoon,
            Self::TooManyRematchOffers => MessageId::RefusalTooManyRematchOffers,
            Self::CannotStore => MessageId::RefusalCannotStore,
            Self::UnknownProxy => MessageId::RefusalUnknownProxy,
        })
    }
}
