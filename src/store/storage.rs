//! This window's cache of the files in storage. Reading from it never waits, and a write through it is
//! confirmed later. The cache may be out of date, which is safe because every write is a compare-and-swap.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    backend::{Backend, Contents, Write, WriteOutcome},
    format::{Document, Unreadable, VERSION, decode, document_path, encode},
    job_queue::JobQueue,
};

/// A document whose file is damaged moves to `NAME-2.json`, then `NAME-3.json`, up to this number.
const LAST_FILE_NUMBER: usize = 50;

/// Why a document cannot be read at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    /// Its file has been asked for, and the reply has yet to come.
    NotYetRead,
    /// See [`Contents::Blocked`].
    Blocked,
}

/// The name of a file that had to be left alone, which the player should be told about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnusableFile {
    Damaged(String),
    Newer(String),
}

/// Where a document lives, and what it holds if it has been saved.
pub struct Located<T> {
    pub name: String,
    pub content: Option<T>,
    /// The last unusable file that was passed on the way to it.
    pub skipped: Option<UnusableFile>,
}

#[derive(Default)]
struct CachedFile {
    /// What the backend last said that the file holds.
    contents: Contents,
    /// The number and the text of the latest write, until it is replied to.
    unconfirmed: Option<(u64, String)>,
    /// The number of the last write that succeeded.
    last_written: u64,
}

pub struct Storage {
    pub jobs: JobQueue,
    files: BTreeMap<String, CachedFile>,
    /// The files of the documents, which every refresh reads again.
    document_files: BTreeSet<String>,
    blocked_files: BTreeSet<String>,
    /// The files whose last write failed, each with whether it may be tried again yet.
    failed_writes: BTreeMap<String, bool>,
    next_write_number: u64,
    /// The files that the player has yet to be told about.
    pub unusable_files: Vec<UnusableFile>,
}

impl Storage {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            jobs: JobQueue::new(backend),
            files: BTreeMap::new(),
            document_files: BTreeSet::new(),
            blocked_files: BTreeSet::new(),
            failed_writes: BTreeMap::new(),
            next_write_number: 1,
            unusable_files: Vec::new(),
        }
    }

    pub fn read_unless_cached(&mut self, name: &str) {
        if !self.files.contains_key(name) {
            self.jobs.read(name.into());
        }
    }

    /// Whether any of the files that have been read exists.
    pub fn has_any_file(&self) -> bool {
        self.files.values().any(|file| file.contents != Contents::Missing)
    }

    /// A file that is not in the cache counts as missing.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Unreadable> {
        match self.files.get(name).map(|file| &file.contents) {
            None | Some(Contents::Missing) => Ok(None),
            Some(Contents::Text(text)) => decode(text, VERSION).map(Some),
            Some(Contents::Blocked) => Err(Unreadable::Blocked),
        }
    }

    /// Queues a write, unless the file is about to hold this already. It returns false, and does nothing,
    /// if the file's last write failed and [`Self::retry`] has not been called since.
    pub fn write(&mut self, name: &str, content: &impl Serialize) -> bool {
        if self.failed_writes.get(name) == Some(&false) {
            return false;
        }
        let (text, number) = (encode(content), self.next_write_number);
        let file = self.files.entry(name.into()).or_default();
        let expected = match &file.unconfirmed {
            Some((_, earlier)) if *earlier == text => return true,
            Some((_, earlier)) => Contents::Text(earlier.clone()),
            None => file.contents.clone(),
        };
        file.unconfirmed = Some((number, text.clone()));
        self.next_write_number += 1;
        self.jobs.write(Write { name: name.into(), expected, text, number });
        true
    }

    pub fn next_write_number(&self) -> u64 {
        self.next_write_number
    }

    /// The number of the last write to this file that succeeded, or 0.
    pub fn last_written(&self, name: &str) -> u64 {
        self.files.get(name).map_or(0, |file| file.last_written)
    }

    pub fn is_being_written(&self, name: &str) -> bool {
        self.files.get(name).is_some_and(|file| file.unconfirmed.is_some())
    }

    /// Whether the last write to this file failed, or storage refuses to read it.
    pub fn is_stuck(&self, name: &str) -> bool {
        self.failed_writes.contains_key(name) || self.blocked_files.contains(name)
    }

    /// Whether a write is under way to a file whose last write failed.
    pub fn is_retrying_writes(&self) -> bool {
        self.failed_writes.keys().any(|name| self.is_being_written(name))
    }

    pub fn has_blocked_reads(&self) -> bool {
        !self.blocked_files.is_empty()
    }

    /// Reads the blocked files again, and allows the writes that failed to be made again.
    pub fn retry(&mut self) {
        self.blocked_files.iter().for_each(|name| self.jobs.read(name.clone()));
        self.failed_writes.values_mut().for_each(|may_retry| *may_retry = true);
    }

    pub fn read_documents_again(&mut self) {
        self.document_files.iter().for_each(|name| self.jobs.read(name.clone()));
    }

    /// Takes in what the backend has found in a file. Returns whether that differs from the cache.
    pub fn note_contents(&mut self, name: &str, contents: Contents) -> bool {
        if contents == Contents::Blocked {
            self.blocked_files.insert(name.into());
        } else {
            self.blocked_files.remove(name);
        }
        let file = self.files.entry(name.into()).or_default();
        let has_changed = file.contents != contents;
        file.contents = contents;
        has_changed
    }

    pub fn note_write(&mut self, Write { name, text, number, .. }: Write, outcome: WriteOutcome) {
        let file = self.files.entry(name.clone()).or_default();
        file.unconfirmed.take_if(|(latest, _)| *latest == number);
        match outcome {
            WriteOutcome::Written => {
                file.last_written = number;
                self.failed_writes.remove(&name);
                self.note_contents(&name, Contents::Text(text));
            }
            WriteOutcome::Outdated(contents) => drop(self.note_contents(&name, contents)),
            WriteOutcome::Failed => drop(self.failed_writes.insert(name, false)),
        }
    }

    /// Finds the file of a document, and asks for it if it has never been read. A file that is damaged or
    /// from a newer version is never overwritten, so the document moves on to the next file number.
    pub fn locate<T: Document>(&mut self) -> Result<Located<T>, Unavailable> {
        let mut skipped = None;
        for number in 1..=LAST_FILE_NUMBER {
            let name = document_path(T::NAME, number);
            if self.document_files.insert(name.clone()) {
                self.jobs.read(name.clone());
            }
            if !self.files.contains_key(&name) {
                return Err(Unavailable::NotYetRead);
            }
            match self.read(&name) {
                Ok(content) => return Ok(Located { name, content, skipped }),
                Err(Unreadable::Damaged) => skipped = Some(UnusableFile::Damaged(name)),
                Err(Unreadable::Newer) => skipped = Some(UnusableFile::Newer(name)),
                Err(Unreadable::Blocked) => break,
            }
        }
        Err(Unavailable::Blocked)
    }
}
