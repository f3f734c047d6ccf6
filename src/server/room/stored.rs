//! What the database holds of a room.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::clocks::Clocks;
use crate::{
    ai::opening,
    play::Person,
    protocol::{Offer, Secret, Terms},
    rules::{BySide, Game, GameResult, Side},
    store::is_default,
};

/// The part of a room that is stored in the database, and so survives a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRoom {
    pub(super) terms: Terms,
    pub(super) seats: BySide<Option<Seat>>,
    pub(super) game: u32,
    pub(super) epoch: u32,
    pub(super) record: Game,
    pub(super) result: Option<GameResult>,
    pub(super) draws: u32,
    pub(super) clocks: Option<Clocks>,
    /// For each move that was timed, the mover's remaining milliseconds at the start of that turn. A
    /// takeback sets the clocks back to these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) clock_history: Vec<u32>,
    pub(super) offer: Option<Offer>,
    pub(super) offers_made: u32,
    /// See [`crate::protocol::RoomState::no_fair_start`].
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) no_fair_start: bool,
    /// See [`crate::protocol::RoomState::called_off`].
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) called_off: bool,
    /// See [`crate::protocol::RoomState::taken_back_by`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) taken_back_by: Option<Side>,
    /// See [`crate::protocol::RoomState::stays_begun`].
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) stays_begun: bool,
}

impl StoredRoom {
    /// A room in which the owner of `secret` has the first seat.
    pub(super) fn new(terms: Terms, secret: Secret) -> Self {
        let no_fair_start = terms.fair && !opening::is_offered_for(terms.rules);
        Self {
            terms: Terms { fair: terms.fair && !no_fair_start, ..terms },
            seats: BySide::from_fn(|side| {
                (side == terms.side).then_some(Seat::taken_by(secret, terms.person))
            }),
            game: 1,
            epoch: 0,
            record: Game::new(terms.rules),
            result: None,
            draws: 0,
            clocks: terms.clock.map(Clocks::new),
            clock_history: Vec::new(),
            offer: None,
            offers_made: 0,
            no_fair_start,
            called_off: false,
            taken_back_by: None,
            stays_begun: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) secret: Secret,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) person: Option<Person>,
    pub(super) wins: u32,
    /// See [`crate::protocol::PlayerState::declined_offer`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) declined_offer: Option<u32>,
    /// After an offer that was not accepted, the number of plies from which this player may offer a draw again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) next_draw_offer: Option<usize>,
    /// The same for a takeback.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) next_takeback: Option<usize>,
    /// How many of this player's offers of a rematch were declined or withdrawn since the game ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) failed_rematch_offers: u8,
}

impl Seat {
    pub fn taken_by(secret: Secret, person: Option<Person>) -> Self {
        Self {
            secret,
            person,
            wins: 0,
            declined_offer: None,
            next_draw_offer: None,
            next_takeback: None,
            failed_rematch_offers: 0,
        }
    }
}
