//! Collects the reads and writes that the store wants, hands them to the [`Backend`] as a few jobs, and
//! keeps the replies until the store takes them.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::Waker,
};

use super::backend::{Backend, Job, Reply, Write};

pub struct JobQueue {
    backend: Box<dyn Backend>,
    inbox: Arc<Mutex<Inbox>>,
    folders_to_list: BTreeSet<String>,
    files_to_read: BTreeSet<String>,
    writes: BTreeMap<String, Write>,
    running_reads: usize,
    running_writes: usize,
}

#[derive(Default)]
struct Inbox {
    replies: Vec<Reply>,
    waker: Option<Waker>,
}

fn lock(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl JobQueue {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Box::new(backend),
            inbox: Arc::default(),
            folders_to_list: BTreeSet::new(),
            files_to_read: BTreeSet::new(),
            writes: BTreeMap::new(),
            running_reads: 0,
            running_writes: 0,
        }
    }

    pub fn list(&mut self, folder: String) {
        self.folders_to_list.insert(folder);
    }

    pub fn read(&mut self, name: String) {
        self.files_to_read.insert(name);
    }

    /// A write replaces any earlier one to the same file that has not been started.
    pub fn write(&mut self, mut write: Write) {
        if let Some(earlier) = self.writes.remove(&write.name) {
            write.expected = earlier.expected;
        }
        self.writes.insert(write.name.clone(), write);
    }

    pub fn is_reading(&self) -> bool {
        self.running_reads + self.folders_to_list.len() + self.files_to_read.len() > 0
    }

    pub fn is_writing(&self) -> bool {
        self.running_writes + self.writes.len() > 0
    }

    /// Writes do not wait for the replies to earlier jobs, because a hidden tab runs no more frames in
    /// which to start them.
    pub fn start_writes(&mut self) {
        if !self.writes.is_empty() {
            self.running_writes += 1;
            let writes = mem::take(&mut self.writes).into_values().collect();
            self.start(Job::Write(writes));
        }
    }

    /// Reads wait for the earlier reads, so that many calls for the same files become one job.
    pub fn start_reads(&mut self) {
        if self.running_reads > 0 {
            return;
        }
        let names = Vec::from_iter(mem::take(&mut self.files_to_read));
        let read = (!names.is_empty()).then_some(Job::Read(names));
        let listings = mem::take(&mut self.folders_to_list).into_iter().map(Job::List);
        for job in read.into_iter().chain(listings) {
            self.running_reads += 1;
            self.start(job);
        }
    }

    fn start(&self, job: Job) {
        let inbox = Arc::clone(&self.inbox);
        let on_reply = move |reply| {
            let mut inbox = lock(&inbox);
            inbox.replies.push(reply);
            let waker = inbox.waker.take();
            drop(inbox);
            waker.into_iter().for_each(Waker::wake);
        };
        self.backend.start(job, Box::new(on_reply));
    }

    /// Takes the replies that have arrived. `waker` is woken when the next one does.
    pub fn take_replies(&mut self, waker: &Waker) -> Vec<Reply> {
        let mut inbox = lock(&self.inbox);
        inbox.waker = Some(waker.clone());
        let replies = mem::take(&mut inbox.replies);
        let writes = replies.iter().filter(|reply| matches!(reply, Reply::Wrote(_))).count();
        self.running_writes -= writes;
        self.running_reads -= replies.len() - writes;
        replies
    }
}
