//! Where an errand's thinking is done: on the task's own thread, or in a browser's worker.

#[cfg(target_family = "wasm")]
mod between_frames;
#[cfg(target_family = "wasm")]
pub mod worker;

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

use crate::{
    app::frame::Alarm,
    coach::errand::{Errand, Finding},
};

/// Thinking that is no longer wanted stops at the end of its slice.
const SLICE: Duration = Duration::from_millis(4);

pub fn plugin(_app: &mut App) {
    #[cfg(target_family = "wasm")]
    _app.add_plugins(between_frames::plugin);
}

#[cfg(not(target_family = "wasm"))]
pub async fn think(errand: Errand, _alarm: &Alarm) -> Option<Finding> {
    in_slices(errand.run()).await
}

#[cfg(target_family = "wasm")]
pub async fn think(errand: Errand, alarm: &Alarm) -> Option<Finding> {
    match worker::ask(&errand).await {
        Ok(finding) => finding,
        Err(worker::Unavailable) => between_frames::think(errand.run(), alarm).await,
    }
}

fn think_for<T>(
    slice: Duration,
    mut thinking: Pin<&mut (impl Future<Output = T> + ?Sized)>,
) -> Poll<T> {
    let started = Instant::now();
    let mut progress = Poll::Pending;
    while progress.is_pending() && started.elapsed() < slice {
        progress = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    }
    progress
}

#[cfg(not(target_family = "wasm"))]
async fn in_slices<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = std::pin::pin!(thinking);
    loop {
        match think_for(SLICE, thinking.as_mut()) {
            Poll::Ready(answer) => return answer,
            Poll::Pending => crate::ai::pause().await,
        }
    }
}

#[test]
fn thinking_stops_when_its_task_is_dropped() {
    use std::sync::mpsc;

    use bevy::tasks::{AsyncComputeTaskPool, TaskPool};

    /// Far more steps than one slice holds, since each sleeps for a millisecond.
    const STEPS: usize = 200;

    let (report_step, steps) = mpsc::channel();
    let (allow_going_on, may_go_on) = mpsc::channel();
    let task = AsyncComputeTaskPool::get_or_init(TaskPool::default).spawn(in_slices(async move {
        report_step.send(0).unwrap();
        may_go_on.recv().unwrap();
        for step in 1..STEPS {
            std::thread::sleep(Duration::from_millis(1));
            report_step.send(step).unwrap();
            crate::ai::pause().await;
        }
    }));
    // It is held in its first step until it has been dropped, so no race decides the count.
    assert_eq!(steps.recv(), Ok(0));
    drop(task);
    allow_going_on.send(()).unwrap();
    let steps_after_the_drop = steps.iter().count();
    assert!(steps_after_the_drop <= SLICE.as_millis() as usize, "{steps_after_the_drop} steps");
}
