//! The connection to a room, as a state machine with no socket, timer or clock of its own. It
//! answers pings, notices a dead socket, reconnects, and sends each of the player's actions until the
//! server has answered it.
//!
//! Each platform drives it with a thin socket: `native.rs` on a thread of its own, and
//! `app/platform/web/connection.rs` from the browser's callbacks.

#[cfg(all(feature = "live", not(target_family = "wasm")))]
pub mod native;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, time::Duration};

use chrono::{DateTime, Utc};

use super::{
    ActionOutcome, Client, Event, Fault, PlayerAction, Refusal, RoomState, ToClient, ToServer,
};
use crate::ai::SeededRng;

/// How many times the delay between attempts to reconnect can double.
const MAX_RETRY_DOUBLINGS: u32 = 3;

/// How long to wait before treating a socket as dead, and before opening another.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// How long the server may send nothing. It must be longer than two of the server's heartbeats.
    pub silence: Duration,
    /// How long the server may take to answer. It answers every message except a pong.
    pub answer: Duration,
    /// The delay before the first attempt to reconnect. It doubles after each failure, up to eight
    /// times this value.
    pub first_retry: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            silence: Duration::from_secs(12),
            answer: Duration::from_secs(5),
            first_retry: Duration::from_millis(250),
        }
    }
}

/// What the platform tells the state machine.
#[derive(Debug)]
pub enum Input {
    /// It is worth checking the connection now: it is new, or the device has woken or come online.
    Check,
    SocketOpened,
    Received(String),
    SocketFailed(Fault),
    TimerFired,
    Act(PlayerAction),
}

/// What the state machine tells the platform to do.
#[derive(Debug, PartialEq)]
pub enum Output {
    OpenSocket {
        is_retry: bool,
    },
    Send(String),
    /// The socket must report nothing more after this.
    CloseSocket,
    /// Replaces the one timer.
    SetTimer(Duration),
    Report(Event),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    NoSocket,
    /// A socket is being opened, or its hello has not been answered yet.
    Connecting,
    Connected,
    GaveUp,
}

pub struct ConnectionMachine {
    hello: ToServer,
    timeouts: Timeouts,
    phase: Phase,
    /// When the timer is due. This is wall-clock time, because timers stop while a device sleeps.
    deadline: DateTime<Utc>,
    /// How many sockets have failed since a state last arrived.
    failures: u32,
    /// The latest state, and when it arrived.
    latest: Option<(Box<RoomState>, DateTime<Utc>)>,
    /// The unanswered actions, oldest first. Only the first is sent, so a refusal must be about it.
    actions: VecDeque<PlayerAction>,
    /// When the first action was sent on this socket, if it has been.
    action_sent_at: Option<DateTime<Utc>>,
    jitter: SeededRng,
    outputs: Vec<Output>,
}

impl ConnectionMachine {
    /// The machine does nothing until it is given [`Input::Check`].
    pub fn new(client: &Client, timeouts: Timeouts, now: DateTime<Utc>) -> Self {
        Self {
            hello: client.hello(),
            timeouts,
            phase: Phase::NoSocket,
            deadline: now,
            failures: 0,
            latest: None,
            actions: client.unanswered().iter().cloned().collect(),
            action_sent_at: None,
            jitter: SeededRng::new(now.timestamp_micros() as u64),
            outputs: Vec::new(),
        }
    }

    pub fn handle(&mut self, input: Input, now: DateTime<Utc>) -> Vec<Output> {
        match (input, self.phase) {
            (_, Phase::GaveUp) => {}
            // A reaction that arrived late would be about something else, so it is sent once or not at all.
            (Input::Act(PlayerAction { message: message @ ToServer::React { .. }, .. }), phase) => {
                self.outputs
                    .extend((phase == Phase::Connected).then(|| Output::Send(message.to_text())));
            }
            (Input::Act(action), _) => self.add_action(action, now),
            (Input::Check | Input::TimerFired, Phase::NoSocket) => {
                self.phase = Phase::Connecting;
                self.outputs.push(Output::OpenSocket { is_retry: self.failures > 0 });
                self.set_timer(self.timeouts.silence, now);
            }
            (_, Phase::NoSocket) => {}
            (Input::Check, _) if now <= self.deadline => {}
            (Input::Check | Input::TimerFired, _) => self.fail(Fault::NoAnswer, now),
            (Input::SocketFailed(fault), _) => self.fail(fault, now),
            (Input::SocketOpened, _) => self.send_expecting_answer(self.hello.to_text(), now),
            // This waited in the socket while the device slept, so its clock times are out of date.
            (Input::Received(_), _) if now > self.deadline + self.timeouts.answer => {
                self.fail(Fault::NoAnswer, now);
            }
            (Input::Received(text), _) => self.receive(&text, now),
        }
        std::mem::take(&mut self.outputs)
    }

    fn set_timer(&mut self, delay: Duration, now: DateTime<Utc>) {
        self.deadline = now + delay;
        self.outputs.push(Output::SetTimer(delay));
    }

    /// Sends a message that the server must answer.
    fn send_expecting_answer(&mut self, text: String, now: DateTime<Utc>) {
        self.outputs.push(Output::Send(text));
        if now + self.timeouts.answer < self.deadline {
            self.set_timer(self.timeouts.answer, now);
        }
    }

    fn add_action(&mut self, action: PlayerAction, now: DateTime<Utc>) {
        if !self.actions.contains(&action) {
            self.actions.push_back(action);
        }
        if self.phase == Phase::Connected
            && let Some((state, received_at)) = self.latest.clone()
        {
            // The player may have acted before the screen showed this state.
            let settled = self.take_settled_actions(&state);
            if !settled.is_empty() {
                self.outputs.push(Output::Report(Event::State { state, received_at, settled }));
            }
            self.send_first_action(now);
        }
    }

    /// Sends the oldest unanswered action, unless it was sent so recently that its answer may be on
    /// the way.
    fn send_first_action(&mut self, now: DateTime<Utc>) {
        let is_due = self.action_sent_at.is_none_or(|at| now > at + self.timeouts.answer);
        if let Some(action) = self.actions.front().filter(|_| is_due) {
            self.send_expecting_answer(action.message.to_text(), now);
            self.action_sent_at = Some(now);
        }
    }

    fn take_settled_actions(&mut self, state: &RoomState) -> Vec<(PlayerAction, ActionOutcome)> {
        if self.actions.front().is_some_and(|first| first.outcome(state).is_some()) {
            self.action_sent_at = None;
        }
        let mut settled = Vec::new();
        for action in std::mem::take(&mut self.actions) {
            match action.outcome(state) {
                Some(outcome) => settled.push((action, outcome)),
                None => self.actions.push_back(action),
            }
        }
        settled
    }

    fn receive(&mut self, text: &str, now: DateTime<Utc>) {
        self.set_timer(self.timeouts.silence, now);
        match serde_json::from_str(text) {
            Err(_) => self.fail(Fault::NotAServer, now),
            Ok(ToClient::Ping) => self.outputs.push(Output::Send(ToServer::Pong.to_text())),
            Ok(ToClient::State(state)) => self.receive_state(state, now),
            Ok(ToClient::Refused { reason, is_final: true, .. }) => {
                self.give_up(Fault::Refused(reason));
            }
            Ok(ToClient::Refused { reason, .. }) => self.receive_refusal(reason, now),
        }
        // Actions wait for a socket's first state, which shows whether they arrived over the last one.
        if self.phase == Phase::Connected {
            self.send_first_action(now);
        }
    }

    fn receive_state(&mut self, state: Box<RoomState>, now: DateTime<Utc>) {
        (self.phase, self.failures) = (Phase::Connected, 0);
        // The room exists, and a later hello must not create it again once it has expired.
        if let ToServer::Hello { open, .. } = &mut self.hello {
            *open = None;
        }
        let settled = self.take_settled_actions(&state);
        self.latest = Some((state.clone(), now));
        self.outputs.push(Output::Report(Event::State { state, received_at: now, settled }));
    }

    fn receive_refusal(&mut self, reason: Refusal, now: DateTime<Utc>) {
        if self.phase == Phase::Connected {
            // The state that came before a `Stale` has already settled the action that it is about.
            let answers_action = reason != Refusal::Stale && self.action_sent_at.take().is_some();
            let action = if answers_action { self.actions.pop_front() } else { None };
            self.outputs.push(Output::Report(Event::Refused { reason, action }));
        } else {
            self.fail(Fault::Refused(reason), now);
        }
    }

    fn fail(&mut self, fault: Fault, now: DateTime<Utc>) {
        // Once a server has answered at this address, it is worth waiting for it to come back.
        if fault == Fault::NotAServer && self.latest.is_none() {
            return self.give_up(fault);
        }
        (self.phase, self.action_sent_at) = (Phase::NoSocket, None);
        self.outputs.extend([Output::CloseSocket, Output::Report(Event::Dropped(fault))]);
        let delay = self.retry_delay();
        self.set_timer(delay, now);
        self.failures += 1;
    }

    fn give_up(&mut self, fault: Fault) {
        self.phase = Phase::GaveUp;
        self.outputs.extend([Output::CloseSocket, Output::Report(Event::GaveUp(fault))]);
    }

    /// Exponential backoff. The jitter keeps a server's players from all reconnecting at once.
    fn retry_delay(&mut self) -> Duration {
        let longest = self.timeouts.first_retry * 2_u32.pow(self.failures.min(MAX_RETRY_DOUBLINGS));
        let percent = 50 + self.jitter.next_below(50) as u32;
        longest * percent / 100
    }
}
