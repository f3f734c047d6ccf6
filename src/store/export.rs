//! The export: one file with everything that is saved, to keep as a backup or take to another device.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    ImportError, JourneyProgress, Progress, Settings, Store, describe_save,
    entry::Entry,
    is_default,
    scores::Scores,
    settings::SavedSettings,
    storage::{Blocked, Document, Format, Located, Unreadable, UnusableFile, encode, parse_json},
};
use crate::{
    play::Session,
    rules::Game,
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// The size of the largest file that is imported, in bytes. It is several times what a browser stores.
    pub const LARGEST: usize = 16 << 20;

    /// Reads the bytes of an export from a file or a pipe, as UTF-8. A Windows shell may have saved UTF-16.
    #[cfg(not(target_family = "wasm"))]
    pub fn bytes_from(source: std::io::Result<impl std::io::Read>) -> Result<Vec<u8>, ImportError> {
        use std::io::Read;

        let mut bytes = Vec::new();
        // One byte over the limit is enough for `parse` to refuse the file.
        let limit = Self::LARGEST as u64 + 1;
        source
            .map(encoding_rs_io::DecodeReaderBytes::new)
            .and_then(|decoded| decoded.take(limit).read_to_end(&mut bytes))
            .map_err(|error| ImportError::Unreadable(error.to_string()))?;
        Ok(bytes)
    }

    /// Checks the whole file, so that a bad one is refused before any of it has been imported.
    pub fn parse(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::LARGEST {
            return Err(ImportError::TooLarge);
        }
        let text = str::from_utf8(bytes).map_err(|_| ImportError::NotAnExport)?;
        let fields = parse_json(text).map_err(|error| {
            if !text.contains("\"games\"") {
                ImportError::NotAnExport
            } else if error.is_eof() {
                ImportError::CutShort
            } else {
                ImportError::BrokenJson { line: error.line(), column: error.column() }
            }
        })?;
        Format::CURRENT.check_version(&fields).map_err(|cause| match cause {
            Unreadable::Newer => ImportError::Newer,
            Unreadable::Damaged | Unreadable::Blocked => ImportError::NotAnExport,
        })?;
        let games = fields["games"].as_array().ok_or(ImportError::NotAnExport)?;
        Ok(Self {
            games: games.iter().zip(1..).map(parse_game).collect::<Result<_, _>>()?,
            scores: parse_part(&fields, "scores")?,
            progress: parse_part(&fields, "progress")?,
            journey: match fields.get("journey") {
                Some(_) => parse_part(&fields, "journey")?,
                None => JourneyProgress::default(),
            },
            settings: parse_part(&fields, "settings")?,
        })
    }

    pub fn text(&self) -> String {
        encode(self)
    }
}

fn parse_game((fields, number): (&Value, usize)) -> Result<Entry, ImportError> {
    let cause = match Entry::deserialize(fields).map(Entry::checked) {
        Ok(Some(entry)) => return Ok(entry),
        Ok(None) => phrase(MessageId::ImportWrongResult),
        Err(error) => match fields["record"].as_str().map(str::parse::<Game>) {
            Some(Err(record_error)) => record_error.phrase(),
            _ => describe(&error),
        },
    };
    let id = fields["id"].as_str().and_then(|id| id.parse().ok());
    Err(ImportError::BadGame { number, id, cause })
}

fn parse_part<T: DeserializeOwned>(fields: &Value, name: &'static str) -> Result<T, ImportError> {
    let part = fields.get(name).ok_or(ImportError::NotAnExport)?;
    T::deserialize(part).map_err(|error| ImportError::BadPart { name, cause: describe(&error) })
}

/// serde's own message, which is shortened because it can quote any amount of the file.
fn describe(error: &serde_json::Error) -> Phrase {
    let message = error.to_string();
    let printable = message.chars().filter(|character| !character.is_control());
    Phrase::verbatim(printable.take(120).collect::<String>())
}

/// What a device lacks of an export, and would lose if that file were overwritten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Missing {
    /// Games that the device has never had, or has with fewer moves.
    pub games: usize,
    pub has_scores_or_progress: bool,
}

impl Store {
    /// The export also holds the changes that are still waiting to be written.
    pub fn export(&mut self) -> (Export, ExportSummary) {
        self.refresh_everything();
        self.read_all_games();
        self.settings.sync(&mut self.storage);
        self.flush();
        let export = Export {
            games: self.archive.entries().cloned().collect(),
            scores: self.scores.get().clone(),
            progress: self.progress().clone(),
            journey: self.journey().clone(),
            settings: self.settings(),
        };
        let documents = [
            self.unreadable_file_of::<Scores>(),
            self.unreadable_file_of::<Progress>(),
            self.unreadable_file_of::<JourneyProgress>(),
            self.unreadable_file_of::<SavedSettings>(),
        ];
        let left_out = self.unreadable_game_files().chain(documents.into_iter().flatten());
        (export, ExportSummary { games: self.games().count(), left_out: left_out.collect() })
    }

    fn unreadable_file_of<T: Document>(&self) -> Option<String> {
        match self.storage.locate::<T>(Format::CURRENT, T::NAME) {
            Ok(Located { skipped, .. }) => {
                skipped.map(|(UnusableFile::Damaged(name) | UnusableFile::Newer(name))| name)
            }
            Err(Blocked) => Some(Format::CURRENT.document_path(T::NAME, 1)),
        }
    }

    /// Compares `export` with the saves, which must all have been read. A game that was deleted here does
    /// not count as missing.
    pub fn missing_from(&mut self, export: &Export) -> Missing {
        let mut missing = Missing::default();
        let _lock = self.storage.lock();
        for incoming in &export.games {
            let versions = self.archive.read_versions(&mut self.storage, incoming.original_id());
            let was_deleted = versions.entries.iter().any(|entry| entry.session().is_none());
            for change in versions.changes_from(incoming) {
                let before = self.archive.entry(change.id());
                match change {
                    Entry::Game(session) if !was_deleted && is_news(&session, before) => {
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
pub(super) fn is_news(session: &Session, before: Option<&Entry>) -> bool {
    let is_unchanged = before.and_then(Entry::session).is_some_and(|before| {
        before.timeline.whole() == session.timeline.whole()
            && before.result == session.result
            && before.known_seats() == session.known_seats()
    });
    session.is_listed() && !is_unchanged
}
