//! The messages sent over a room's WebSocket. Each is one JSON object, and its `type` field says
//! which kind it is.

use std::ops::{Not, RangeInclusive};

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Reaction, Refusal, Secret, ShownReaction};
use crate::{
    play::{Beginning, MatchScore, Person},
    rules::{BySide, Cell, Game, GameResult, Rules, Side},
    text::Language,
};

/// The version that a client names in its hello.
pub const VERSION: u32 = 3;
/// The versions that the server accepts. A client with any other is told which side must update.
pub const ACCEPTED_VERSIONS: RangeInclusive<u32> = 1..=VERSION;
/// The server closes a connection that sends a longer message.
pub const MAX_MESSAGE_BYTES: usize = 4096;

/// Whether a client of this version knows `rules`. One that does not is kept out of their rooms, because it
/// could not read any state.
pub fn version_knows(version: u32, rules: Rules) -> bool {
    (version > 1 || !rules.has_special_cells()) && (version > 2 || rules.head_start().is_none())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToServer {
    /// The first message of every connection. With `open`, it also creates the room if the room
    /// does not exist.
    Hello {
        version: u32,
        secret: Secret,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        open: Option<Terms>,
        /// Whether the connection only checks on the room. The player then still counts as away.
        #[serde(default, skip_serializing_if = "Not::not")]
        passive: bool,
    },
    /// Takes the free seat.
    Join {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        person: Option<Person>,
    },
    Move {
        #[serde(flatten)]
        at: PositionId,
        cell: Cell,
    },
    Resign {
        game: u32,
    },
    /// Claims the win from a player who has been disconnected for long enough.
    Claim {
        game: u32,
    },
    /// Ends a game that has not begun, with no winner. If nobody has joined, it closes the room for good.
    CallOff {
        game: u32,
    },
    Offer {
        #[serde(flatten)]
        at: PositionId,
        kind: OfferKind,
    },
    Accept {
        offer: u32,
    },
    /// Declines the other player's offer, or withdraws the sender's own.
    Decline {
        offer: u32,
    },
    /// It is neither stored nor sent again, and is ignored while the player's last one is still shown.
    React {
        reaction: Reaction,
    },
    Pong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    State(Box<RoomState>),
    Refused {
        reason: Refusal,
        /// The reason in English, for a client that does not recognise `reason`.
        message: String,
        /// Whether the client should give up, because reconnecting would not help.
        is_final: bool,
    },
    Ping,
}

impl ToServer {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every JSON key in a message is a string")
    }
}

impl ToClient {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every JSON key in a message is a string")
    }
}

impl From<Refusal> for ToClient {
    fn from(reason: Refusal) -> Self {
        let message = Language::English.translate(reason.phrase());
        Self::Refused { reason, message, is_final: reason.is_final() }
    }
}

/// Identifies one position in a room's history. An id is never reused, so the server can tell whether
/// a message is about the current position or is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionId {
    /// A counter that increases with each takeback and each rematch.
    pub epoch: u32,
    /// How many plies have been played.
    pub ply: usize,
}

/// The settings of a room, which the inviter chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The rules of the first game. A head start changes sides with its player.
    pub rules: Rules,
    /// Whether each pair of games starts from a dealt opening.
    pub fair: bool,
    pub clock: Option<TimeControl>,
    /// The inviter's side in the first game.
    pub side: Side,
    /// Whether the games make matches, each of which ends at a player's third win.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub first_to_three: bool,
    /// The inviter's face and name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
}

impl Terms {
    /// Single games from the empty board, with no clock, in which the inviter starts.
    pub const fn of(rules: Rules) -> Self {
        Self { rules, fair: false, clock: None, side: Side::X, first_to_three: false, person: None }
    }

    pub fn dealt_plies(self) -> usize {
        self.beginning_of(1).dealt_plies()
    }

    /// Whether `game` holds a move by each side, apart from any dealt opening.
    pub fn have_both_moved(self, game: &Game) -> bool {
        game.plies() >= self.dealt_plies() + 2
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
    /// The minutes that each player starts with, and the seconds added after each move.
    pub fn minutes_and_increment(self) -> (u64, u64) {
        match self {
            Self::Quick => (1, 2),
            Self::Calm => (5, 3),
        }
    }

    pub fn name(self) -> String {
        let (minutes, seconds) = self.minutes_and_increment();
        format!("{minutes}+{seconds}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    /// A request to take back the sender's last move and any reply to it.
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub id: u32,
    pub kind: OfferKind,
    pub by: Side,
}

/// Everything that a client knows about a room. The server sends all of it after every change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// The side of this connection's seat, if it has one.
    pub you: Option<Side>,
    pub terms: Terms,
    /// The number of the current game. A room's first game is number 1.
    pub game: u32,
    pub epoch: u32,
    pub record: Game,
    pub result: Option<GameResult>,
    pub players: BySide<PlayerState>,
    pub draws: u32,
    /// The side whose clock is running.
    pub running: Option<Side>,
    pub offer: Option<Offer>,
    pub watchers: usize,
    /// The inviter asked for a fair start, but the board has no fair opening. `terms.fair` is then false.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_fair_start: bool,
    /// The game ended before it had begun. It has no `result`, and counts for nothing.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub called_off: bool,
    /// How long the side to move has left for its first move, while that wait is being timed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_off_in_ms: Option<u64>,
    /// How long the running clock still stands still, while its player has time to reconnect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_starts_in_ms: Option<u64>,
    /// The side that asked for the latest takeback that was granted in this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken_back_by: Option<Side>,
    /// The game had begun before a takeback. It stays begun, however few moves are left in `record`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stays_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    pub seated: bool,
    pub connected: bool,
    pub wins: u32,
    pub left_ms: Option<u64>,
    /// How long until the other player may claim the win. It is set only while this player is
    /// disconnected from a game that is under way.
    pub claim_in_ms: Option<u64>,
    /// The id of this player's latest offer, if the other player declined it and the game has not
    /// moved on since. A client that skipped the state with the offer in it still learns the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined_offer: Option<u32>,
    /// This player may not offer a rematch again, but can still accept the other player's offer.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_rematch_offers_left: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reaction: Option<ShownReaction>,
}

impl RoomState {
    pub fn position_id(&self) -> PositionId {
        PositionId { epoch: self.epoch, ply: self.record.plies() }
    }

    /// The side of whoever sits first at this screen: the player, the free seat of someone who is
    /// invited or, for a watcher, the inviter.
    pub fn first_side(&self) -> Side {
        // The players swap sides after every game.
        let inviter = if self.game % 2 == 1 { self.terms.side } else { !self.terms.side };
        self.you.unwrap_or(if self.is_full() { inviter } else { !inviter })
    }

    /// The score of the match, with that of [`Self::first_side`] first.
    pub fn match_score(&self) -> Option<MatchScore> {
        let sides = [self.first_side(), !self.first_side()];
        self.terms.first_to_three.then(|| MatchScore(sides.map(|side| self.players[side].wins)))
    }

    pub fn is_full(&self) -> bool {
        self.players.x.seated && self.players.o.seated
    }

    /// Whether the game has a result or was called off.
    pub fn is_over(&self) -> bool {
        self.result.is_some() || self.called_off
    }

    /// Whether both players are seated, any opening has been dealt, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        self.is_full() && !self.is_over() && self.record.plies() >= self.terms.dealt_plies()
    }

    /// Whether each side has moved at some time in this game. Until then, the clocks do not run and
    /// the game can be called off.
    pub fn has_begun(&self) -> bool {
        self.stays_begun || self.terms.have_both_moved(&self.record)
    }

    /// Whether this connection has a seat, whose player has not used up their offers of a rematch.
    pub fn has_rematch_offers_left(&self) -> bool {
        self.you.is_some_and(|you| !self.players[you].no_rematch_offers_left)
    }

    /// See [`PlayerState::declined_offer`].
    pub fn own_declined_offer(&self) -> Option<u32> {
        self.players[self.you?].declined_offer
    }

    /// The open offer, if this connection's player made it.
    pub fn own_offer(&self) -> Option<Offer> {
        self.offer.filter(|offer| self.you == Some(offer.by))
    }

    /// The open offer, if it was made to this connection's player.
    pub fn offer_to_answer(&self) -> Option<Offer> {
        self.offer.filter(|offer| self.you == Some(!offer.by))
    }

    pub fn is_your_turn(&self) -> bool {
        self.is_under_way() && self.record.to_move() == self.you
    }
}

/// The number of plies that remain in `game` after `side`'s last move is taken back. Returns `None`
/// if `side` has not moved since the dealt opening.
pub fn takeback_target(game: &Game, dealt_plies: usize, side: Side) -> Option<usize> {
    (dealt_plies..game.plies()).rfind(|&ply| Side::after(ply) == side)
}
