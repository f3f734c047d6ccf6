//! The client's state in a room, for a player or a watcher. It has no socket: it is given connection
//! events, and it works out what to show and what to send. The window, the web page and
//! `fleeting join` all use it.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{
    ActionOutcome, Fault, Invitation, PlayerAction, Reaction, Refusal, RoomState, Secret, Terms,
    ToServer, VERSION,
};
use crate::{
    rules::{Cell, Game, Side},
    text::Phrase,
};

/// What a connection reports to its client.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    State {
        state: Box<RoomState>,
        /// This is wall-clock time, because a monotonic clock stops while the device sleeps.
        received_at: DateTime<Utc>,
        /// The actions that this state has answered.
        settled: Vec<(PlayerAction, ActionOutcome)>,
    },
    Refused {
        reason: Refusal,
        /// The action that was refused, unless a state had already settled it.
        action: Option<PlayerAction>,
    },
    /// The socket failed or could not be opened, and the connection will try again.
    Dropped(Fault),
    /// The connection has ended for good, because trying again would not help.
    GaveUp(Fault),
}

#[derive(Clone, Debug)]
pub struct Client {
    pub invitation: Invitation,
    pub secret: Secret,
    /// The terms on which to create the room. It is `None` once the room is known to exist.
    pub new_room_terms: Option<Terms>,
    /// See the field `passive` of [`ToServer::Hello`].
    pub is_passive: bool,
    state: Option<RoomState>,
    state_received_at: DateTime<Utc>,
    /// The actions that the server has not answered yet, oldest first.
    unanswered: Vec<PlayerAction>,
    /// Whether `state` came from the socket that is open now.
    pub is_connected: bool,
    /// Why the last socket failed, if one has since the last state arrived.
    pub last_drop_reason: Option<Fault>,
    /// Why the connection gave up, if it has.
    pub gave_up_because: Option<Fault>,
}

impl Client {
    pub fn new(invitation: Invitation, secret: Secret, new_room_terms: Option<Terms>) -> Self {
        Self {
            invitation,
            secret,
            new_room_terms,
            is_passive: false,
            state: None,
            state_received_at: DateTime::default(),
            unanswered: Vec::new(),
            is_connected: false,
            last_drop_reason: None,
            gave_up_because: None,
        }
    }

    /// Takes over the actions that an earlier client of this seat left unanswered.
    pub fn with_unanswered(self, unanswered: Vec<PlayerAction>) -> Self {
        Self { unanswered, ..self }
    }

    /// The latest state that the server sent.
    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    pub fn hello(&self) -> ToServer {
        ToServer::Hello {
            version: VERSION,
            secret: self.secret,
            open: self.new_room_terms,
            passive: self.is_passive,
        }
    }

    pub fn unanswered(&self) -> &[PlayerAction] {
        &self.unanswered
    }

    pub fn is_sending(&self, is_wanted: impl Fn(&ToServer) -> bool) -> bool {
        self.unanswered.iter().any(|action| is_wanted(&action.message))
    }

    /// The move that the player has made and the server has not confirmed.
    pub fn pending_move(&self) -> Option<Cell> {
        let state = self.state()?;
        self.unanswered.iter().find_map(|action| match action.message {
            ToServer::Move { cell, .. } if action.outcome(state).is_none() => Some(cell),
            _ => None,
        })
    }

    /// The game to show, which is the server's record followed by any pending move.
    pub fn game(&self) -> Option<Game> {
        Some(self.state()?.record.followed_by(self.pending_move()))
    }

    /// Only one move can be pending, so a disconnected player cannot get further ahead of the server.
    pub fn may_move(&self) -> bool {
        self.gave_up_because.is_none()
            && self.pending_move().is_none()
            && self.state().is_some_and(RoomState::is_your_turn)
    }

    /// Makes `cell` the pending move and returns the action to send, if the move is allowed.
    pub fn play(&mut self, cell: Cell) -> Option<PlayerAction> {
        let state = self.state()?;
        if !self.may_move() || state.record.check(cell).is_err() {
            return None;
        }
        self.act(ToServer::Move { at: state.position_id(), cell })
    }

    /// Returns the action to give to the connection, unless it is already being sent or cannot be.
    pub fn act(&mut self, message: ToServer) -> Option<PlayerAction> {
        if self.gave_up_because.is_some() || self.is_sending(|sent| *sent == message) {
            return None;
        }
        let action = PlayerAction::new(message, self.state()?);
        self.unanswered.push(action.clone());
        Some(action)
    }

    /// If the event means that one of the player's actions was not carried out, returns the reason.
    pub fn handle_event(&mut self, event: Event) -> Option<Phrase> {
        match event {
            Event::State { state, received_at, settled } => {
                self.state = Some(*state);
                self.state_received_at = received_at;
                self.new_room_terms = None;
                (self.is_connected, self.last_drop_reason, self.gave_up_because) =
                    (true, None, None);
                self.unanswered.retain(|own| settled.iter().all(|(action, _)| action != own));
                let late = settled.iter().find(|(_, outcome)| *outcome == ActionOutcome::TooLate);
                late.map(|(action, _)| action.too_late_phrase())
            }
            Event::Refused { reason, action } => {
                let refused = action?;
                self.unanswered.retain(|own| *own != refused);
                Some(reason.phrase())
            }
            Event::Dropped(fault) => {
                (self.is_connected, self.last_drop_reason) = (false, Some(fault));
                None
            }
            Event::GaveUp(fault) => {
                (self.is_connected, self.gave_up_because) = (false, Some(fault));
                // After any other fault, a later connection may still deliver the actions.
                if fault != Fault::NO_SUCH_ROOM {
                    return None;
                }
                let lost = std::mem::take(&mut self.unanswered);
                // A room that is gone is just what the cancelling of an invitation asked for.
                let is_loss =
                    |action: &PlayerAction| !matches!(action.message, ToServer::CallOff { .. });
                lost.iter().any(is_loss).then(|| Refusal::NoSuchRoom.phrase())
            }
        }
    }

    /// What remains at `now` of a countdown that stood at `milliseconds` in the latest state.
    fn counted_down(&self, milliseconds: u64, now: DateTime<Utc>) -> Duration {
        let elapsed = (now - self.state_received_at).to_std().unwrap_or_default();
        Duration::from_millis(milliseconds).saturating_sub(elapsed)
    }

    /// The latest state, if the connection is up. Otherwise its countdowns mean nothing: they run on
    /// if the fault is the player's, and stand still if it is the server's.
    fn current_state(&self) -> Option<&RoomState> {
        self.state().filter(|_| self.is_connected)
    }

    /// The time on a side's clock, if the game has clocks and that time is known.
    pub fn time_left(&self, side: Side, now: DateTime<Utc>) -> Option<Duration> {
        let state =
            self.current_state().or(self.state().filter(|state| state.running.is_none()))?;
        let standstill = Duration::from_millis(state.clock_starts_in_ms.unwrap_or(0));
        let until =
            if state.running == Some(side) { now - standstill } else { self.state_received_at };
        Some(self.counted_down(state.players[side].left_ms?, until))
    }

    /// The time on this player's clock, while it runs and they have yet to move.
    pub fn time_to_move(&self, now: DateTime<Utc>) -> Option<Duration> {
        self.time_left(self.state()?.running.filter(|_| self.may_move())?, now)
    }

    /// The reaction that a side's face is making, and how much longer it lasts.
    pub fn reaction(&self, side: Side, now: DateTime<Utc>) -> Option<(Reaction, Duration)> {
        let shown = self.current_state()?.players[side].reaction?;
        Some((shown.kind, self.counted_down(shown.ends_in_ms, now)))
            .filter(|(_, left)| !left.is_zero())
    }

    /// Returns the action that makes a reaction, if the player may make one. Nothing waits for its answer.
    pub fn react(&self, reaction: Reaction, now: DateTime<Utc>) -> Option<PlayerAction> {
        let state = self.current_state().filter(|state| state.is_full())?;
        let is_ready = self.reaction(state.you?, now).is_none();
        is_ready.then(|| PlayerAction::new(ToServer::React { reaction }, state))
    }

    /// How long until this player can claim the win, while the other player is disconnected.
    pub fn claim_in(&self, now: DateTime<Utc>) -> Option<Duration> {
        let state = self.current_state()?;
        let opponent = !state.you?;
        Some(self.counted_down(state.players[opponent].claim_in_ms?, now))
    }

    /// How long until the server calls the game off, while it waits for a player's first move.
    pub fn call_off_in(&self, now: DateTime<Utc>) -> Option<Duration> {
        Some(self.counted_down(self.current_state()?.call_off_in_ms?, now))
    }
}
