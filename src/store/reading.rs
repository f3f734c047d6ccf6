//! Loading the saved games. They are read a few at a time, so that even thousands of them do not delay
//! a frame.

use std::collections::BTreeSet;

use super::{
    Document, JourneyProgress, Progress, Store,
    archive::Archive,
    format_1::{self, OldGame, OldScores},
    scores::Scores,
    storage::{Blocked, Format},
};
use crate::play::{GameId, Session};

/// How far the loading has come.
#[derive(Default)]
pub struct Reading {
    unread: Vec<GameId>,
    /// The files of format 1 that are still to be read.
    unread_old: Vec<String>,
    /// The files of format 1 that have been read. They never change, so they are not read again.
    read_old: BTreeSet<String>,
    /// The files of format 1 that could not be read.
    unreadable_old: BTreeSet<String>,
    /// The folders that storage refused to list at the last look.
    blocked_folders: Vec<String>,
}

impl Store {
    /// Queues for reading whatever other windows may have saved since the last time. It skips the finished
    /// games that are loaded already, since there may be thousands and their moves cannot change.
    pub fn refresh(&mut self) {
        self.refresh_where(|session| !session.is_over());
    }

    /// As [`Self::refresh`], but also notices the finished games that were deleted or imported.
    pub fn refresh_everything(&mut self) {
        self.refresh_where(|_| true);
    }

    fn refresh_where(&mut self, may_have_changed: fn(&Session) -> bool) {
        self.scores.sync(&mut self.storage);
        self.progress.sync(&mut self.storage);
        self.journey.sync(&mut self.storage);
        self.rooms.sync(&mut self.storage);
        self.migrate_old_documents();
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

    /// Reads one more game. The games of format 1 come last, because a newer entry may have replaced them.
    pub fn read_one(&mut self) {
        let reading = &mut self.reading;
        if let Some(id) = reading.unread.pop() {
            self.archive.sync(&mut self.storage, id);
        } else if let Some(name) = reading.unread_old.pop() {
            if format_1::migrate_past_game(&mut self.storage, &mut self.archive, &name) {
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

    pub fn read_all_games(&mut self) {
        self.refresh();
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
            self.scores
                .change_unless_no_effect(&mut self.storage, move |scores| scores.merge(&second));
        }
        if let Some(second) = self.read_second_file::<Progress>() {
            self.progress.change_unless_no_effect(&mut self.storage, move |progress| {
                progress.merge_older_file(&second)
            });
        }
        if let Some(second) = self.read_second_file::<JourneyProgress>() {
            self.journey.change_unless_no_effect(&mut self.storage, move |own| own.merge(&second));
        }
    }

    fn read_second_file<T: Document>(&self) -> Option<T> {
        self.storage.read(Format::CURRENT, &Format::CURRENT.document_path(T::NAME, 2)).ok()?
    }

    fn migrate_old_documents(&mut self) {
        if let Some(old) = self.read_old::<OldScores>(Scores::NAME) {
            let name = self
                .scores
                .get()
                .home()
                .unwrap_or_else(|| format_1::storage_name(&self.storage, &old));
            self.scores.change_unless_no_effect(&mut self.storage, move |scores| {
                scores.carry_over(name, &old.scores)
            });
        }
        if let Some(old) = self.read_old::<Progress>(Progress::NAME) {
            self.progress.change_unless_no_effect(&mut self.storage, move |progress| {
                progress.merge_older_file(&old)
            });
        }
    }

    /// Migrates the game in progress of format 1, and returns it.
    pub(super) fn old_game_in_progress(&mut self) -> Option<Session> {
        let old: OldGame = self.read_old("current")?;
        Some(format_1::migrate_current_game(&mut self.storage, &mut self.archive, old))
    }

    /// Reads a document of format 1. If it is damaged, the player is told only until they have played a game
    /// in the current format.
    fn read_old<T: serde::de::DeserializeOwned>(&mut self, stem: &str) -> Option<T> {
        if self.has_played_in_this_format() {
            self.storage.locate(Format::One, stem).ok()?.content
        } else {
            self.storage.load(Format::One, stem).ok()?
        }
    }
}
