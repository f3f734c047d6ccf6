//! Thinking on `AsyncComputeTaskPool`, in slices.
//!
//! Natively a slice's end is where a dropped job stops. In a browser tasks share the page's
//! thread, so all jobs together get one slice a frame.

use std::{
    future::poll_fn,
    pin::pin,
    sync::{Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::frame::Clock;

const SLICE: Duration = Duration::from_millis(4);
const SHARES_THREAD: bool = cfg!(target_family = "wasm");

/// Work in the background. Dropping it stops the work.
pub struct Job<T>(Option<Task<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(thinking: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Some(AsyncComputeTaskPool::get().spawn(sliced(thinking))))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The answer, once. A finished task wakes nothing, so frames go on until it is taken.
    pub fn finished(&mut self, clock: &mut Clock) -> Option<T> {
        let task = self.0.as_mut()?;
        clock.keep_awake();
        check_ready(task).inspect(|_| self.0 = None)
    }
}

struct Allowance {
    left: Duration,
    waiting: Vec<Waker>,
}

fn allowance() -> MutexGuard<'static, Allowance> {
    static ALLOWANCE: Mutex<Allowance> = Mutex::new(Allowance { left: SLICE, waiting: Vec::new() });
    ALLOWANCE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin_frame() {
    let used = std::mem::replace(&mut *allowance(), Allowance { left: SLICE, waiting: Vec::new() });
    // In reverse, so that two jobs take turns at going first.
    used.waiting.into_iter().rev().for_each(Waker::wake);
}

async fn sliced<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = pin!(thinking);
    poll_fn(|context| {
        let (started, slice) =
            (Instant::now(), if SHARES_THREAD { allowance().left } else { SLICE });
        let mut progress = Poll::Pending;
        while progress.is_pending() && started.elapsed() < slice {
            progress = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        }
        if SHARES_THREAD {
            let mut allowance = allowance();
            allowance.left = slice.saturating_sub(started.elapsed());
            allowance.waiting.extend(progress.is_pending().then(|| context.waker().clone()));
        } else if progress.is_pending() {
            context.waker().wake_by_ref();
        }
        progress
    })
    .await
}
