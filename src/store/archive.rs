//! This window's copy of all the saved games, kept in step with storage.
//!
//! An entry is never written blindly. It is first merged with whatever storage holds under its id, so
//! nothing is lost if a window is out of date, or if a write happens late or twice.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use super::{
    entry::{Entry, Merged},
    scores::ScoredResult,
    storage::{Blocked, Format, Storage, Unreadable},
    versions::Versions,
};
use crate::play::{GameId, Session};

#[derive(Default)]
pub struct Archive {
    entries: BTreeMap<GameId, Entry>,
    /// The entries that may have changes which storage lacks.
    unsaved: BTreeSet<GameId>,
    /// The ids whose file is damaged or from a newer version. Such a file is never overwritten.
    unusable: BTreeSet<GameId>,
    /// The ids whose file storage refused to read at the last attempt. Each flush tries them again.
    blocked: BTreeSet<GameId>,
}

fn file_name(id: GameId) -> String {
    format!("{}/{id}.json", Archive::folder())
}

impl Archive {
    pub fn folder() -> String {
        Format::CURRENT.path("games")
    }

    /// The ids that storage has an entry for.
    pub fn stored_ids(storage: &Storage) -> Result<Vec<GameId>, Blocked> {
        let id = |name: &String| name.rsplit('/').next()?.strip_suffix(".json")?.parse().ok();
        Ok(storage.list(&Self::folder())?.iter().filter_map(id).collect())
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        self.entries.get(&id)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    pub fn game(&self, id: GameId) -> Option<&Session> {
        self.entry(id)?.session()
    }

    pub fn games(&self) -> impl Iterator<Item = &Session> {
        self.entries().filter_map(Entry::session)
    }

    /// Every result that counts, with the original id of its game.
    pub fn scored_results(&self) -> impl Iterator<Item = (GameId, ScoredResult)> {
        self.entries().filter_map(|entry| Some((entry.original_id(), entry.score()?)))
    }

    pub fn unsaved(&self) -> &BTreeSet<GameId> {
        &self.unsaved
    }

    pub fn is_blocked(&self, id: GameId) -> bool {
        self.blocked.contains(&id)
    }

    pub fn has_blocked_reads(&self) -> bool {
        !self.blocked.is_empty()
    }

    /// The names of the files that could not be read, for whatever reason.
    pub fn unreadable_files(&self) -> impl Iterator<Item = String> {
        self.unusable.union(&self.blocked).copied().map(file_name)
    }

    /// Merges in a copy that storage may lack, and returns the id under which its moves now are.
    pub fn merge_in(&mut self, mut incoming: Entry) -> GameId {
        while self.unusable.contains(&incoming.id()) {
            let next = incoming.id().successor();
            incoming = incoming.moved_to(next);
        }
        let id = incoming.id();
        self.unsaved.insert(id);
        let Some(known) = self.entries.remove(&id) else {
            self.entries.insert(id, incoming);
            return id;
        };
        let Merged { entry, branch } = known.merge(incoming.clone());
        let has_kept_its_id = entry == incoming;
        self.entries.insert(id, entry);
        let branch_id = branch.map(|branch| self.merge_in(Entry::Game(branch)));
        if has_kept_its_id { id } else { branch_id.unwrap_or(id) }
    }

    /// As [`Self::merge_in`], and brings the game back if it was deleted.
    pub fn merge_or_undelete(&mut self, mut session: Session) -> GameId {
        if let Some(&Entry::Deleted(tombstone)) = self.entry(session.id) {
            if tombstone.score.is_some() && ScoredResult::of(&session).is_none() {
                // This copy has no score, and must not replace the tombstone that keeps one.
                let (id, version_of) = (session.id.successor(), Some(session.original_id()));
                return self.merge_or_undelete(Session { id, version_of, ..session.into_branch() });
            }
            session.revision = session.revision.max(tombstone.revision.saturating_add(1));
        }
        self.merge_in(Entry::Game(session))
    }

    /// Adds a game that is already stored in some other place, unless there is an entry for it.
    pub fn add_without_saving(&mut self, session: Session) {
        self.entries.entry(session.id).or_insert(Entry::Game(session));
    }

    /// Tries again to read the entries that were blocked, and to write those that are unsaved.
    pub fn flush(&mut self, storage: &mut Storage) {
        let mut tried = BTreeSet::new();
        // Saving one entry can make a branch that needs saving too, so this repeats until none is new.
        loop {
            let waiting = self.unsaved.union(&self.blocked).copied();
            let untried: Vec<GameId> = waiting.filter(|id| !tried.contains(id)).collect();
            if untried.is_empty() {
                return;
            }
            for id in untried {
                tried.insert(id);
                self.sync(storage, id);
            }
        }
    }

    /// Merges one entry with storage's copy, and updates whichever of the two was out of date.
    pub fn sync(&mut self, storage: &mut Storage, id: GameId) {
        // An entry that is only read needs no lock, and there may be thousands of those.
        let _lock = if self.entries.contains_key(&id) { storage.lock() } else { None };
        self.sync_locked(storage, id);
    }

    /// Reads every version of the game with this original id. The caller holds storage's lock.
    pub fn read_versions(&mut self, storage: &mut Storage, original_id: GameId) -> Versions {
        let mut entries = Vec::new();
        let mut id = original_id;
        loop {
            self.sync_locked(storage, id);
            match self.entry(id) {
                Some(entry) => entries.push(entry.clone()),
                None if self.unusable.contains(&id) => {}
                None => return Versions { entries, free_id: id },
            }
            id = id.successor();
        }
    }

    /// Writes entries that the caller has merged with storage's copies, under the lock that it still holds.
    pub fn write_merged(&mut self, storage: &mut Storage, merged: Vec<Entry>) -> io::Result<()> {
        storage.write_many(merged.iter().map(|entry| (file_name(entry.id()), entry)))?;
        merged.iter().for_each(|entry| protect_if_valuable(storage, entry));
        self.entries.extend(merged.into_iter().map(|entry| (entry.id(), entry)));
        Ok(())
    }

    fn sync_locked(&mut self, storage: &mut Storage, id: GameId) {
        self.blocked.remove(&id);
        let stored = match read(storage, id) {
            Ok(stored) => stored,
            Err(Unreadable::Blocked) => {
                self.blocked.insert(id);
                return;
            }
            Err(Unreadable::Damaged | Unreadable::Newer) => return self.avoid_unusable_file(id),
        };
        self.unusable.remove(&id);
        let merged = match (stored.clone(), self.entries.get(&id).cloned()) {
            (Some(stored), Some(own)) => stored.merge(own),
            (Some(entry), None) => Merged { entry, branch: None },
            (None, Some(entry)) if self.unsaved.contains(&id) => Merged { entry, branch: None },
            (None, _) => return,
        };
        let is_stored = stored.as_ref() == Some(&merged.entry);
        if let Some(branch) = merged.branch {
            let branch_id = self.merge_in(Entry::Game(branch));
            self.sync_locked(storage, branch_id);
            // The stored moves must be saved under their new id before the old file is overwritten.
            if !is_stored && self.unsaved.contains(&branch_id) {
                self.unsaved.insert(id);
                return;
            }
        }
        if is_stored || storage.write(&file_name(id), &merged.entry).is_ok() {
            self.unsaved.remove(&id);
            if !is_stored {
                protect_if_valuable(storage, &merged.entry);
            }
        } else {
            self.unsaved.insert(id);
        }
        self.entries.insert(id, merged.entry);
    }

    /// Leaves the file of this id alone, and moves this window's copy of the game to another id.
    fn avoid_unusable_file(&mut self, id: GameId) {
        self.unusable.insert(id);
        self.unsaved.remove(&id);
        if let Some(entry) = self.entries.remove(&id) {
            self.merge_in(entry);
        }
    }
}

fn read(storage: &Storage, id: GameId) -> Result<Option<Entry>, Unreadable> {
    let Some(entry) = storage.read::<Entry>(Format::CURRENT, &file_name(id))? else {
        return Ok(None);
    };
    match entry.checked() {
        Some(entry) if entry.id() == id => Ok(Some(entry)),
        _ => Err(Unreadable::Damaged),
    }
}

/// Firefox asks the player for permission, so this waits until there is a game that they would miss.
fn protect_if_valuable(storage: &Storage, entry: &Entry) {
    if entry.session().is_some_and(Session::is_worth_keeping) {
        storage.backend().protect_from_eviction();
    }
}
