//! Errands on `AsyncComputeTaskPool`. The screen rests while they run, and each finding wakes it.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::thinking::think;
use crate::{
    app::frame::Clock,
    coach::errand::{Errand, Finding},
};

/// Work in the background. Dropping it stops the work.
#[derive(Default)]
pub struct Job {
    task: Option<Task<()>>,
    inbox: Arc<Mutex<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    findings: VecDeque<Finding>,
    is_complete: bool,
}

fn open(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    /// Runs an errand and then its sequels, with no wait for a frame in between.
    pub fn start(errand: Option<Errand>, clock: &mut Clock) -> Self {
        let mut job = Self::default();
        if errand.is_none() {
            return job;
        }
        clock.expect_alarm();
        let (inbox, alarm) = (job.inbox.clone(), clock.alarm.clone());
        job.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut next = errand;
            while let Some(errand) = next {
                let finding = think(errand.clone(), &alarm).await;
                next = finding.as_ref().and_then(|finding| errand.sequel(finding));
                // The alarm comes last, or the frame that it brings could find nothing.
                open(&inbox).findings.extend(finding);
                open(&inbox).is_complete = next.is_none();
                alarm.ring();
            }
        }));
        job
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// The next finding that has come in, once.
    pub fn take_finding(&mut self, clock: &mut Clock) -> Option<Finding> {
        self.task.as_ref()?;
        let mut inbox = open(&self.inbox);
        let finding = inbox.findings.pop_front();
        if inbox.is_complete && inbox.findings.is_empty() {
            self.task = None;
        } else {
            clock.expect_alarm();
        }
        // The panels have been drawn already, and need a frame to show it.
        finding.inspect(|_| clock.keep_awake())
    }
}
