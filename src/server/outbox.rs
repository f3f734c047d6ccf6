//! The messages that the hub has queued for one connection. A newer state replaces an older one, so
//! a client that never reads uses no more memory than one that does.

use std::sync::Mutex;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use super::lock;
use crate::protocol::Refusal;

#[derive(Default)]
pub struct Outbox {
    unsent: Mutex<Unsent>,
    changed: Notify,
}

#[derive(Default)]
pub struct Unsent {
    pub state: Option<Utf8Bytes>,
    pub refusal: Option<Refusal>,
    /// Whether to close the connection after sending the refusal.
    pub should_close: bool,
}

impl Outbox {
    pub fn send_state(&self, state: Utf8Bytes) {
        lock(&self.unsent).state = Some(state);
        self.changed.notify_one();
    }

    pub fn refuse(&self, refusal: Refusal) {
        let mut unsent = lock(&self.unsent);
        if !unsent.should_close {
            unsent.refusal = Some(refusal);
        }
        self.changed.notify_one();
    }

    pub fn refuse_and_close(&self, refusal: Refusal) {
        *lock(&self.unsent) = Unsent { state: None, refusal: Some(refusal), should_close: true };
        self.changed.notify_one();
    }

    /// Waits until something has been queued, and takes all of it.
    pub async fn take(&self) -> Unsent {
        self.changed.notified().await;
        std::mem::take(&mut lock(&self.unsent))
    }
}
