//! Brings saves that were written in an earlier way into the store, once, while it opens. No other code
//! knows that they exist.
//!
//! A migration is noted as done only when all of it has been written. Until then it is made again at each
//! start, so every step must be safe to repeat.

mod format_1;
mod unmerged;

use std::{collections::BTreeMap, future::poll_fn, task::Poll};

use format_1::Format1;
use unmerged::Unmerged;

use super::{
    Store,
    backend::{Contents, Reply, Write},
    job_queue::JobQueue,
};

/// The text of each file, by its name.
type Files = BTreeMap<String, String>;

pub struct OldSaves {
    format_1: Option<Format1>,
    unmerged: Option<Unmerged>,
}

impl OldSaves {
    /// Call this before any other job has been started, because it takes every reply for its own.
    pub async fn find(jobs: &mut JobQueue) -> Self {
        let format_1 = Format1::find(&mut Reader { jobs, was_blocked: false }).await;
        let unmerged = Unmerged::find(&mut Reader { jobs, was_blocked: false }).await;
        Self { format_1, unmerged }
    }

    /// If storage refuses a write, the saves are still in `store`, which tries again as it does for any change.
    pub async fn move_into(self, store: &mut Store) {
        if self.format_1.is_none() && self.unmerged.is_none() {
            return;
        }
        finish_jobs(store).await;
        let mut notes_of_completion = Vec::new();
        if let Some(saves) = self.format_1 {
            notes_of_completion.extend(saves.merge_into(store).await);
        }
        if let Some(saves) = self.unmerged {
            notes_of_completion.extend(saves.merge_into(store));
        }
        store.flush();
        finish_jobs(store).await;
        if !store.needs_retry() {
            notes_of_completion.into_iter().for_each(|write| store.storage.jobs.write(write));
            finish_jobs(store).await;
        }
    }
}

async fn finish_jobs(store: &mut Store) {
    store.until(|store| !store.is_busy()).await;
}

/// A write that goes past the store's cache. It is never made again if it fails.
fn write_once(name: String, expected: Contents, text: String) -> Write {
    Write { name, expected, text, number: 0 }
}

/// Reads files one job at a time, and keeps them out of the store's cache.
struct Reader<'a> {
    jobs: &'a mut JobQueue,
    /// Whether storage has refused any read, so that some saves may have been missed.
    was_blocked: bool,
}

impl Reader<'_> {
    /// Leaves out the files that are missing or blocked.
    async fn read(&mut self, names: impl IntoIterator<Item = String>) -> Files {
        names.into_iter().for_each(|name| self.jobs.read(name));
        let mut files = Files::new();
        if let Some(Reply::Read(found)) = self.reply().await {
            for (name, contents) in found {
                self.was_blocked |= contents == Contents::Blocked;
                if let Contents::Text(text) = contents {
                    files.insert(name, text);
                }
            }
        }
        files
    }

    async fn read_folder(&mut self, folder: &str) -> Files {
        self.jobs.list(folder.into());
        let Some(Reply::Listed { names: Some(names) }) = self.reply().await else {
            self.was_blocked = true;
            return Files::new();
        };
        self.read(names).await
    }

    /// Starts the job that is waiting, if there is one, and waits for its reply.
    async fn reply(&mut self) -> Option<Reply> {
        self.jobs.start_reads();
        poll_fn(|context| {
            let reply = self.jobs.take_replies(context.waker()).pop();
            if self.jobs.is_reading() { Poll::Pending } else { Poll::Ready(reply) }
        })
        .await
    }
}
