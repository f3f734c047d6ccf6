//! One WebSocket: its hello, its heartbeat, and the checks on what it sends.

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
    limits::{Meter, Origin},
    outbox::Outbox,
};
use crate::protocol::{Refusal, RoomCode, ToClient, ToServer, VERSION};

/// A ping that takes longer than this has been held up on the way.
const STALL: Duration = Duration::from_secs(1);

/// The connection is over.
struct Closed;

pub struct Socket {
    socket: WebSocket,
    /// How long it may stay silent, or leave a message unread.
    patience: Duration,
    limits: Limits,
    messages: Meter,
    /// Messages refused for their pace are themselves limited, and then the connection is closed.
    excess: Meter,
}

impl Socket {
    pub fn new(socket: WebSocket, limits: Limits) -> Self {
        Self {
            socket,
            patience: 3 * limits.heartbeat,
            limits,
            messages: Meter::default(),
            excess: Meter::default(),
        }
    }

    pub async fn attend(mut self, code: RoomCode, origin: Origin, hub: Handle) {
        let (secret, open) = match timeout(self.patience, self.hello()).await {
            Ok(Ok(Ok(ToServer::Hello { secret, open, .. }))) => (secret, open),
            Ok(Ok(other)) => {
                return self.turn_away(other.err().unwrap_or(Refusal::Malformed)).await;
            }
            Ok(Err(Closed)) | Err(_) => return,
        };
        let member = Member { code, secret, outbox: Arc::new(Outbox::default()) };
        if hub.commands.send(Command::Enter { member: member.clone(), origin, open }).await.is_err()
        {
            return;
        }
        let parting_words = self.converse(&member, &hub).await;
        // It fails only when the server is stopping.
        let _ = hub.commands.send(Command::Leave { member }).await;
        if let Ok(refusal) = parting_words {
            self.turn_away(refusal).await;
        }
    }

    /// The version is read first, since another version's hello may have any other shape.
    async fn hello(&mut self) -> Result<Result<ToServer, Refusal>, Closed> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        Ok(self.receive().await?.and_then(|text| match serde_json::from_str(&text) {
            Ok(Versioned { version }) if version < VERSION => Err(Refusal::TooOld),
            Ok(Versioned { version }) if version > VERSION => Err(Refusal::TooNew),
            _ => parse(&text),
        }))
    }

    /// Goes on until the connection ends, or until there is a refusal to end it with.
    async fn converse(&mut self, member: &Member, hub: &Handle) -> Result<Refusal, Closed> {
        // The first ping comes early, so that the lag is known by the first move.
        let first_ping = tokio::time::Instant::now() + self.limits.heartbeat / 5;
        let mut heartbeat = interval_at(first_ping, self.limits.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut heard_at, mut pinged_at, mut lag) = (Instant::now(), None, Duration::ZERO);
        let pass_on = async |message, lag| {
            hub.commands
                .send(Command::Say { member: member.clone(), message, lag })
                .await
                .map_err(|_| Closed)
        };
        loop {
            tokio::select! {
                mail = member.outbox.collect() => {
                    if let Some(state) = mail.state {
                        self.send(state).await?;
                    }
                    match mail.refusal {
                        Some(refusal) if mail.is_last => return Ok(refusal),
                        Some(refusal) => self.refuse(refusal).await?,
                        None => {}
                    }
                }
                received = self.receive() => {
                    heard_at = Instant::now();
                    match self.paced(received?, heard_at)?.and_then(|text| parse(&text)) {
                        Ok(ToServer::Pong) => {
                            lag = pinged_at.take().map_or(lag, |at: Instant| at.elapsed());
                            // Any state that sat out the same stall had clocks that are wrong by now.
                            if lag > STALL {
                                pass_on(ToServer::Pong, lag).await?;
                            }
                        }
                        Ok(message) => pass_on(message, lag).await?,
                        // The rest of it is still in the socket, so nothing more can be read.
                        Err(Refusal::TooLarge) => return Ok(Refusal::TooLarge),
                        Err(refusal) => self.refuse(refusal).await?,
                    }
                }
                _ = heartbeat.tick() => {
                    if heard_at.elapsed() > self.patience {
                        return Err(Closed);
                    }
                    pinged_at.get_or_insert_with(Instant::now);
                    self.send(ToClient::Ping.to_text().into()).await?;
                }
            }
        }
    }

    fn paced(
        &mut self,
        received: Result<Utf8Bytes, Refusal>,
        now: Instant,
    ) -> Result<Result<Utf8Bytes, Refusal>, Closed> {
        if self.messages.take(self.limits.messages, now) {
            Ok(received)
        } else if self.excess.take(self.limits.messages, now) {
            Ok(Err(Refusal::TooFrequent))
        } else {
            Err(Closed)
        }
    }

    async fn receive(&mut self) -> Result<Result<Utf8Bytes, Refusal>, Closed> {
        loop {
            return match self.socket.recv().await.ok_or(Closed)? {
                Ok(Message::Text(text)) => Ok(Ok(text)),
                Ok(Message::Binary(_)) => Ok(Err(Refusal::Malformed)),
                // The library answers a proxy's own pings.
                Ok(Message::Ping(_) | Message::Pong(_))
                    if self.messages.take(self.limits.messages, Instant::now()) =>
                {
                    continue;
                }
                Err(error) if is_too_large(&error) => Ok(Err(Refusal::TooLarge)),
                Ok(_) | Err(_) => Err(Closed),
            };
        }
    }

    async fn send(&mut self, text: Utf8Bytes) -> Result<(), Closed> {
        let sent = timeout(self.patience, self.socket.send(Message::Text(text))).await;
        sent.ok().and_then(Result::ok).ok_or(Closed)
    }

    async fn refuse(&mut self, refusal: Refusal) -> Result<(), Closed> {
        self.send(refusal.to_message().to_text().into()).await
    }

    pub async fn turn_away(mut self, refusal: Refusal) {
        /// Closing a socket with input unread resets it, which could overtake the refusal.
        const LINGER: Duration = Duration::from_secs(1);

        if self.refuse(refusal).await.is_ok() {
            let _ = timeout(LINGER, self.socket.send(Message::Close(None))).await;
            tokio::time::sleep(LINGER).await;
        }
    }
}

fn parse(text: &str) -> Result<ToServer, Refusal> {
    serde_json::from_str(text).map_err(|_| Refusal::Malformed)
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
