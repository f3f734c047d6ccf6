//! Merging an export into the saves. It works in short steps, so that the game can go on meanwhile.

use std::collections::{BTreeSet, VecDeque};

use super::{
    Export, JourneyProgress, Progress, Settings, Store, entry::Entry, export::is_news,
    scores::Scores, settings::Setting,
};
use crate::{
    play::GameId,
    text::{MessageId, Phrase, phrase},
};

/// How many games one step merges and writes. Other windows cannot save during a step.
const GAMES_PER_STEP: usize = 128;

/// Why an import was refused. The saves are then as they were before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotAnExport,
    /// The file ends in the middle, as after an interrupted download.
    CutShort,
    BrokenJson {
        line: usize,
        column: usize,
    },
    /// `number` is the game's place in the file, counting from 1.
    BadGame {
        number: usize,
        id: Option<GameId>,
        cause: Phrase,
    },
    /// `name` is the JSON field of the scores, the progress, the Journey or the settings.
    BadPart {
        name: &'static str,
        cause: Phrase,
    },
    Newer,
    /// The system's message about why the file could not be read.
    Unreadable(String),
    NoRoom,
}

impl ImportError {
    pub fn phrase(&self) -> Phrase {
        let reason = match self {
            Self::TooLarge => {
                phrase(MessageId::ImportTooLarge).count("limit", Export::LARGEST >> 20)
            }
            Self::NotAnExport => phrase(MessageId::ImportNotAnExport),
            Self::CutShort => phrase(MessageId::ImportCutShort),
            Self::BrokenJson { line, column } => {
                phrase(MessageId::ImportBrokenJson).with("line", line).with("column", column)
            }
            Self::BadGame { number, id, cause } => phrase(MessageId::ImportBadGame)
                .with("number", number)
                .with("id", id.map_or("?".into(), |id| id.to_string()))
                .nest("cause", cause.clone()),
            Self::BadPart { name, cause } => {
                phrase(MessageId::ImportBadPart).with("name", name).nest("cause", cause.clone())
            }
            Self::Newer => phrase(MessageId::ImportNewer),
            Self::Unreadable(cause) => phrase(MessageId::ImportUnreadable).with("cause", cause),
            Self::NoRoom => phrase(MessageId::ImportNoRoom),
        };
        phrase(MessageId::ImportRefused).nest("reason", reason)
    }
}

/// What a finished import has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportSummary {
    /// How many games are new or further on.
    pub games: usize,
    exported_settings: Settings,
    settings_taken: Vec<Setting>,
}

impl ImportSummary {
    /// Makes the import's changes to the settings that an open window is using.
    pub fn update_settings(&self, settings: &mut Settings) {
        for setting in &self.settings_taken {
            setting.copy(self.exported_settings, settings);
        }
    }
}

/// An import in progress. It has a store of its own, and so works like a second window. It deletes no game.
pub struct Importer {
    store: Store,
    waiting_games: VecDeque<Entry>,
    game_count: usize,
    scores: Scores,
    progress: Progress,
    journey: JourneyProgress,
    settings: Settings,
    /// The games that are new or further on so far.
    news: BTreeSet<GameId>,
}

impl Importer {
    pub fn new(mut store: Store, export: Export) -> Self {
        let Export { games, scores, progress, journey, settings } = export;
        store.storage.start_undo_log();
        Self {
            store,
            game_count: games.len(),
            waiting_games: games.into(),
            scores,
            progress,
            journey,
            settings,
            news: BTreeSet::new(),
        }
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        1.0 - self.waiting_games.len() as f32 / self.game_count.max(1) as f32
    }

    /// Does all the work, and calls `report` with the fraction done after each step.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(mut self, mut report: impl FnMut(f32)) -> Result<ImportSummary, ImportError> {
        loop {
            match self.step() {
                Some(outcome) => return outcome,
                None => report(self.fraction_done()),
            }
        }
    }

    /// Does a little of the work. After the last step it returns the outcome.
    pub fn step(&mut self) -> Option<Result<ImportSummary, ImportError>> {
        let outcome = if self.store.is_reading() {
            // The games of format 1 are known only once everything has been read.
            (0..GAMES_PER_STEP).for_each(|_| self.store.read_one());
            return None;
        } else if self.waiting_games.is_empty() {
            self.import_documents()
        } else {
            Err(self.import_some_games().err()?)
        };
        if outcome.is_err() {
            self.store.storage.undo_writes();
        }
        Some(outcome)
    }

    fn import_some_games(&mut self) -> Result<(), ImportError> {
        let Store { archive, storage, .. } = &mut self.store;
        let _lock = storage.lock();
        let mut changes = Vec::new();
        // A second version of a game waits for the next step, so that it is merged with the first.
        let mut original_ids = BTreeSet::new();
        while original_ids.len() < GAMES_PER_STEP
            && let Some(incoming) =
                self.waiting_games.pop_front_if(|next| original_ids.insert(next.original_id()))
        {
            let versions = archive.read_versions(storage, incoming.original_id());
            if archive.is_blocked(versions.free_id)
                || versions.entries.iter().any(|entry| archive.is_blocked(entry.id()))
            {
                return Err(ImportError::NoRoom);
            }
            let new_changes = versions.changes_from(&incoming);
            // Ids overlap only if a game was saved under a successor id by an older build.
            if new_changes.iter().any(|new| changes.iter().any(|old: &Entry| old.id() == new.id()))
            {
                self.waiting_games.push_front(incoming);
                break;
            }
            changes.extend(new_changes);
        }
        for session in changes.iter().filter_map(Entry::session) {
            if is_news(session, archive.entry(session.id)) {
                self.news.insert(session.id);
            }
        }
        archive.write_merged(storage, changes).map_err(|_| ImportError::NoRoom)
    }

    fn import_documents(&mut self) -> Result<ImportSummary, ImportError> {
        let store = &mut self.store;
        store.flush();
        let (scores, progress, settings) =
            (self.scores.clone(), self.progress.clone(), self.settings);
        let journey = self.journey.clone();
        let settings_taken = store.settings.get().to_take_from(settings);
        let storage = &mut store.storage;
        store.scores.change_unless_no_effect(storage, move |own| own.merge(&scores));
        store.progress.change_unless_no_effect(storage, move |own| own.merge_imported(&progress));
        store.journey.change_unless_no_effect(storage, move |own| own.merge(&journey));
        store.settings.change_unless_no_effect(storage, move |own| own.merge_imported(settings));
        if store.has_unsaved_changes() {
            return Err(ImportError::NoRoom);
        }
        Ok(ImportSummary { games: self.news.len(), exported_settings: settings, settings_taken })
    }
}
