//! A player's or a watcher's end of a room, with no socket in it: events go in, and it says what to
//! show and what to send. The window, the page and `fleeting join` all use it.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{Invitation, Moment, Refusal, RoomState, Secret, Terms, ToClient, ToServer, VERSION};
use crate::rules::{Cell, Game, Side};

/// What a connection reports. It answers the heartbeat, and connects again, by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The time is the wall clock's, which unlike any other runs on while a device sleeps.
    Heard(ToClient, DateTime<Utc>),
    Dropped,
}

#[derive(Clone, Debug)]
pub struct Client {
    pub invitation: Invitation,
    secret: Secret,
    /// The room has yet to be made, on these terms.
    pub opening: Option<Terms>,
    state: Option<RoomState>,
    heard_at: DateTime<Utc>,
    /// A move that the server does not have yet.
    pending: Option<(Moment, Cell)>,
    /// The state is from the connection that is open now.
    pub is_connected: bool,
    /// A connection has failed since the last state.
    pub has_dropped: bool,
    /// Why there will be no more connecting.
    pub failure: Option<Refusal>,
}

impl Client {
    pub fn new(invitation: Invitation, secret: Secret, opening: Option<Terms>) -> Self {
        Self {
            invitation,
            secret,
            opening,
            state: None,
            heard_at: DateTime::default(),
            pending: None,
            is_connected: false,
            has_dropped: false,
            failure: None,
        }
    }

    /// The last word from the server.
    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    /// What every new connection must begin with. Saying any of it twice does no harm.
    pub fn greeting(&self) -> Vec<ToServer> {
        let hello = ToServer::Hello { version: VERSION, secret: self.secret, open: self.opening };
        [hello].into_iter().chain(self.pending_move()).collect()
    }

    pub fn pending_move(&self) -> Option<ToServer> {
        self.pending.map(|(at, cell)| ToServer::Move { at, cell })
    }

    /// The game as it is shown: the server's, and any move that is on its way there.
    pub fn game(&self) -> Option<Game> {
        Some(self.state()?.record.followed_by(self.pending.map(|(_, cell)| cell)))
    }

    /// Only one move can be on its way, so nobody plays on alone.
    pub fn may_move(&self) -> bool {
        self.failure.is_none()
            && self.pending.is_none()
            && self.state().is_some_and(RoomState::is_your_turn)
    }

    /// The message to send, if the move can be made.
    pub fn play(&mut self, cell: Cell) -> Option<ToServer> {
        let state =
            self.state().filter(|state| self.may_move() && state.record.check(cell).is_ok())?;
        self.pending = Some((state.moment(), cell));
        self.pending_move()
    }

    pub fn take_in(&mut self, event: Event) {
        match event {
            Event::Heard(ToClient::State(state), at) => {
                // The move has either landed or been overtaken, and the state shows which.
                self.pending
                    .take_if(|(moment, _)| *moment != state.moment() || state.result.is_some());
                self.state = Some(*state);
                self.heard_at = at;
                self.opening = None;
                self.is_connected = true;
                self.has_dropped = false;
            }
            Event::Heard(ToClient::Refused { reason, is_final, .. }, _) => {
                // A stale move has been settled by the state before this, and a refused hello is tried again.
                let may_be_of_the_move =
                    self.is_connected && !matches!(reason, Refusal::Stale | Refusal::NotNow);
                if is_final || may_be_of_the_move {
                    self.pending = None;
                }
                if is_final {
                    self.failure = Some(reason);
                    self.is_connected = false;
                }
            }
            Event::Heard(ToClient::Ping, _) => {}
            Event::Dropped => {
                self.is_connected = false;
                self.has_dropped = true;
            }
        }
    }

    fn counted_down(&self, milliseconds: u64, now: DateTime<Utc>) -> Duration {
        Duration::from_millis(milliseconds)
            .saturating_sub((now - self.heard_at).to_std().unwrap_or_default())
    }

    pub fn time_left(&self, side: Side, now: DateTime<Utc>) -> Option<Duration> {
        let state = self.state()?;
        let until = if state.running == Some(side) { now } else { self.heard_at };
        Some(self.counted_down(state.players[side].left_ms?, until))
    }

    /// How soon the game can be claimed, while the other player is gone.
    pub fn claim_in(&self, now: DateTime<Utc>) -> Option<Duration> {
        let state = self.state().filter(|_| self.is_connected)?;
        Some(self.counted_down(state.players[!state.you?].claim_in_ms?, now))
    }
}
