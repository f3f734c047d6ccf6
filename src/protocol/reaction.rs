//! The few set things that a player's face can say in a live game. There is no chat.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::text::{MessageId, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    Hello,
    Thinking,
    Oops,
    Wow,
    NiceMove,
    GoodGame,
}

impl Reaction {
    /// How long a reaction is shown. Its player cannot make another until then, which limits their rate.
    pub const DURATION: Duration = Duration::from_secs(4);

    pub fn phrase(self) -> Phrase {
        phrase(MessageId::Reaction).with("reaction", <&str>::from(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownReaction {
    pub kind: Reaction,
    pub ends_in_ms: u64,
}
