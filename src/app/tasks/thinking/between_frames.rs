//! Thinking on the page's own thread, where a browser allows no worker. All errands together get one
//! slice a frame.

use std::{cell::RefCell, future::poll_fn, pin::pin, task::Waker, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::{SLICE, think_for};
use crate::app::frame::Alarm;

/// What is left of this frame's slice, and the tasks that wait for the next.
struct Allowance {
    left: Duration,
    waiting: Vec<Waker>,
}

const FRESH: Allowance = Allowance { left: SLICE, waiting: Vec::new() };

thread_local! {
    static ALLOWANCE: RefCell<Allowance> = const { RefCell::new(FRESH) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, renew_allowance);
}

fn renew_allowance() {
    // In reverse, so that two tasks take turns at going first.
    ALLOWANCE.replace(FRESH).waiting.into_iter().rev().for_each(Waker::wake);
}

pub async fn think<T>(thinking: impl Future<Output = T>, alarm: &Alarm) -> T {
    let mut thinking = pin!(thinking);
    poll_fn(|context| {
        let started = Instant::now();
        let slice = ALLOWANCE.with_borrow(|allowance| allowance.left);
        let progress = think_for(slice, thinking.as_mut());
        ALLOWANCE.with_borrow_mut(|allowance| {
            allowance.left = slice.saturating_sub(started.elapsed());
            allowance.waiting.extend(progress.is_pending().then(|| context.waker().clone()));
        });
        if progress.is_pending() {
            alarm.ring();
        }
        progress
    })
    .await
}
