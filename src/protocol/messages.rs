//! What is said over a room's WebSocket: one JSON object to a message, told apart by `type`.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Refusal, Secret};
use crate::{
    play::Beginning,
    rules::{BySide, Cell, Game, GameResult, Rules, Side},
};

pub const VERSION: u32 = 1;
/// In bytes.
pub const LARGEST_MESSAGE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToServer {
    /// The first message of every connection. With `open` it makes the room, if that is not there.
    Hello {
        version: u32,
        secret: Secret,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        open: Option<Terms>,
    },
    /// Takes the free seat.
    Join,
    Move {
        #[serde(flatten)]
        at: Moment,
        cell: Cell,
    },
    Resign {
        game: u32,
    },
    /// Wins against a player who has been gone for long enough.
    Claim {
        game: u32,
    },
    Offer {
        #[serde(flatten)]
        at: Moment,
        kind: OfferKind,
    },
    Accept {
        offer: u32,
    },
    /// Turns the other's offer down, or withdraws one's own.
    Decline {
        offer: u32,
    },
    Pong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    State(Box<RoomState>),
    Refused {
        reason: Refusal,
        /// In English, for a program that does not know the reason.
        message: String,
        /// Connecting again would not help.
        is_final: bool,
    },
    Ping,
}

impl ToServer {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a message has text for keys")
    }
}

impl ToClient {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a message has text for keys")
    }
}

/// A position in a room's history. No two are alike, so a message that names one is either about the
/// board as it stands or plainly out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Goes up with each takeback and each rematch.
    pub epoch: u32,
    /// How many plies have been played.
    pub ply: usize,
}

/// What the inviter chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// Each pair of games starts from a dealt opening.
    pub fair: bool,
    pub clock: Option<TimeControl>,
    /// The inviter's side in the first game.
    pub side: Side,
}

impl Terms {
    pub fn dealt_plies(self) -> usize {
        self.beginning_of(1).dealt_plies()
    }

    /// How the room's game with this number begins. The first game is number 1.
    pub fn beginning_of(self, game: u32) -> Beginning {
        let first = if self.fair { Beginning::Dealt } else { Beginning::EmptyBoard };
        first.after_rematches(game.saturating_sub(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum TimeControl {
    #[serde(rename = "1+2")]
    Quick,
    #[serde(rename = "5+3")]
    Calm,
}

impl TimeControl {
    /// Minutes to begin with, and seconds added after each move.
    fn numbers(self) -> (u64, u64) {
        match self {
            Self::Quick => (1, 2),
            Self::Calm => (5, 3),
        }
    }

    pub fn allowance(self) -> Duration {
        Duration::from_mins(self.numbers().0)
    }

    pub fn increment(self) -> Duration {
        Duration::from_secs(self.numbers().1)
    }

    pub fn name(self) -> String {
        let (minutes, seconds) = self.numbers();
        format!("{minutes}+{seconds}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    /// Of the asker's last move, and of any reply to it.
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub id: u32,
    pub kind: OfferKind,
    pub by: Side,
}

/// All that there is to know of a room. Every change sends it whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// The side of this connection's seat, if it has one.
    pub you: Option<Side>,
    pub terms: Terms,
    /// Counts the room's games from 1.
    pub game: u32,
    pub epoch: u32,
    pub record: Game,
    pub result: Option<GameResult>,
    pub players: BySide<PlayerState>,
    pub draws: u32,
    /// The side whose time is running.
    pub running: Option<Side>,
    pub offer: Option<Offer>,
    pub watchers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    pub seated: bool,
    pub connected: bool,
    pub wins: u32,
    pub left_ms: Option<u64>,
    /// While this player is gone from a game under way: how soon the other may claim it.
    pub claim_in_ms: Option<u64>,
    /// The id of this player's latest offer, if the other player declined it and the game has not
    /// moved on since. A client that skipped the state with the offer in it still learns the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined_offer: Option<u32>,
}

impl RoomState {
    pub fn moment(&self) -> Moment {
        Moment { epoch: self.epoch, ply: self.record.plies() }
    }

    pub fn is_full(&self) -> bool {
        self.players.x.seated && self.players.o.seated
    }

    /// Both are seated, any opening has been dealt, and there is no result.
    pub fn is_under_way(&self) -> bool {
        self.is_full() && self.result.is_none() && self.record.plies() >= self.terms.dealt_plies()
    }

    /// The standing offer, if this connection's player made it.
    pub fn own_offer(&self) -> Option<Offer> {
        self.offer.filter(|offer| self.you == Some(offer.by))
    }

    /// The standing offer, if it was made to this connection's player.
    pub fn offer_to_answer(&self) -> Option<Offer> {
        self.offer.filter(|offer| self.you == Some(!offer.by))
    }

    pub fn is_your_turn(&self) -> bool {
        self.is_under_way() && self.record.to_move() == self.you
    }
}

/// The length that `game` has once `side`'s last move is taken back, if it has made one.
pub fn takeback_target(game: &Game, dealt_plies: usize, side: Side) -> Option<usize> {
    (dealt_plies..game.plies()).rfind(|&ply| Side::after(ply) == side)
}
