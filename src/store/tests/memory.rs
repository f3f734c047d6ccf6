//! Storage in memory that several stores can share. It can fill up, refuse reads, and be slow.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use crate::store::{
    Store,
    backend::{Backend, Contents, Job, OnReply, Reply, Write, WriteOutcome},
};

#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    texts: BTreeMap<String, String>,
    /// How many more writes will land.
    room: Option<usize>,
    /// Every text that has been written.
    written: Vec<String>,
    /// Reading or listing a name that contains this text fails.
    blocked: Option<&'static str>,
    /// While storage is paused, the jobs that are waiting.
    paused_jobs: Option<Vec<(Job, OnReply)>>,
}

impl MemoryStorage {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn set_full(&self, is_full: bool) {
        self.fail_after(is_full.then_some(0));
    }

    pub fn fail_after(&self, writes: Option<usize>) {
        self.state().room = writes;
    }

    pub fn block_reads_of(&self, part_of_name: Option<&'static str>) {
        self.state().blocked = part_of_name;
    }

    /// No job is done until [`Self::resume`].
    pub fn pause(&self) {
        self.state().paused_jobs = Some(Vec::new());
    }

    pub fn resume(&self) {
        let jobs = self.state().paused_jobs.take();
        jobs.into_iter().flatten().for_each(|(job, on_reply)| self.start(job, on_reply));
    }

    pub fn write(&self, name: &str, text: &str) {
        self.state().texts.insert(name.into(), text.into());
    }

    pub fn remove(&self, name: &str) {
        self.state().texts.remove(name);
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.state().texts.clone()
    }

    pub fn take_written(&self) -> Vec<String> {
        std::mem::take(&mut self.state().written)
    }

    /// What a new window would find, with nothing here changed by its looking.
    pub fn as_seen_by_new_window(&self) -> Store {
        Store::open_and_wait(self.copy())
    }

    /// What would be on the disk if every window were killed now.
    pub fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(State { texts: self.texts(), ..State::default() })))
    }
}

impl Backend for MemoryStorage {
    fn start(&self, job: Job, on_reply: OnReply) {
        let mut state = self.state();
        match &mut state.paused_jobs {
            Some(jobs) => jobs.push((job, on_reply)),
            None => on_reply(state.run(job)),
        }
    }
}

impl State {
    fn run(&mut self, job: Job) -> Reply {
        match job {
            Job::List(folder) => {
                let names =
                    self.texts.keys().filter(|name| name.starts_with(&format!("{folder}/")));
                let names = (!self.is_blocked(&folder)).then(|| names.cloned().collect());
                Reply::Listed { names }
            }
            Job::Read(names) => {
                Reply::Read(names.iter().map(|name| (name.clone(), self.read(name))).collect())
            }
            Job::Write(writes) => {
                let outcomes: Vec<_> = writes.iter().map(|write| self.write(write)).collect();
                Reply::Wrote(writes.into_iter().zip(outcomes).collect())
            }
        }
    }

    fn is_blocked(&self, name: &str) -> bool {
        self.blocked.is_some_and(|part| name.contains(part))
    }

    fn read(&self, name: &str) -> Contents {
        if self.is_blocked(name) {
            return Contents::Blocked;
        }
        self.texts.get(name).cloned().map_or(Contents::Missing, Contents::Text)
    }

    fn write(&mut self, write: &Write) -> WriteOutcome {
        let found = self.read(&write.name);
        if found != write.expected {
            return WriteOutcome::Outdated(found);
        }
        if self.room == Some(0) {
            return WriteOutcome::Failed;
        }
        self.room = self.room.map(|room| room - 1);
        self.texts.insert(write.name.clone(), write.text.clone());
        self.written.push(write.text.clone());
        WriteOutcome::Written
    }
}
