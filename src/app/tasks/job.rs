//! Requests to the engine, as tasks on `AsyncComputeTaskPool`. The screen rests while they run, and each reply wakes it.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::thinking::think;
use crate::{
    app::frame::Clock,
    coach::engine_request::{EngineReply, EngineRequest},
};

/// Work in the background. Dropping it stops the work.
#[derive(Default)]
pub struct Job {
    task: Option<Task<()>>,
    inbox: Arc<Mutex<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    replies: VecDeque<EngineReply>,
    is_complete: bool,
}

fn open(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    /// Runs a request and then its follow-ups, with no wait for a frame in between.
    pub fn start(request: Option<EngineRequest>, clock: &mut Clock) -> Self {
        let mut job = Self::default();
        if request.is_none() {
            return job;
        }
        clock.expect_alarm();
        let (inbox, alarm) = (job.inbox.clone(), clock.alarm.clone());
        job.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut next = request;
            while let Some(request) = next {
                let reply = think(request.clone()).await;
                next = reply.as_ref().and_then(|reply| request.follow_up(reply));
                // The alarm comes last, or the frame that it brings could find nothing.
                open(&inbox).replies.extend(reply);
                open(&inbox).is_complete = next.is_none();
                alarm.ring();
            }
        }));
        job
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// The next reply that has come in, once.
    pub fn take_reply(&mut self, clock: &mut Clock) -> Option<EngineReply> {
        self.task.as_ref()?;
        let mut inbox = open(&self.inbox);
        let reply = inbox.replies.pop_front();
        if inbox.is_complete && inbox.replies.is_empty() {
            self.task = None;
        } else {
            clock.expect_alarm();
        }
        // The panels have been drawn already, and need a frame to show it.
        reply.inspect(|_| clock.keep_awake())
    }
}
