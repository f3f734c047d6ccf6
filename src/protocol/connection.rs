//! A connection to a room that mends itself, on a thread of its own. `web/live.js` is its twin in the
//! browser.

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

/// Far above any state, and far below what a wrong server could use to fill the memory.
const LARGEST_REPLY: usize = 1 << 16;

/// How long a connection is given before it is taken for dead.
#[derive(Clone, Copy)]
pub struct Patience {
    /// More than two of the server's heartbeats.
    pub silence: Duration,
    /// The server answers everything that is sent.
    pub answer: Duration,
    /// The wait between tries doubles, up to eight times this.
    pub first_retry: Duration,
}

impl Default for Patience {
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

/// Dropping it closes the socket.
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
        Self::with_patience(address, greeting, Patience::default(), report)
    }

    pub fn with_patience(
        address: String,
        greeting: Vec<ToServer>,
        patience: Patience,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let (outgoing, to_send) = unbounded_channel();
        let greeting = Arc::new(Mutex::new(greeting));
        let mut line = Line { address, greeting: greeting.clone(), to_send, patience, report };
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(line.keep_up()),
                Err(_) => (line.report)(Event::Dropped),
            }
        });
        Self { outgoing, greeting }
    }

    /// What the next socket begins with.
    pub fn set_greeting(&self, greeting: Vec<ToServer>) {
        *self.greeting.lock().unwrap_or_else(PoisonError::into_inner) = greeting;
    }

    /// It is lost if no socket is open. What must arrive belongs in the greeting too.
    pub fn send(&self, message: ToServer) {
        // The thread has ended only after a final refusal, which has been reported.
        let _ = self.outgoing.send(message);
    }
}

struct Line<Report> {
    address: String,
    greeting: Arc<Mutex<Vec<ToServer>>>,
    to_send: UnboundedReceiver<ToServer>,
    patience: Patience,
    report: Report,
}

/// There is to be no next socket.
struct Finished;

impl<Report: Fn(Event)> Line<Report> {
    async fn keep_up(&mut self) {
        let mut failures = 0;
        while !self.to_send.is_closed() && self.talk(&mut failures).await.is_none() {
            (self.report)(Event::Dropped);
            // The wait varies, so that a server's players do not all come back in one instant.
            let wait = self.patience.first_retry * (1 << failures.min(3));
            sleep(wait.mul_f64(0.5 + f64::from(random_bits() as u8) / 512.0)).await;
            failures += 1;
        }
    }

    /// One socket, from its opening until it fails.
    async fn talk(&mut self, failures: &mut u32) -> Option<Finished> {
        let limits = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_REPLY))
            .max_frame_size(Some(LARGEST_REPLY));
        let connecting = connect_async_with_config(&self.address, Some(limits), true);
        let (mut socket, _) = timeout(self.patience.silence, connecting).await.ok()?.ok()?;
        while self.to_send.try_recv().is_ok() {}
        let mut sayings = self.greeting.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let (mut deadline, mut heard_at) = (Instant::now() + self.patience.silence, Utc::now());
        loop {
            for saying in sayings.drain(..) {
                if saying != ToServer::Pong {
                    deadline = deadline.min(Instant::now() + self.patience.answer);
                }
                timeout(self.patience.answer, socket.send(Message::text(saying.to_text())))
                    .await
                    .ok()?
                    .ok()?;
            }
            let message = tokio::select! {
                biased;
                message = socket.next() => message?.ok()?,
                saying = self.to_send.recv() => {
                    let Some(saying) = saying else { return Some(Finished) };
                    sayings.push(saying);
                    continue;
                }
                () = sleep_until(deadline) => return None,
            };
            // Timers stand still while a laptop sleeps, and what waited in the socket meanwhile is old.
            if (Utc::now() - heard_at).to_std().is_ok_and(|gap| gap > 2 * self.patience.silence) {
                return None;
            }
            (deadline, heard_at) = (Instant::now() + self.patience.silence, Utc::now());
            // A kind of message from a later version is passed over.
            match message.to_text().ok().and_then(|text| serde_json::from_str(text).ok()) {
                Some(ToClient::Ping) => sayings.push(ToServer::Pong),
                Some(message @ ToClient::Refused { is_final: true, .. }) => {
                    (self.report)(Event::Heard(message, heard_at));
                    return Some(Finished);
                }
                Some(message) => {
                    if matches!(message, ToClient::State(_)) {
                        *failures = 0;
                    }
                    (self.report)(Event::Heard(message, heard_at));
                }
                None => {}
            }
        }
    }
}
