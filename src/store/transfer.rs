//! Everything that is saved as one file, to keep or to take to another device.

use serde::{Deserialize, Serialize};

use super::{
    Progress, Settings, Store,
    entry::Entry,
    scores::Scores,
    storage::{Format, Unreadable, encode},
};
use crate::text::{Phrase, Words, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    games: Vec<Entry>,
    scores: Scores,
    progress: Progress,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotAnExport,
    Newer,
    /// The system's words for why the file could not be read.
    Unreadable(String),
    NoRoom,
}

impl ImportError {
    pub fn phrase(&self) -> Phrase {
        let reason = match self {
            Self::TooLarge => phrase(Words::ImportTooLarge).count("limit", Export::LARGEST >> 20),
            Self::NotAnExport => phrase(Words::ImportNotAnExport),
            Self::Newer => phrase(Words::ImportNewer),
            Self::Unreadable(cause) => phrase(Words::ImportUnreadable).with("cause", cause),
            Self::NoRoom => phrase(Words::ImportNoRoom),
        };
        phrase(Words::ImportRefused).nest("reason", reason)
    }
}

impl Export {
    /// In bytes. It is several times what a browser's storage holds.
    pub const LARGEST: usize = 16 << 20;

    /// Checks the whole of a file, before any of it is used.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::LARGEST {
            return Err(ImportError::TooLarge);
        }
        let text = str::from_utf8(bytes).map_err(|_| ImportError::NotAnExport)?;
        let export: Self = Format::CURRENT.decode(text).map_err(|cause| match cause {
            Unreadable::Newer => ImportError::Newer,
            Unreadable::Damaged | Unreadable::Blocked => ImportError::NotAnExport,
        })?;
        let games: Option<Vec<Entry>> = export.games.into_iter().map(Entry::checked).collect();
        Ok(Self { games: games.ok_or(ImportError::NotAnExport)?, ..export })
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn read_file(path: &std::path::Path) -> Result<Self, ImportError> {
        use std::io::Read;

        let mut bytes = Vec::new();
        // One byte over the limit is enough to refuse the file.
        std::fs::File::open(path)
            .and_then(|file| file.take(Self::LARGEST as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| ImportError::Unreadable(error.to_string()))?;
        Self::read(&bytes)
    }

    pub fn text(&self) -> String {
        encode(self)
    }

    pub fn game_count(&self) -> usize {
        self.games.iter().filter_map(Entry::session).filter(|session| session.is_listed()).count()
    }
}

impl Store {
    /// It holds the changes that are still waiting to be written, too.
    pub fn export(&mut self) -> Export {
        self.look_at_everything();
        self.read_all();
        self.settings.sync(&mut self.storage);
        Export {
            games: self.archive.entries().cloned().collect(),
            scores: self.scores.get().clone(),
            progress: self.progress().clone(),
            settings: self.settings(),
        }
    }

    /// Merges `export` in, and returns how many games that added or moved on. Nothing is ever
    /// deleted by it.
    pub fn import(&mut self, export: Export) -> Result<usize, ImportError> {
        self.look_at_everything();
        self.read_all();
        let Export { games, scores, progress, settings } = export;
        let mut merged = self.archive.clone();
        for entry in games {
            match entry {
                // This also leaves the finished games of format 1 where they lie.
                _ if merged.entry(entry.id()) == Some(&entry) => {}
                Entry::Game(session) => {
                    merged.restore(session);
                }
                Entry::Deleted { id, .. } if merged.entry(id).is_none() => {
                    merged.absorb(entry);
                }
                Entry::Deleted { .. } => {}
            }
        }
        let has_room = self.storage.all_or_nothing(|storage| {
            merged.flush(storage);
            merged.unsaved().iter().all(|&id| merged.entry(id) == self.archive.entry(id))
        });
        if !has_room {
            return Err(ImportError::NoRoom);
        }
        let news = merged.games().filter(|session| session.is_listed()).filter(|session| {
            self.archive.game(session.id).is_none_or(|before| {
                before.timeline.whole() != session.timeline.whole()
                    || before.result != session.result
            })
        });
        let count = news.count();
        self.archive = merged;
        self.scores.ensure(&mut self.storage, move |own| own.merge(&scores));
        self.progress.ensure(&mut self.storage, move |own| own.merge(&progress));
        self.settings.ensure(&mut self.storage, move |own| own.fill_from(settings));
        Ok(count)
    }
}
