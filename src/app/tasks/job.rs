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
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::app::frame::Clock;

const SLICE: Duration = Duration::from_millis(4);
const SHARES_THREAD: bool = cfg!(target_family = "wasm");

pub fn plugin(app: &mut App) {
    app.add_systems(First, renew_allowance);
}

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
        let answer = check_ready(task)?;
        self.0 = None;
        Some(answer)
    }
}

/// What is left of this frame's slice, and the jobs that wait for the next.
struct Allowance {
    left: Duration,
    waiting: Vec<Waker>,
}

impl Allowance {
    const FRESH: Self = Self { left: SLICE, waiting: Vec::new() };

    fn lock() -> MutexGuard<'static, Self> {
        static ALLOWANCE: Mutex<Allowance> = Mutex::new(Allowance::FRESH);
        ALLOWANCE.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn renew_allowance() {
    let used = std::mem::replace(&mut *Allowance::lock(), Allowance::FRESH);
    // In reverse, so that two jobs take turns at going first.
    used.waiting.into_iter().rev().for_each(Waker::wake);
}

async fn sliced<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = pin!(thinking);
    poll_fn(|context| {
        let started = Instant::now();
        let slice = if SHARES_THREAD { Allowance::lock().left } else { SLICE };
        let mut progress = Poll::Pending;
        while progress.is_pending() && started.elapsed() < slice {
            progress = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        }
        if SHARES_THREAD {
            let mut allowance = Allowance::lock();
            allowance.left = slice.saturating_sub(started.elapsed());
            if progress.is_pending() {
                allowance.waiting.push(context.waker().clone());
            }
        } else if progress.is_pending() {
            context.waker().wake_by_ref();
        }
        progress
    })
    .await
}

#[test]
fn a_dropped_job_stops() {
    use std::sync::mpsc;

    /// Far more steps than one slice holds, since each sleeps for a millisecond.
    const STEPS: usize = 200;

    AsyncComputeTaskPool::get_or_init(bevy::tasks::TaskPool::default);
    let (report_step, steps) = mpsc::channel();
    let (allow_going_on, may_go_on) = mpsc::channel();
    let job = Job::start(async move {
        report_step.send(0).unwrap();
        may_go_on.recv().unwrap();
        for step in 1..STEPS {
            std::thread::sleep(Duration::from_millis(1));
            report_step.send(step).unwrap();
            crate::ai::pause().await;
        }
    });
    // The job is held in its first step until it has been dropped, so no race decides the count.
    assert_eq!(steps.recv(), Ok(0));
    drop(job);
    allow_going_on.send(()).unwrap();
    let steps_after_the_drop = steps.iter().count();
    assert!(steps_after_the_drop <= SLICE.as_millis() as usize, "{steps_after_the_drop} steps");
}
