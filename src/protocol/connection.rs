//! A WebSocket connection to a room, which runs on its own thread and reconnects after a failure.
//! `web/live.js` does the same job in the browser.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use chrono::Utc;
use futures_util::{SinkExt, StreamExt};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use super::{Event, ToClient, ToServer};

/// This is far larger than any state, but too small for a faulty server to exhaust the memory.
const MAX_REPLY_BYTES: usize = 64 * 1024;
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

pub fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    u128::from_le_bytes(bytes)
}

/// A handle to the connection's thread. Dropping the handle closes the socket.
pub struct Connection {
    outgoing: UnboundedSender<ToServer>,
    greeting: Arc<Mutex<Vec<ToServer>>>,
}

impl Connection {
    pub fn open(
        address: String,
        greeting: Vec<ToServer>,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        Self::with_timeouts(address, greeting, Timeouts::default(), report)
    }

    pub fn with_timeouts(
        address: String,
        greeting: Vec<ToServer>,
        timeouts: Timeouts,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let (outgoing, to_send) = unbounded_channel();
        let greeting = Arc::new(Mutex::new(greeting));
        let mut task = ConnectionTask {
            address,
            greeting: greeting.clone(),
            to_send,
            timeouts,
            report,
            failures: 0,
        };
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(task.run()),
                Err(_) => (task.report)(Event::Dropped),
            }
        });
        Self { outgoing, greeting }
    }

    /// Sets the messages that are sent first on each new socket.
    pub fn set_greeting(&self, greeting: Vec<ToServer>) {
        *self.greeting.lock().unwrap_or_else(PoisonError::into_inner) = greeting;
    }

    /// The message is lost if no socket is open. Put any message that must arrive in the greeting too.
    pub fn send(&self, message: ToServer) {
        // This fails only if the thread has ended, and the thread has already reported why.
        let _ = self.outgoing.send(message);
    }
}

/// The part of a [`Connection`] that runs on its thread.
struct ConnectionTask<Report> {
    address: String,
    greeting: Arc<Mutex<Vec<ToServer>>>,
    to_send: UnboundedReceiver<ToServer>,
    timeouts: Timeouts,
    report: Report,
    /// How many sockets have failed since a state last arrived.
    failures: u32,
}

/// The socket could not be opened, broke or timed out, so another should be tried.
struct SocketFailed;

impl<Report: Fn(Event)> ConnectionTask<Report> {
    async fn run(&mut self) {
        while !self.to_send.is_closed() {
            if self.run_socket().await.is_ok() {
                return;
            }
            (self.report)(Event::Dropped);
            sleep(self.retry_delay()).await;
            self.failures += 1;
        }
    }

    /// Exponential backoff. The jitter keeps a server's players from all reconnecting at once.
    fn retry_delay(&self) -> Duration {
        let longest = self.timeouts.first_retry * 2_u32.pow(self.failures.min(MAX_RETRY_DOUBLINGS));
        let random_fraction = f64::from(random_bits() as u8) / 256.0;
        longest.mul_f64(0.5 + random_fraction / 2.0)
    }

    /// Opens one socket and uses it until it fails. Returns `Ok` if no further socket is wanted,
    /// because the server sent a final refusal or the [`Connection`] was dropped.
    async fn run_socket(&mut self) -> Result<(), SocketFailed> {
        let Timeouts { silence, answer, .. } = self.timeouts;
        let config = WebSocketConfig::default()
            .max_message_size(Some(MAX_REPLY_BYTES))
            .max_frame_size(Some(MAX_REPLY_BYTES));
        let disable_nagle = true;
        let connecting = connect_async_with_config(&self.address, Some(config), disable_nagle);
        let Ok(Ok((mut socket, _))) = timeout(silence, connecting).await else {
            return Err(SocketFailed);
        };
        // Discard the messages that were queued while no socket was open.
        while self.to_send.try_recv().is_ok() {}
        let mut unsent = self.greeting.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut deadline = Instant::now() + silence;
        let mut received_at = Utc::now();
        loop {
            for message in unsent.drain(..) {
                if message != ToServer::Pong {
                    deadline = deadline.min(Instant::now() + answer);
                }
                let sending = socket.send(Message::text(message.to_text()));
                let Ok(Ok(())) = timeout(answer, sending).await else { return Err(SocketFailed) };
            }
            let frame = tokio::select! {
                biased;
                frame = socket.next() => frame,
                message = self.to_send.recv() => {
                    let Some(message) = message else { return Ok(()) };
                    unsent.push(message);
                    continue;
                }
                () = sleep_until(deadline) => return Err(SocketFailed),
            };
            let Some(Ok(frame)) = frame else { return Err(SocketFailed) };
            // Timers stop while a laptop sleeps, so only the wall clock shows the gap. Anything that
            // waited in the socket during the sleep is out of date.
            if (Utc::now() - received_at).to_std().is_ok_and(|gap| gap > 2 * silence) {
                return Err(SocketFailed);
            }
            deadline = Instant::now() + silence;
            received_at = Utc::now();
            // A message that does not parse may be from a later version, and is ignored.
            let Ok(text) = frame.to_text() else { continue };
            let Ok(message) = serde_json::from_str(text) else { continue };
            match message {
                ToClient::Ping => unsent.push(ToServer::Pong),
                ToClient::State(_) => {
                    self.failures = 0;
                    (self.report)(Event::Received(message, received_at));
                }
                ToClient::Refused { is_final, .. } => {
                    (self.report)(Event::Received(message, received_at));
                    if is_final {
                        return Ok(());
                    }
                }
            }
        }
    }
}
