//! Why the server said no.

use serde::{Deserialize, Serialize};

use super::ToClient;
use crate::text::{Language, Phrase, Words, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    TooOld,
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
    /// The seat is in use in too many newer tabs.
    Replaced,
    SeatTaken,
    NotSeated,
    NotYourTurn,
    IllegalMove,
    /// The message is about a position, a game or an offer that has passed.
    Stale,
    NotNow,
    CannotStore,
    /// A reason from a later version.
    #[serde(other)]
    Other,
}

impl Refusal {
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
        )
    }

    pub fn to_message(self) -> ToClient {
        ToClient::Refused {
            reason: self,
            message: Language::English.say(self.phrase()),
            is_final: self.is_final(),
        }
    }

    pub fn phrase(self) -> Phrase {
        phrase(match self {
            Self::TooOld => Words::RefusalTooOld,
            Self::TooNew => Words::RefusalTooNew,
            Self::Malformed => Words::RefusalMalformed,
            Self::TooLarge => Words::RefusalTooLarge,
            Self::TooFrequent => Words::RefusalTooFrequent,
            Self::NoSuchRoom => Words::RefusalNoSuchRoom,
            Self::CodeTaken => Words::RefusalCodeTaken,
            Self::TooManyWrongCodes => Words::RefusalTooManyWrongCodes,
            Self::TooManyRooms => Words::RefusalTooManyRooms,
            Self::TooManyConnections => Words::RefusalTooManyConnections,
            Self::TooManyWatchers => Words::RefusalTooManyWatchers,
            Self::Replaced => Words::RefusalReplaced,
            Self::SeatTaken => Words::RefusalSeatTaken,
            Self::NotSeated => Words::RefusalNotSeated,
            Self::NotYourTurn => Words::RefusedNotYourTurn,
            Self::IllegalMove => Words::RefusalIllegalMove,
            Self::Stale => Words::RefusalStale,
            Self::NotNow | Self::Other => Words::RefusalNotNow,
            Self::CannotStore => Words::RefusalCannotStore,
        })
    }
}
