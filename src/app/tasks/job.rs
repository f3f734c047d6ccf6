//! Runs requests to the engine as tasks on `AsyncComputeTaskPool`. The app can go idle while they
//! run, because each reply wakes it.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, BoxedFuture, Task},
};

use crate::{
    app::frame::RedrawScheduler,
    coach::engine_request::{EngineReply, EngineRequest},
};

/// How the platform runs one request: on the task's own thread, or in a Web Worker.
#[derive(Resource)]
pub struct Think(pub fn(EngineRequest) -> BoxedFuture<'static, Option<EngineReply>>);

/// What a system needs in order to start a [`Job`] and to take its replies.
#[derive(SystemParam)]
pub struct Engine<'w> {
    think: Res<'w, Think>,
    pub redraws: ResMut<'w, RedrawScheduler>,
}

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
    pub fn start(request: Option<EngineRequest>, engine: &mut Engine) -> Self {
        let mut job = Self::default();
        if request.is_none() {
            return job;
        }
        engine.redraws.mark_wake_pending();
        let (think, inbox, waker) =
            (engine.think.0, job.inbox.clone(), engine.redraws.waker.clone());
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
    pub fn take_reply(&mut self, engine: &mut Engine) -> Option<EngineReply> {
        if !self.is_running() {
            return None;
        }
        let mut inbox = lock(&self.inbox);
        let reply = inbox.replies.pop_front();
        if inbox.is_complete && inbox.replies.is_empty() {
            self.task = None;
        } else {
            engine.redraws.mark_wake_pending();
        }
        // The panels may already have been drawn in this frame, so they need another to show the
        // reply.
        if reply.is_some() {
            engine.redraws.request_redraw();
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
        engine: &mut Engine,
    ) -> bool {
        let has_changed = self.request != request;
        if has_changed {
            *self = Self { job: Job::start(request.clone(), engine), request };
        }
        has_changed
    }

    pub fn take_reply(&mut self, engine: &mut Engine) -> Option<EngineReply> {
        self.job.take_reply(engine)
    }
}
