//! The client's state in a room, for a player or a watcher. It has no socket: it is given connection
//! events, and it works out what to show and what to send. The window, the web page and
//! `fleeting join` all use it.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{
    Invitation, PositionId, Refusal, RoomState, Secret, Terms, ToClient, ToServer, VERSION,
};
use crate::rules::{Cell, Game, Side};

/// What a connection reports to its client. The connection answers pings and reconnects by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A message and the time at which it arrived. This is wall-clock time, because a monotonic
    /// clock stops while the device sleeps.
    Received(ToClient, DateTime<Utc>),
    /// The socket failed or could not be opened.
    Dropped,
}

#[derive(Clone, Debug)]
pub struct Client {
    pub invitation: Invitation,
    secret: Secret,
    /// The terms on which to create the room. It is `None` once the room is known to exist.
    pub new_room_terms: Option<Terms>,
    state: Option<RoomState>,
    state_received_at: DateTime<Utc>,
    /// A move that the server has not acknowledged yet.
    pending: Option<(PositionId, Cell)>,
    /// Whether `state` came from the socket that is open now.
    pub is_connected: bool,
    /// Whether a socket has failed since the last state arrived.
    pub has_dropped: bool,
    /// The final refusal, after which the connection stops reconnecting.
    pub failure: Option<Refusal>,
}

impl Client {
    pub fn new(invitation: Invitation, secret: Secret, new_room_terms: Option<Terms>) -> Self {
        Self {
            invitation,
            secret,
            new_room_terms,
            state: None,
            state_received_at: DateTime::default(),
            pending: None,
            is_connected: false,
            has_dropped: false,
            failure: None,
        }
    }

    /// The latest state that the server sent.
    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    /// The messages to send first on every new socket: the hello, and any pending move. It is safe
    /// to send them more than once.
    pub fn greeting(&self) -> Vec<ToServer> {
        let hello = ToServer::Hello {
            version: VERSION,
            secret: self.secret,
            open: self.new_room_terms,
            shapes: true,
        };
        [hello].into_iter().chain(self.pending_move()).collect()
    }

    pub fn pending_move(&self) -> Option<ToServer> {
        self.pending.map(|(at, cell)| ToServer::Move { at, cell })
    }

    /// The game to show, which is the server's record followed by any pending move.
    pub fn game(&self) -> Option<Game> {
        Some(self.state()?.record.followed_by(self.pending.map(|(_, cell)| cell)))
    }

    /// Only one move can be pending, so a disconnected player cannot get further ahead of the server.
    pub fn may_move(&self) -> bool {
        self.failure.is_none()
            && self.pending.is_none()
            && self.state().is_some_and(RoomState::is_your_turn)
    }

    /// Makes `cell` the pending move and returns the message to send, if the move is allowed.
    pub fn play(&mut self, cell: Cell) -> Option<ToServer> {
        let state = self.state()?;
        if !self.may_move() || state.record.check(cell).is_err() {
            return None;
        }
        self.pending = Some((state.position_id(), cell));
        self.pending_move()
    }

    pub fn handle_event(&mut self, event: Event) {
        match event {
            Event::Received(ToClient::State(state), at) => {
                // Once the position has changed or the game has ended, the pending move has either
                // been played or can no longer be. The new state shows which.
                self.pending.take_if(|(played_at, _)| {
                    *played_at != state.position_id() || state.result.is_some()
                });
                self.state = Some(*state);
                self.state_received_at = at;
                self.new_room_terms = None;
                self.is_connected = true;
                self.has_dropped = false;
            }
            // A server from before shaped boards cannot read the hello that opens a room with one.
            Event::Received(ToClient::Refused { reason: Refusal::Malformed, .. }, _)
                if self.new_room_terms.is_some_and(|terms| terms.rules.is_shaped()) =>
            {
                self.failure = Some(Refusal::TooNew);
            }
            Event::Received(ToClient::Refused { reason, is_final, .. }, _) => {
                // A refusal does not say which message it answers. A stale move was already cleared
                // by the state that came before its refusal, and `NotNow` never answers a move. A
                // refusal before the first state answers the hello, which will be sent again.
                let may_be_about_move =
                    self.is_connected && !matches!(reason, Refusal::Stale | Refusal::NotNow);
                if is_final || may_be_about_move {
                    self.pending = None;
                }
                if is_final {
                    self.failure = Some(reason);
                    self.is_connected = false;
                }
            }
            Event::Received(ToClient::Ping, _) => {}
            Event::Dropped => {
                self.is_connected = false;
                self.has_dropped = true;
            }
        }
    }

    /// What remains at `now` of a countdown that stood at `milliseconds` in the latest state.
    fn counted_down(&self, milliseconds: u64, now: DateTime<Utc>) -> Duration {
        let elapsed = (now - self.state_received_at).to_std().unwrap_or_default();
        Duration::from_millis(milliseconds).saturating_sub(elapsed)
    }

    pub fn time_left(&self, side: Side, now: DateTime<Utc>) -> Option<Duration> {
        let state = self.state()?;
        let until = if state.running == Some(side) { now } else { self.state_received_at };
        Some(self.counted_down(state.players[side].left_ms?, until))
    }

    /// How long until this player can claim the win, while the other player is disconnected.
    pub fn claim_in(&self, now: DateTime<Utc>) -> Option<Duration> {
        if !self.is_connected {
            return None;
        }
        let state = self.state()?;
        let opponent = !state.you?;
        Some(self.counted_down(state.players[opponent].claim_in_ms?, now))
    }
}
