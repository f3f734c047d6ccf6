//! Runs requests to the engine as tasks on `AsyncComputeTaskPool`. The app can go idle while they
//! run, because each reply wakes it.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::thinking::think;
use crate::{
    app::frame::RedrawScheduler,
    coach::engine_request::{EngineReply, EngineRequest},
};

/// A request that is running in the background. Dropping the job cancels it.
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

fn lock(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    /// Runs `request` and then its follow-ups, without waiting for a frame in between. With `None`,
    /// the job does nothing.
    pub fn start(request: Option<EngineRequest>, redraws: &mut RedrawScheduler) -> Self {
        let mut job = Self::default();
        if request.is_none() {
            return job;
        }
        redraws.mark_wake_pending();
        let (inbox, waker) = (job.inbox.clone(), redraws.waker.clone());
        job.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut next = request;
            while let Some(request) = next {
                let reply = think(request.clone()).await;
                next = reply.as_ref().and_then(|reply| request.follow_up(reply));
                // The app is woken last, or the frame could run before the reply was in the inbox.
                lock(&inbox).replies.extend(reply);
                lock(&inbox).is_complete = next.is_none();
                waker.wake();
            }
        }));
        job
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// Removes and returns the oldest reply that has arrived.
    pub fn take_reply(&mut self, redraws: &mut RedrawScheduler) -> Option<EngineReply> {
        if !self.is_running() {
            return None;
        }
        let mut inbox = lock(&self.inbox);
        let reply = inbox.replies.pop_front();
        if inbox.is_complete && inbox.replies.is_empty() {
            self.task = None;
        } else {
            redraws.mark_wake_pending();
        }
        // The panels may already have been drawn in this frame, so they need another to show the
        // reply.
        if reply.is_some() {
            redraws.request_redraw();
        }
        reply
    }
}

/// The job for a request that follows the state of the game, and is replaced whenever that changes.
#[derive(Default)]
pub struct CurrentJob {
    request: Option<EngineRequest>,
    job: Job,
}

impl CurrentJob {
    /// If `request` is not the current one, cancels the job, starts another and returns true.
    pub fn restart_if_changed(
        &mut self,
        request: Option<EngineRequest>,
        redraws: &mut RedrawScheduler,
    ) -> bool {
        let has_changed = self.request != request;
        if has_changed {
            *self = Self { job: Job::start(request.clone(), redraws), request };
        }
        has_changed
    }

    pub fn take_reply(&mut self, redraws: &mut RedrawScheduler) -> Option<EngineReply> {
        self.job.take_reply(redraws)
    }
}
