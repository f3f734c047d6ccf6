//! Finding out what storage holds. The games are read a few at a time, so that thousands of them
//! hold up no frame.

use std::collections::BTreeSet;

use super::{
    Document, GameId, Progress, Session, Store,
    archive::Archive,
    format_1::{self, OldGame, OldScores},
    scores::Scores,
    storage::Format,
};

#[derive(Default)]
pub struct Reading {
    unread: Vec<GameId>,
    /// The files of format 1 that are still to be read, those that have been, and those that cannot be.
    unread_old: Vec<String>,
    read_old: BTreeSet<String>,
    unreadable_old: BTreeSet<String>,
}

impl Store {
    /// Notes what other windows may have saved since the last look. A finished game can only be
    /// deleted, so those that are known are passed over.
    pub fn look_again(&mut self) {
        self.look_at(|session| !session.is_over());
    }

    /// As [`Self::look_again`], and passes over nothing.
    pub fn look_at_everything(&mut self) {
        self.look_at(|_| true);
    }

    fn look_at(&mut self, may_have_changed: fn(&Session) -> bool) {
        self.scores.sync(&mut self.storage);
        self.progress.sync(&mut self.storage);
        self.rooms.sync(&mut self.storage);
        self.carry_over_documents();
        self.old_game_in_progress();

        let reading = &mut self.reading;
        let still_unread = BTreeSet::from_iter(reading.unread.drain(..));
        reading.unread = Archive::stored_ids(&self.storage);
        reading.unread.retain(|id| {
            still_unread.contains(id) || self.archive.game(*id).is_none_or(may_have_changed)
        });
        reading.unread_old = format_1::game_names(&self.storage);
        reading.unread_old.retain(|name| !reading.read_old.contains(name));
    }

    pub fn is_reading(&self) -> bool {
        !self.reading.unread.is_empty() || !self.reading.unread_old.is_empty()
    }

    /// Reads one more game. Those of format 1 come last, since the others may have replaced them.
    pub fn read_one(&mut self) {
        let reading = &mut self.reading;
        if let Some(id) = reading.unread.pop() {
            self.archive.sync(&mut self.storage, id);
        } else if let Some(name) = reading.unread_old.pop() {
            if format_1::adopt_past_game(&mut self.storage, &mut self.archive, &name) {
                reading.unreadable_old.remove(&name);
                reading.read_old.insert(name);
            } else {
                reading.unreadable_old.insert(name);
            }
        }
        if !self.is_reading() {
            self.flush();
        }
    }

    pub fn read_all(&mut self) {
        self.look_again();
        while self.is_reading() {
            self.read_one();
        }
    }

    /// How many games are damaged or from a newer version.
    pub fn unreadable_games(&self) -> usize {
        self.archive.unusable_count() + self.reading.unreadable_old.len()
    }

    fn carry_over_documents(&mut self) {
        if let Some(old) = self.read_old::<OldScores>(Scores::NAME) {
            let name = self
                .scores
                .get()
                .home()
                .unwrap_or_else(|| format_1::storage_name(&self.storage, &old));
            self.scores
                .ensure(&mut self.storage, move |scores| scores.carry_over(name, &old.scores));
        }
        if let Some(old) = self.read_old::<Progress>(Progress::NAME) {
            self.progress.ensure(&mut self.storage, move |progress| progress.merge(&old));
        }
    }

    /// Takes in format 1's game in progress, and returns it.
    pub(super) fn old_game_in_progress(&mut self) -> Option<Session> {
        let old: OldGame = self.read_old("current")?;
        Some(format_1::adopt_current(&mut self.storage, &mut self.archive, old))
    }

    /// An unreadable one is mentioned only until the player has gone on with this format.
    fn read_old<T: serde::de::DeserializeOwned>(&mut self, stem: &str) -> Option<T> {
        if self.has_pointer() {
            self.storage.locate(Format::One, stem)?.content
        } else {
            self.storage.load(Format::One, stem)
        }
    }
}
