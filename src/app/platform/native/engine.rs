//! Runs the engine on the task's own thread, in slices, so that dropping the task stops it.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
    time::{Duration, Instant},
};

use crate::coach::engine_request::{EngineReply, EngineRequest};

/// How long the engine runs before it yields. A cancelled task stops at the end of its slice.
const SLICE: Duration = Duration::from_millis(4);

pub async fn think(request: EngineRequest) -> Option<EngineReply> {
    in_slices(request.run()).await
}

async fn in_slices<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = pin!(thinking);
    loop {
        let started = Instant::now();
        while started.elapsed() < SLICE {
            let progress = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            if let Poll::Ready(answer) = progress {
                return answer;
            }
        }
        crate::ai::pause().await;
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
    // The task is blocked in its first step until it has been dropped, so the count does not depend
    // on a race.
    assert_eq!(steps.recv(), Ok(0));
    drop(task);
    allow_going_on.send(()).unwrap();
    let steps_after_the_drop = steps.iter().count();
    assert!(steps_after_the_drop <= SLICE.as_millis() as usize, "{steps_after_the_drop} steps");
}
