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
    /// It is held only to be dropped.
    _task: Option<Task<()>>,
    findings: Findings,
    errands_left: usize,
}

#[derive(Clone, Default)]
struct Findings(Arc<Mutex<VecDeque<Option<Finding>>>>);

impl Findings {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Option<Finding>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job {
    /// Runs the errands one after another, with no wait for a frame in between.
    pub fn start(errands: impl IntoIterator<Item = Errand>, clock: &mut Clock) -> Self {
        let errands: Vec<Errand> = errands.into_iter().collect();
        if errands.is_empty() {
            return Self::default();
        }
        clock.expect_alarm();
        let (findings, errands_left) = (Findings::default(), errands.len());
        let (outbox, alarm) = (findings.clone(), clock.alarm.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            for errand in errands {
                let finding = think(errand, &alarm).await;
                // In this order, or the frame that the alarm brings could find nothing.
                outbox.lock().push_back(finding);
                alarm.ring();
            }
        });
        Self { _task: Some(task), findings, errands_left }
    }

    pub fn is_running(&self) -> bool {
        self.errands_left > 0
    }

    /// The next finding that has come in, once.
    pub fn take_finding(&mut self, clock: &mut Clock) -> Option<Finding> {
        if !self.is_running() {
            return None;
        }
        clock.expect_alarm();
        let finding = self.findings.lock().pop_front()?;
        self.errands_left -= 1;
        // The panels have been drawn already, and need a frame to show it.
        clock.keep_awake();
        finding
    }
}
