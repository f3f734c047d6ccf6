//! The export: one file with everything that is saved, to keep as a backup or take to another device.

use serde::Serialize;

use super::{
    JourneyProgress, Mergeable, Progress, Settings, Store, describe_save,
    entry::{Entry, have_same_moves_and_result},
    format::encode,
    is_default,
    scores::Scores,
};
use crate::{
    play::Session,
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Export {
    pub(super) games: Vec<Entry>,
    pub(super) scores: Scores,
    pub(super) progress: Progress,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) journey: JourneyProgress,
    pub(super) settings: Settings,
}

/// What the player is told about an export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ExportSummary {
    pub games: usize,
    /// The names of the saves that could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

impl ExportSummary {
    /// `place` is the name or the path of the file.
    pub fn phrase(&self, place: impl ToString) -> Phrase {
        let exported = phrase(MessageId::Exported).count("count", self.games).with("path", place);
        if self.left_out.is_empty() {
            return exported;
        }
        let mut names: Vec<Phrase> = self.left_out.iter().map(|path| describe_save(path)).collect();
        names.dedup();
        phrase(MessageId::ExportedWithGaps).nest("exported", exported).list("names", names)
    }
}

impl Export {
    pub fn text(&self) -> String {
        encode(self)
    }
}

/// What a device lacks of an export, and would lose if that file were overwritten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Missing {
    /// Games that the device has never had, or has with fewer moves.
    pub games: usize,
    pub has_scores_or_progress: bool,
}

impl Store {
    /// Call this only while the store is not reading. The export also holds the changes that are still waiting
    /// to be written.
    pub fn export(&mut self) -> (Export, ExportSummary) {
        let export = Export {
            games: self.archive.entries().cloned().collect(),
            scores: self.scores.get().clone(),
            progress: self.progress().clone(),
            journey: self.journey().without_attempts(),
            settings: self.settings(),
        };
        let documents = [
            self.scores.unreadable_file(&mut self.storage),
            self.progress.unreadable_file(&mut self.storage),
            self.journey.unreadable_file(&mut self.storage),
            self.settings.unreadable_file(&mut self.storage),
        ];
        let left_out = self.lost_game_files().chain(documents.into_iter().flatten()).collect();
        (export, ExportSummary { games: self.games().count(), left_out })
    }

    /// Compares `export` with the saves, which must all have been read. A game that was deleted here does
    /// not count as missing.
    pub fn missing_from(&self, export: &Export) -> Missing {
        let mut missing = Missing::default();
        for incoming in &export.games {
            let versions = self.archive.versions(incoming.original_id());
            let was_deleted = versions.entries.iter().any(|entry| entry.session().is_none());
            for change in versions.changes_from(incoming) {
                let before = self.archive.entry(change.id());
                match change {
                    Entry::Game(session) if !was_deleted && is_new_or_longer(&session, before) => {
                        missing.games += 1;
                    }
                    Entry::Deleted(tombstone) if tombstone.score.is_some() => {
                        missing.has_scores_or_progress = true;
                    }
                    Entry::Game(_) | Entry::Deleted(_) => {}
                }
            }
        }
        missing.has_scores_or_progress |= !self.scores.get().includes(&export.scores)
            || !self.progress().includes(&export.progress)
            || !self.journey().includes(&export.journey);
        missing
    }
}

/// Whether `session` is a game in the list that is new, or has more to show than it had `before`.
pub(super) fn is_new_or_longer(session: &Session, before: Option<&Entry>) -> bool {
    let is_unchanged = before.and_then(Entry::session).is_some_and(|before| {
        have_same_moves_and_result(before, session) && before.known_seats() == session.known_seats()
    });
    session.is_listed() && !is_unchanged
}
