//! The unfinished live games that the player is not in. The app checks on them over passive
//! connections, to show how each stands, to save one that has ended, and to deliver what the player
//! left unsent.

use bevy::prelude::*;
use chrono::Utc;

use super::LiveReminder;
use crate::{
    protocol::{Client, Invitation},
    store::{Rooms, VisitedRoom},
};

/// Only this many of the newest rooms are checked at a time.
const MAX_ROOMS: usize = 10;

#[derive(Resource, Default)]
pub struct BackgroundRooms {
    clients: Vec<Client>,
    /// The rooms that the player does not want to be reminded of.
    pub dismissed: Vec<Invitation>,
}

/// How an unfinished room stands, for the list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomSummary {
    Checking,
    Unreachable,
    Invitation,
    OfferWaits,
    RematchSent,
    YourMove,
    FriendsMove,
}

impl RoomSummary {
    pub fn of(client: &Client) -> Self {
        if client.gave_up_because.or(client.last_drop_reason).is_some() {
            return Self::Unreachable;
        }
        match client.state() {
            None => Self::Checking,
            Some(state) if !state.is_full() => Self::Invitation,
            Some(state) if state.offer_to_answer().is_some() => Self::OfferWaits,
            Some(state) if state.is_over() => Self::RematchSent,
            Some(_) if client.may_move() => Self::YourMove,
            Some(_) => Self::FriendsMove,
        }
    }
}

impl BackgroundRooms {
    pub fn get(&self, invitation: &Invitation) -> Option<&Client> {
        self.clients.iter().find(|client| client.invitation == *invitation)
    }

    pub(in crate::app::model) fn get_mut(
        &mut self,
        invitation: &Invitation,
    ) -> Option<&mut Client> {
        self.clients.iter_mut().find(|client| client.invitation == *invitation)
    }

    /// A room is checked once. It then stays connected only while it is listed on the screen, has
    /// something to send, or has a game with clocks under way.
    pub fn needing_connections(&self, is_list_shown: bool) -> impl Iterator<Item = &Client> {
        self.clients.iter().filter(move |client| {
            let is_unchecked = RoomSummary::of(client) == RoomSummary::Checking;
            let is_timed = client
                .state()
                .is_some_and(|state| state.is_under_way() && state.terms.clock.is_some());
            let is_needed = is_unchecked || is_timed || !client.unanswered().is_empty();
            is_list_shown || (is_needed && client.gave_up_because.is_none())
        })
    }

    /// A game that the player has left is worth a reminder only while their own clock is running.
    pub fn reminder(&self) -> Option<LiveReminder> {
        let clients =
            self.clients.iter().filter(|client| !self.dismissed.contains(&client.invitation));
        clients
            .filter_map(|client| LiveReminder::of(client, None))
            .find(|reminder| reminder.time_to_move.is_some())
    }

    /// Keeps one client for each unfinished room, except the one that the player has entered.
    pub fn follow(&mut self, rooms: &Rooms, entered: Option<&Invitation>) {
        let unfinished = rooms.unfinished(Utc::now().date_naive());
        let wanted: Vec<&VisitedRoom> =
            unfinished.filter(|room| Some(&room.invitation) != entered).take(MAX_ROOMS).collect();
        self.clients
            .retain(|client| wanted.iter().any(|room| room.invitation == client.invitation));
        for room in wanted {
            if self.get(&room.invitation).is_none() {
                let mut client = room.client();
                client.is_passive = true;
                self.clients.push(client);
            }
        }
    }
}
