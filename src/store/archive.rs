//! Every game, one entry each: what this window knows of them, kept in step with storage.
//!
//! An entry is never simply written. It is merged with whatever storage holds under its id, so a
//! window that has fallen behind, or a write that is made late or twice, costs nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    GameId, Session,
    entry::{Entry, Merged},
    scores::Point,
    storage::{Format, Storage, Unreadable},
};

#[derive(Clone, Default)]
pub struct Archive {
    entries: BTreeMap<GameId, Entry>,
    /// Entries of which storage may lack something.
    unsaved: BTreeSet<GameId>,
    /// Ids whose file is damaged or from a newer version, and is never written over.
    unusable: BTreeSet<GameId>,
}

fn folder() -> String {
    Format::CURRENT.path("games")
}

fn file_name(id: GameId) -> String {
    format!("{}/{id}.json", folder())
}

impl Archive {
    /// The ids that storage has an entry for.
    pub fn stored_ids(storage: &Storage) -> Vec<GameId> {
        let id = |name: &String| name.rsplit('/').next()?.strip_suffix(".json")?.parse().ok();
        storage.list(&folder()).iter().filter_map(id).collect()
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

    pub fn points(&self) -> impl Iterator<Item = (GameId, Point)> {
        self.entries.iter().filter_map(|(&id, entry)| Some((id, entry.point()?)))
    }

    pub fn unsaved(&self) -> &BTreeSet<GameId> {
        &self.unsaved
    }

    pub fn unusable_count(&self) -> usize {
        self.unusable.len()
    }

    /// Takes in a copy that storage may lack, and returns the id under which its moves now are.
    pub fn absorb(&mut self, mut incoming: Entry) -> GameId {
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
        let branch_id = branch.map(|branch| self.absorb(Entry::Game(branch)));
        if has_kept_its_id { id } else { branch_id.unwrap_or(id) }
    }

    /// As `absorb`, and brings the game back if it was deleted.
    pub fn restore(&mut self, mut session: Session) -> GameId {
        if let Some(&Entry::Deleted { revision, point, .. }) = self.entry(session.id) {
            if point.is_some() && Point::of(&session).is_none() {
                // The id holds a score that this copy would take away.
                let next = session.id.successor();
                return self.restore(session.unscored_under(next));
            }
            session.revision = session.revision.max(revision.saturating_add(1));
        }
        self.absorb(Entry::Game(session))
    }

    /// Takes in a game that is safe where it is, unless something later is known of it.
    pub fn note(&mut self, session: Session) {
        self.entries.entry(session.id).or_insert(Entry::Game(session));
    }

    /// Tries to save every entry that is waiting.
    pub fn flush(&mut self, storage: &mut Storage) {
        let mut tried = BTreeSet::new();
        // Saving one entry can make others, so this goes round until there are no new ones.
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

    /// Merges one entry with storage's copy, both ways.
    pub fn sync(&mut self, storage: &mut Storage, id: GameId) {
        // An entry that is only read needs no lock, and there may be thousands of those.
        let _lock = if self.entries.contains_key(&id) { storage.lock() } else { None };
        self.sync_locked(storage, id);
    }

    fn sync_locked(&mut self, storage: &mut Storage, id: GameId) {
        let stored = match read(storage, id) {
            Ok(stored) => stored,
            Err(Unreadable::Blocked) => return,
            Err(Unreadable::Damaged | Unreadable::Newer) => return self.step_round(id),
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
            let branch_id = self.absorb(Entry::Game(branch));
            self.sync_locked(storage, branch_id);
            // The stored moves must be safe in their new place before they leave the old one.
            if !is_stored && self.unsaved.contains(&branch_id) {
                self.unsaved.insert(id);
                return;
            }
        }
        if is_stored || storage.write(&file_name(id), &merged.entry).is_ok() {
            self.unsaved.remove(&id);
        } else {
            self.unsaved.insert(id);
        }
        self.entries.insert(id, merged.entry);
    }

    fn step_round(&mut self, id: GameId) {
        self.unusable.insert(id);
        self.unsaved.remove(&id);
        if let Some(entry) = self.entries.remove(&id) {
            self.absorb(entry);
        }
    }
}

fn read(storage: &Storage, id: GameId) -> Result<Option<Entry>, Unreadable> {
    let entry: Option<Entry> = storage.read(Format::CURRENT, &file_name(id))?;
    let checked = |entry: Entry| entry.checked().filter(|entry| entry.id() == id);
    entry.map(|entry| checked(entry).ok_or(Unreadable::Damaged)).transpose()
}
