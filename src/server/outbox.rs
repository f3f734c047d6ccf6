//! What the hub has for one connection. A newer state replaces an older one, so a client that never
//! reads costs no more than one that does.

use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use crate::protocol::Refusal;

#[derive(Default)]
pub struct Outbox {
    mail: Mutex<Mail>,
    bell: Notify,
}

#[derive(Default)]
pub struct Mail {
    pub state: Option<Utf8Bytes>,
    pub refusal: Option<Refusal>,
    /// The connection is to be closed once this has been sent.
    pub is_last: bool,
}

impl Outbox {
    fn lock(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send_state(&self, state: Utf8Bytes) {
        self.lock().state = Some(state);
        self.bell.notify_one();
    }

    pub fn refuse(&self, refusal: Refusal) {
        let mut mail = self.lock();
        if !mail.is_last {
            mail.refusal = Some(refusal);
        }
        self.bell.notify_one();
    }

    pub fn turn_away(&self, refusal: Refusal) {
        *self.lock() = Mail { state: None, refusal: Some(refusal), is_last: true };
        self.bell.notify_one();
    }

    pub async fn collect(&self) -> Mail {
        self.bell.notified().await;
        std::mem::take(&mut self.lock())
    }
}
