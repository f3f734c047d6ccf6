//! The live rooms that this device has been in, and the address of the server on which the native
//! window creates rooms. An export leaves them out, because they hold the seats' secrets.

use std::ops::Not;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::protocol::{Client, Invitation, PlayerAction, Secret, ServerAddress, Terms};

const MAX_SAVED_ROOMS: usize = 50;
/// How long an unfinished room is offered in Games. A server keeps a room for a day after its last move, and
/// the friend may have made that move a day after the player left.
const MAX_DAYS_LISTED: i64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rooms {
    pub server: Option<ServerAddress>,
    /// Oldest first.
    pub visited: Vec<VisitedRoom>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitedRoom {
    #[serde(flatten)]
    pub invitation: Invitation,
    pub secret: Secret,
    /// The player has a seat there, in a game that has not ended.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_unfinished: bool,
    /// The last day, in UTC, on which this device was connected to the room.
    pub last_day: NaiveDate,
    /// A window on this device was its server.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_hosted_here: bool,
    /// What the player did there that the server has not answered. It is sent on the next connection.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unanswered: Vec<PlayerAction>,
    /// The terms of an invitation that has not reached the server yet. The next connection opens the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms_to_open: Option<Terms>,
}

impl VisitedRoom {
    pub fn client(&self) -> Client {
        Client::new(self.invitation.clone(), self.secret, self.terms_to_open)
            .with_unanswered(self.unanswered.clone())
    }
}

impl Document for Rooms {
    const NAME: &'static str = "rooms";
}

impl Rooms {
    pub fn find(&self, invitation: &Invitation) -> Option<&VisitedRoom> {
        self.visited.iter().find(|room| room.invitation == *invitation)
    }

    /// The rooms with a game that the player may want to return to, newest first.
    pub fn unfinished(&self, today: NaiveDate) -> impl Iterator<Item = &VisitedRoom> {
        self.visited.iter().rev().filter(move |room| {
            room.is_unfinished && (today - room.last_day).num_days() <= MAX_DAYS_LISTED
        })
    }

    pub(super) fn add(&mut self, room: &VisitedRoom) {
        if self.find(&room.invitation).is_some() {
            return;
        }
        if self.visited.len() >= MAX_SAVED_ROOMS {
            let oldest_finished = self.visited.iter().position(|room| !room.is_unfinished);
            self.visited.remove(oldest_finished.unwrap_or(0));
        }
        self.visited.push(room.clone());
    }
}
