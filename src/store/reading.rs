//! Finding out what storage holds. The games are read a few at a time, so that thousands of them
//! hold up no frame.

use std::collections::BTreeSet;

use super::{
    Document, Progress, Store,
    archive::Archive,
    format_1::{self, OldGame, OldScores},
    scores::Scores,
    storage::{Blocked, Format},
};
use crate::play::{GameId, Session};

#[derive(Default)]
pub struct Reading {
    unread: Vec<GameId>,
    /// The files of format 1 that are still to be read, those that have been, and those that cannot be.
    unread_old: Vec<String>,
    read_old: BTreeSet<String>,
    unreadable_old: BTreeSet<String>,
    /// The folders that storage refused to list at the last look.
    blocked_folders: Vec<String>,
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

        self.list_unread_games(may_have_changed);
    }

    fn list_unread_games(&mut self, may_have_changed: fn(&Session) -> bool) {
        let reading = &mut self.reading;
        reading.blocked_folders.clear();
        match Archive::stored_ids(&self.storage) {
            Ok(mut ids) => {
                let still_unread = BTreeSet::from_iter(&reading.unread);
                ids.retain(|id| {
                    still_unread.contains(id) || self.archive.game(*id).is_none_or(may_have_changed)
                });
                reading.unread = ids;
            }
            Err(Blocked) => reading.blocked_folders.push(Archive::folder()),
        }
        match format_1::game_names(&self.storage) {
            Ok(mut names) => {
                names.retain(|name| !reading.read_old.contains(name));
                reading.unread_old = names;
            }
            Err(Blocked) => reading.blocked_folders.push(format_1::GAMES_FOLDER.into()),
        }
    }

    pub(super) fn has_blocked_folders(&self) -> bool {
        !self.reading.blocked_folders.is_empty()
    }

    pub(super) fn list_blocked_folders_again(&mut self) {
        if self.has_blocked_folders() {
            self.list_unread_games(|session| !session.is_over());
        }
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

    /// How many saved games could not be read.
    pub fn unreadable_games(&self) -> usize {
        self.archive.unreadable_files().count() + self.reading.unreadable_old.len()
    }

    /// The names of the saved games that could not be read, and of any folder that could not be listed.
    pub(super) fn unreadable_game_files(&self) -> impl Iterator<Item = String> {
        let Reading { unreadable_old, blocked_folders, .. } = &self.reading;
        self.archive.unreadable_files().chain(unreadable_old.iter().chain(blocked_folders).cloned())
    }

    /// Scores and progress go to a second file while the first is unusable. Once the first can be read
    /// again, this brings back what was achieved meanwhile.
    pub(super) fn merge_second_files(&mut self) {
        if let Some(second) = self.read_second_file::<Scores>() {
            self.scores.change_if_needed(&mut self.storage, move |scores| scores.merge(&second));
        }
        if let Some(second) = self.read_second_file::<Progress>() {
            self.progress.change_if_needed(&mut self.storage, move |progress| {
                progress.merge_older_file(&second)
            });
        }
    }

    fn read_second_file<T: Document>(&self) -> Option<T> {
        self.storage.read(Format::CURRENT, &Format::CURRENT.document_path(T::NAME, 2)).ok()?
    }

    fn carry_over_documents(&mut self) {
        if let Some(old) = self.read_old::<OldScores>(Scores::NAME) {
            let name = self
                .scores
                .get()
                .home()
                .unwrap_or_else(|| format_1::storage_name(&self.storage, &old));
            self.scores.change_if_needed(&mut self.storage, move |scores| {
                scores.carry_over(name, &old.scores)
            });
        }
        if let Some(old) = self.read_old::<Progress>(Progress::NAME) {
            self.progress.change_if_needed(&mut self.storage, move |progress| {
                progress.merge_older_file(&old)
            });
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
            self.storage.locate(Format::One, stem).ok()?.content
        } else {
            self.storage.load(Format::One, stem).ok()?
        }
    }
}
