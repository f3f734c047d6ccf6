//! Reading and changing the [`Store`]'s documents: the progress, the settings, the Journey and the live rooms.

use chrono::NaiveDate;

use super::{JourneyProgress, Progress, Rooms, Settings, Store, VisitedRoom};
use crate::protocol::{Invitation, PlayerAction, ServerAddress};

impl Store {
    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.change(&mut self.storage, change);
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().values
    }

    /// This is false while storage has refused to read the settings, and the defaults stand in for them.
    pub fn has_read_settings(&self) -> bool {
        self.settings.has_been_read()
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.change(&mut self.storage, move |saved| saved.change(&change));
    }

    pub fn journey(&self) -> &JourneyProgress {
        self.journey.get()
    }

    pub fn change_journey(
        &mut self,
        change: impl Fn(&mut JourneyProgress) + Send + Sync + 'static,
    ) {
        self.journey.change(&mut self.storage, change);
    }

    /// Whether anything has been played on this device.
    pub fn has_been_played(&self) -> bool {
        self.last_game.get().game.is_some() || self.has_progress()
    }

    pub(super) fn has_progress(&self) -> bool {
        *self.progress() != Default::default() || *self.journey() != Default::default()
    }

    pub fn rooms(&self) -> &Rooms {
        self.rooms.get()
    }

    pub fn set_server(&mut self, server: Option<ServerAddress>) {
        self.rooms.change(&mut self.storage, move |rooms| rooms.server.clone_from(&server));
    }

    /// Remembers `room` and returns it. If any tab has been in the room before, this returns the earlier
    /// entry with its secret. Two tabs therefore share one seat, and the inviter cannot take both seats.
    pub fn remember_room(&mut self, room: VisitedRoom) -> VisitedRoom {
        let added = room.clone();
        self.rooms.change_unless_no_effect(&mut self.storage, move |rooms| rooms.add(&added));
        self.rooms().find(&room.invitation).cloned().unwrap_or(room)
    }

    /// Notes what the server has said about a room.
    pub fn update_room(
        &mut self,
        invitation: Invitation,
        is_unfinished: bool,
        unanswered: Vec<PlayerAction>,
        today: NaiveDate,
    ) {
        self.rooms.change_unless_no_effect(&mut self.storage, move |rooms| {
            for room in rooms.visited.iter_mut().filter(|room| room.invitation == invitation) {
                (room.is_unfinished, room.last_day) = (is_unfinished, today);
                room.unanswered.clone_from(&unanswered);
                room.terms_to_open = None;
            }
        });
    }
}
