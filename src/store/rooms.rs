//! The live rooms that this device has been in, and the window's server. Since they hold the seats'
//! secrets, they are left out of an export.

use std::ops::Not;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Document, Store};
use crate::protocol::{Invitation, Secret, ServerAddress};

const MOST_KEPT: usize = 50;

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
    /// When it was last heard from, in UTC.
    pub last_day: NaiveDate,
    /// A window on this device was its server.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_hosted_here: bool,
}

impl Document for Rooms {
    const NAME: &'static str = "rooms";
}

impl Rooms {
    pub fn find(&self, invitation: &Invitation) -> Option<&VisitedRoom> {
        self.visited.iter().find(|room| room.invitation == *invitation)
    }

    /// Newest first. A server keeps a room for a day, and the friend may have moved late in that.
    pub fn unfinished(&self, today: NaiveDate) -> impl Iterator<Item = &VisitedRoom> {
        self.visited
            .iter()
            .rev()
            .filter(move |room| room.is_unfinished && (today - room.last_day).num_days() <= 2)
    }

    fn add(&mut self, room: &VisitedRoom) {
        if self.find(&room.invitation).is_some() {
            return;
        }
        if self.visited.len() >= MOST_KEPT {
            let least_missed = self.visited.iter().position(|room| !room.is_unfinished);
            self.visited.remove(least_missed.unwrap_or(0));
        }
        self.visited.push(room.clone());
    }
}

impl Store {
    pub fn rooms(&self) -> &Rooms {
        self.rooms.get()
    }

    pub fn set_server(&mut self, server: Option<ServerAddress>) {
        self.rooms.change(&mut self.storage, move |rooms| rooms.server.clone_from(&server));
    }

    /// The secret for a room: the one that any tab has used there, or else that of `room`. So two tabs
    /// share one seat, and the inviter cannot take both.
    pub fn visit(&mut self, room: VisitedRoom) -> Secret {
        let (invitation, spare) = (room.invitation.clone(), room.secret);
        self.rooms.change(&mut self.storage, move |rooms| rooms.add(&room));
        self.rooms().find(&invitation).map_or(spare, |room| room.secret)
    }

    pub fn note_unfinished(
        &mut self,
        invitation: Invitation,
        is_unfinished: bool,
        today: NaiveDate,
    ) {
        self.rooms.change_if_needed(&mut self.storage, move |rooms| {
            let rooms = rooms.visited.iter_mut().filter(|room| room.invitation == invitation);
            rooms.for_each(|room| (room.is_unfinished, room.last_day) = (is_unfinished, today));
        });
    }
}
