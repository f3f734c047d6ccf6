//! Serves one WebSocket: reads its hello, pings it, and checks the size, rate and form of its
//! messages before passing them to the hub.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use serde::Deserialize;
use tokio::time::{MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::{
    Limits,
    hub::{Command, Handle, Member},
    limits::{ClientAddress, RateLimiter},
    lock,
};
use crate::protocol::{ACCEPTED_VERSIONS, Refusal, RoomCode, ToClient, ToServer};

/// A round trip longer than this means that the connection stalled.
const STALL_THRESHOLD: Duration = Duration::from_secs(1);
/// A connection is closed after it has been silent for this many heartbeats.
const HEARTBEATS_BEFORE_TIMEOUT: u32 = 3;
/// How long a socket stays open after its last refusal. Closing a socket that has unread input resets
/// it, and the reset could reach the client before the refusal does.
const CLOSE_DELAY: Duration = Duration::from_secs(1);

/// The connection has ended, and nothing more can be sent on it.
struct Closed;

/// The text of a message from the client, or the reason to refuse the message without parsing it.
type Received = Result<Utf8Bytes, Refusal>;

pub struct Socket {
    socket: WebSocket,
    /// How long the client may stay silent, or leave a message unread.
    idle_timeout: Duration,
    limits: Limits,
    messages: RateLimiter,
    /// Limits the messages that are refused as too frequent. When it runs out, the connection closes.
    excess_messages: RateLimiter,
    hub: Handle,
}

impl Socket {
    pub fn new(socket: WebSocket, limits: Limits, hub: Handle) -> Self {
        Self {
            socket,
            idle_timeout: HEARTBEATS_BEFORE_TIMEOUT * limits.heartbeat,
            limits,
            messages: RateLimiter::default(),
            excess_messages: RateLimiter::default(),
            hub,
        }
    }

    /// Reads the hello, enters the room, and relays messages until the connection ends.
    pub async fn serve(mut self, code: RoomCode, address: ClientAddress) {
        let Ok(Ok(first)) = timeout(self.idle_timeout, self.receive()).await else { return };
        let (version, secret, open, is_passive) =
            match first.and_then(|text| parse_first_message(&text)) {
                Ok(ToServer::Hello { version, secret, open, passive }) => {
                    (version, secret, open, passive)
                }
                Ok(_) => return self.refuse_and_close(Refusal::Malformed).await,
                Err(refusal) => return self.refuse_and_close(refusal).await,
            };
        let member = Member { code, secret, version, is_passive, outbox: Arc::default() };
        let enter = Command::Enter { member: member.clone(), address, open };
        if self.hub.commands.send(enter).await.is_err() {
            return;
        }
        let last_refusal = self.relay(&member).await;
        // This fails only when the server is stopping.
        let _ = self.hub.commands.send(Command::Leave { member }).await;
        if let Ok(refusal) = last_refusal {
            self.refuse_and_close(refusal).await;
        }
    }

    /// Passes messages between the client and the hub. Returns when the connection has ended, or
    /// with the refusal that should end it.
    async fn relay(&mut self, member: &Member) -> Result<Refusal, Closed> {
        // The first ping is sent early, so that the lag is known before the first move.
        let first_ping = tokio::time::Instant::now() + self.limits.heartbeat / 5;
        let mut heartbeat = interval_at(first_ping, self.limits.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut received_at = Instant::now();
        let mut pinged_at: Option<Instant> = None;
        let mut lag = Duration::ZERO;
        let commands = self.hub.commands.clone();
        let send_to_hub = async |message, lag| {
            let command = Command::Message { member: member.clone(), message, lag };
            commands.send(command).await.map_err(|_| Closed)
        };
        loop {
            tokio::select! {
                unsent = member.outbox.take() => {
                    if let Some(state) = unsent.state {
                        self.send(state).await?;
                    }
                    if let Some(refusal) = unsent.refusal {
                        if unsent.should_close {
                            return Ok(refusal);
                        }
                        self.refuse(refusal).await?;
                    }
                }
                received = self.receive() => {
                    received_at = Instant::now();
                    let received = self.limit_rate(received?, received_at)?;
                    match received.and_then(|text| parse(&text)) {
                        Ok(ToServer::Pong) => {
                            if let Some(pinged_at) = pinged_at.take() {
                                lag = pinged_at.elapsed();
                            }
                            // A state that was delayed by the same stall showed the wrong clock
                            // times. Passing the pong to the hub makes it send a fresh state.
                            if lag > STALL_THRESHOLD {
                                send_to_hub(ToServer::Pong, lag).await?;
                            }
                        }
                        Ok(message) => send_to_hub(message, lag).await?,
                        // The rest of the message is still in the socket, so no more can be read.
                        Err(Refusal::TooLarge) => return Ok(Refusal::TooLarge),
                        Err(refusal) => self.refuse(refusal).await?,
                    }
                }
                _ = heartbeat.tick() => {
                    if received_at.elapsed() > self.idle_timeout {
                        return Err(Closed);
                    }
                    pinged_at.get_or_insert_with(Instant::now);
                    self.send(ToClient::Ping.to_text().into()).await?;
                }
            }
        }
    }

    fn limit_rate(&mut self, received: Received, now: Instant) -> Result<Received, Closed> {
        if self.messages.try_take(self.limits.messages, now) {
            Ok(received)
        } else if self.excess_messages.try_take(self.limits.messages, now) {
            Ok(Err(Refusal::TooFrequent))
        } else {
            Err(Closed)
        }
    }

    async fn receive(&mut self) -> Result<Received, Closed> {
        loop {
            match self.socket.recv().await.ok_or(Closed)? {
                Ok(Message::Text(text)) => return Ok(Ok(text)),
                Ok(Message::Binary(_)) => return Ok(Err(Refusal::Malformed)),
                // A proxy may send WebSocket pings. The library answers them, so they only need to
                // be counted towards the rate limit.
                Ok(Message::Ping(_) | Message::Pong(_)) => {
                    if !self.messages.try_take(self.limits.messages, Instant::now()) {
                        return Err(Closed);
                    }
                }
                Err(error) if is_too_large(&error) => return Ok(Err(Refusal::TooLarge)),
                Ok(Message::Close(_)) | Err(_) => return Err(Closed),
            }
        }
    }

    async fn send(&mut self, text: Utf8Bytes) -> Result<(), Closed> {
        match timeout(self.idle_timeout, self.socket.send(Message::Text(text))).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Closed),
        }
    }

    async fn refuse(&mut self, refusal: Refusal) -> Result<(), Closed> {
        *lock(&self.hub.refusals).entry(refusal.into()).or_default() += 1;
        self.send(ToClient::from(refusal).to_text().into()).await
    }

    pub async fn refuse_and_close(mut self, refusal: Refusal) {
        if self.refuse(refusal).await.is_ok() {
            let _ = timeout(CLOSE_DELAY, self.socket.send(Message::Close(None))).await;
            tokio::time::sleep(CLOSE_DELAY).await;
        }
    }
}

fn parse_first_message(text: &str) -> Result<ToServer, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    // The version is read first, because another version's hello may have any other shape.
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version < *ACCEPTED_VERSIONS.start() => Err(Refusal::TooOld),
        Ok(Versioned { version }) if version > *ACCEPTED_VERSIONS.end() => Err(Refusal::TooNew),
        _ => parse(text),
    }
}

fn parse(text: &str) -> Result<ToServer, Refusal> {
    serde_json::from_str(text).map_err(|_| Refusal::Malformed)
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
