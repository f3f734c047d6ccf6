//! This window's copy of all the saved games, kept in step with storage.
//!
//! An entry is never written blindly. It is first merged with whatever storage holds under its id, so
//! nothing is lost if a window is out of date, or if a write happens late or twice.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    entry::{Entry, Merged},
    format::{self, Unreadable},
    scores::ScoredResult,
    storage::Storage,
    versions::Versions,
};
use crate::play::{GameId, Session};

#[derive(Default)]
pub struct Archive {
    entries: BTreeMap<GameId, Entry>,
    /// The entries that may have changes which storage lacks, and for which no write is under way.
    unsaved: BTreeSet<GameId>,
    /// The ids whose file is damaged or from a newer version. Such a file is never overwritten.
    unusable: BTreeSet<GameId>,
    /// The ids whose file storage refused to read at the last attempt.
    blocked: BTreeSet<GameId>,
    /// The ids that had a file when the folder was last listed.
    pub listed: BTreeSet<GameId>,
}

impl Archive {
    pub fn folder() -> String {
        format::path("games")
    }

    pub fn file_name(id: GameId) -> String {
        format!("{}/{id}.json", Self::folder())
    }

    pub fn id_of_file(name: &str) -> Option<GameId> {
        name.strip_prefix(&Self::folder())?.strip_prefix('/')?.strip_suffix(".json")?.parse().ok()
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

    /// The games whose files could not be read. A read can be refused even if there is no such file, so a blocked
    /// one counts only if it has been listed.
    pub fn unreadable_ids(&self) -> impl Iterator<Item = GameId> {
        self.unusable.iter().chain(self.blocked.intersection(&self.listed)).copied()
    }

    /// Whether this window has the game, even if its own file could not be read.
    pub fn has_copy_of(&self, id: GameId) -> bool {
        self.entry(self.first_usable_id(id)).is_some()
    }

    /// The id under which a game with this id is saved, if its own file is unusable.
    fn first_usable_id(&self, mut id: GameId) -> GameId {
        while self.unusable.contains(&id) {
            id = id.successor();
        }
        id
    }

    /// Notes that a write of this entry was refused.
    pub fn mark_as_unsaved(&mut self, id: GameId) {
        if self.entries.contains_key(&id) {
            self.unsaved.insert(id);
        }
    }

    /// Merges in a copy that storage may lack, and returns the id under which its moves now are.
    pub fn merge_in(&mut self, mut incoming: Entry) -> GameId {
        let id = self.first_usable_id(incoming.id());
        if id != incoming.id() {
            incoming = incoming.moved_to(id);
        }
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

    /// Queues a write for each unsaved entry that can be written.
    pub fn flush(&mut self, storage: &mut Storage) {
        let mut tried = BTreeSet::new();
        // Saving one entry can make a branch that needs saving too, so this repeats until none is new.
        loop {
            let untried: Vec<GameId> = self.unsaved.difference(&tried).copied().collect();
            if untried.is_empty() {
                return;
            }
            for id in untried {
                tried.insert(id);
                self.sync(storage, id);
            }
        }
    }

    /// Every version of the game with this original id.
    pub fn versions(&self, original_id: GameId) -> Versions {
        let mut entries = Vec::new();
        let mut id = self.first_usable_id(original_id);
        while let Some(entry) = self.entry(id) {
            entries.push(entry.clone());
            id = self.first_usable_id(id.successor());
        }
        Versions { entries, free_id: id }
    }

    /// Writes an entry that the caller has already merged with the one that it replaces.
    pub fn replace(&mut self, storage: &mut Storage, entry: Entry) {
        if !storage.write(&Self::file_name(entry.id()), &entry) {
            self.unsaved.insert(entry.id());
        }
        self.entries.insert(entry.id(), entry);
    }

    /// Merges one entry with the cached copy of its file, and updates whichever of the two was out of date.
    pub fn sync(&mut self, storage: &mut Storage, id: GameId) {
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
            self.sync(storage, branch_id);
            let is_branch_saved = !self.unsaved.contains(&branch_id)
                && !storage.is_being_written(&Self::file_name(branch_id));
            // The stored moves must be saved under their new id before the old file is overwritten.
            if !is_stored && !is_branch_saved {
                self.unsaved.insert(id);
                return;
            }
        }
        if is_stored || storage.write(&Self::file_name(id), &merged.entry) {
            self.unsaved.remove(&id);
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
    let Some(entry) = storage.read::<Entry>(&Archive::file_name(id))? else {
        return Ok(None);
    };
    match entry.checked() {
        Some(entry) if entry.id() == id => Ok(Some(entry)),
        _ => Err(Unreadable::Damaged),
    }
}
