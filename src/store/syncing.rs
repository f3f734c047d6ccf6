//! Keeps the [`Store`] in step with storage: it starts the jobs, takes in their replies, and says how the
//! saving is going.

use std::{
    future::poll_fn,
    task::{Poll, Waker},
};

use super::{
    Store,
    archive::Archive,
    backend::{Reply, WriteOutcome},
};
use crate::play::GameId;

impl Store {
    /// Takes in the replies that have come, and starts the jobs that are waiting. It never blocks. `waker` is
    /// woken when there is another reply. Returns whether anything was read, so that games or progress may
    /// have changed.
    pub fn poll(&mut self, waker: &Waker) -> bool {
        let mut has_read = false;
        for reply in self.storage.jobs.take_replies(waker) {
            has_read |= self.handle_reply(reply);
            self.flush();
        }
        if has_read {
            self.continue_reading();
        }
        self.start_jobs();
        has_read
    }

    /// Hands the changes that have been made to the backend.
    pub fn start_jobs(&mut self) {
        // A write may have to wait for another window's lock, and the opening must not wait behind it.
        if self.reading.is_open {
            self.storage.jobs.start_writes();
        }
        self.storage.jobs.start_reads();
    }

    /// Polls the store until `is_done` holds.
    pub async fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        poll_fn(|context| {
            self.poll(context.waker());
            if is_done(self) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// Blocks until everything has been read, and every change has been written or refused.
    #[cfg(not(target_family = "wasm"))]
    pub fn wait(&mut self) {
        futures_lite::future::block_on(self.until(|store| !store.is_busy()));
    }

    /// Blocks until every change has been written, or refused once more.
    #[cfg(not(target_family = "wasm"))]
    pub fn finish_saving(&mut self) {
        self.reading.unread.clear();
        self.wait();
        self.retry();
        self.wait();
    }

    /// Returns whether the reply has brought the contents of any file, or a listing.
    fn handle_reply(&mut self, reply: Reply) -> bool {
        match reply {
            Reply::Listed { names } => self.handle_listing(names),
            Reply::Read(files) => {
                for (name, contents) in files {
                    if self.storage.note_contents(&name, contents)
                        && let Some(id) = Archive::id_of_file(&name)
                    {
                        self.archive.sync(&mut self.storage, id);
                    }
                }
            }
            Reply::Wrote(outcomes) => {
                let mut has_read = false;
                for (write, outcome) in outcomes {
                    has_read |= matches!(outcome, WriteOutcome::Outdated(_));
                    if outcome != WriteOutcome::Written
                        && let Some(id) = Archive::id_of_file(&write.name)
                    {
                        self.archive.mark_as_unsaved(id);
                    }
                    self.storage.note_write(write, outcome);
                }
                return has_read;
            }
        }
        true
    }

    /// Brings the documents up to date with the cache, and queues every write that can be made.
    pub(super) fn flush(&mut self) {
        let storage = &mut self.storage;
        self.archive.flush(storage);
        self.last_game.sync(storage);
        self.scores.sync(storage);
        self.progress.sync(storage);
        self.journey.sync(storage);
        self.settings.sync(storage);
        self.rooms.sync(storage);
    }

    /// Tries again every read and write that has failed.
    pub fn retry(&mut self) {
        if self.reading.is_listing_blocked {
            self.storage.jobs.list(Archive::folder());
        }
        self.storage.retry();
        self.flush();
    }

    /// Whether storage has refused a read or a write, which [`Self::retry`] would try again.
    pub fn needs_retry(&self) -> bool {
        self.cannot_save() || self.storage.has_blocked_reads() || self.reading.is_listing_blocked
    }

    /// Whether a reply is still to come.
    pub fn is_busy(&self) -> bool {
        self.is_reading() || self.is_writing()
    }

    pub fn is_writing(&self) -> bool {
        self.storage.jobs.is_writing()
    }

    /// Whether some change exists only in this window, because storage has refused it.
    pub fn cannot_save(&self) -> bool {
        self.storage.is_retrying_writes()
            || self.archive.unsaved().iter().any(|&id| self.cannot_save_game(id))
            || self.last_game.is_stuck(&self.storage)
            || self.scores.is_stuck(&self.storage)
            || self.progress.is_stuck(&self.storage)
            || self.journey.is_stuck(&self.storage)
            || self.settings.is_stuck(&self.storage)
            || self.rooms.is_stuck(&self.storage)
    }

    pub fn cannot_save_game(&self, id: GameId) -> bool {
        let name = Archive::file_name(id);
        let is_unsaved =
            self.archive.unsaved().contains(&id) || self.storage.is_being_written(&name);
        is_unsaved && self.storage.is_stuck(&name)
    }
}
