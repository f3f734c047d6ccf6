//! Merging an export into the saves. It works in short steps, so that the game can go on meanwhile.

use std::{collections::BTreeSet, sync::Arc};

use serde::Serialize;

use super::{
    Export, Mergeable, Settings, Store, entry::Entry, export::is_new_or_longer, is_default,
    settings::Setting,
};
use crate::{
    play::GameId,
    text::{MessageId, Phrase, phrase},
};

/// How many games one step merges and writes. Other windows cannot save while they are being written.
const GAMES_PER_STEP: usize = 256;

/// Why an import failed. Except after [`Self::NoRoom`], the saves are as they were before it.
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
    /// Storage refused a write. What came in before that stays, because another window or another import
    /// may already count on it.
    NoRoom,
}

impl ImportError {
    pub fn phrase(&self) -> Phrase {
        let reason = match self {
            Self::TooLarge => {
                phrase(MessageId::ImportTooLarge).count("limit", (Export::LARGEST >> 20) as usize)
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
            Self::NoRoom => return phrase(MessageId::ImportNoRoom),
        };
        phrase(MessageId::ImportRefused).nest("reason", reason)
    }
}

/// What a finished import has brought. `fleeting import --json` prints this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ImportSummary {
    /// How many games are new or further on.
    pub games: usize,
    /// How many more stars the levels of the Journey have.
    #[serde(skip_serializing_if = "is_default")]
    pub stars: usize,
    /// How many daily boards have a better result.
    #[serde(skip_serializing_if = "is_default")]
    pub days: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub progress: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub scores: bool,
    #[serde(skip_serializing_if = "is_default")]
    settings: Vec<Setting>,
    #[serde(skip)]
    exported_settings: Settings,
}

impl ImportSummary {
    /// Makes the import's changes to the settings that an open window is using.
    pub fn update_settings(&self, settings: &mut Settings) {
        for setting in &self.settings {
            setting.copy(self.exported_settings, settings);
        }
    }

    pub fn phrase(&self) -> Phrase {
        let counted = [
            (MessageId::ImportedGames, self.games),
            (MessageId::ImportedStars, self.stars),
            (MessageId::ImportedDays, self.days),
        ];
        let uncounted = [
            (MessageId::SaveProgress, self.progress),
            (MessageId::SaveScores, self.scores),
            (MessageId::SaveSettings, !self.settings.is_empty()),
        ];
        let counted = counted.into_iter().filter(|&(_, count)| count > 0);
        let uncounted = uncounted.into_iter().filter(|&(_, has_come)| has_come);
        let parts: Vec<Phrase> = (counted.map(|(id, count)| phrase(id).count("count", count)))
            .chain(uncounted.map(|(id, _)| phrase(id)))
            .collect();
        if parts.is_empty() {
            phrase(MessageId::ImportedNothing)
        } else {
            phrase(MessageId::Imported).list("parts", parts)
        }
    }
}

/// An import in progress. It only ever adds to the saves, so it can stop anywhere and be run again.
#[derive(Default)]
pub struct Importer {
    export: Arc<Export>,
    games_done: usize,
    /// The games that the last step wrote.
    last_written: Vec<GameId>,
    /// The games that are new or further on so far.
    changed_games: BTreeSet<GameId>,
    has_new_scores: bool,
    /// It is made by the last step, and returned once that step has been saved.
    summary: Option<ImportSummary>,
}

impl Importer {
    pub fn new(store: &mut Store, export: Arc<Export>) -> Self {
        store.retry();
        store.refresh_everything();
        Self { export, ..Self::default() }
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        self.games_done as f32 / self.export.games.len().max(1) as f32
    }

    /// Does all the work, and calls `report` with the fraction done after each step.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(
        mut self,
        store: &mut Store,
        mut report: impl FnMut(f32),
    ) -> Result<ImportSummary, ImportError> {
        loop {
            store.wait();
            match self.step(store) {
                Some(outcome) => return outcome,
                None => report(self.fraction_done()),
            }
        }
    }

    /// Does a little of the work, unless the store is still busy. After the last step it returns the outcome.
    pub fn step(&mut self, store: &mut Store) -> Option<Result<ImportSummary, ImportError>> {
        if store.is_busy() {
            return None;
        }
        if self.last_written.drain(..).any(|id| store.archive.unsaved().contains(&id)) {
            return Some(Err(ImportError::NoRoom));
        }
        if let Some(summary) = self.summary.take() {
            let Store { scores, progress, journey, settings, .. } = store;
            let is_unsaved = scores.is_waiting()
                || progress.is_waiting()
                || journey.is_waiting()
                || settings.is_waiting();
            return Some(if is_unsaved { Err(ImportError::NoRoom) } else { Ok(summary) });
        }
        if self.games_done < self.export.games.len() {
            return self.import_some_games(store).err().map(Err);
        }
        self.summary = Some(self.import_documents(store));
        None
    }

    fn import_some_games(&mut self, store: &mut Store) -> Result<(), ImportError> {
        let Store { archive, storage, .. } = store;
        for incoming in self.export.games[self.games_done..].iter().take(GAMES_PER_STEP) {
            let versions = archive.versions(incoming.original_id());
            let mut ids = versions.entries.iter().map(Entry::id).chain([versions.free_id]);
            if ids.any(|id| archive.is_blocked(id)) {
                return Err(ImportError::NoRoom);
            }
            for change in versions.changes_from(incoming) {
                match &change {
                    Entry::Game(session)
                        if is_new_or_longer(session, archive.entry(session.id)) =>
                    {
                        self.changed_games.insert(session.id);
                    }
                    Entry::Game(_) => {}
                    Entry::Deleted(tombstone) => self.has_new_scores |= tombstone.score.is_some(),
                }
                self.last_written.push(change.id());
                archive.replace(storage, change);
            }
            self.games_done += 1;
        }
        Ok(())
    }

    fn import_documents(&self, store: &mut Store) -> ImportSummary {
        let Export { scores, progress, journey, settings, .. } = &*self.export;
        let (scores, progress, journey) = (scores.clone(), progress.clone(), journey.clone());
        let (exported_settings, journey_before) = (*settings, store.journey().clone());
        let settings = store.settings.get().to_take_from(exported_settings);
        let storage = &mut store.storage;
        store.settings.import(storage, move |own| own.merge_imported(exported_settings));
        store.journey.import(storage, move |own| own.merge(&journey));
        let journey = store.journey.get();
        ImportSummary {
            games: self.changed_games.len(),
            stars: journey.stars.total() - journey_before.stars.total(),
            days: journey.days_changed_since(&journey_before),
            progress: store.progress.import(storage, move |own| own.merge(&progress)),
            scores: store.scores.import(storage, move |own| own.merge(&scores))
                || self.has_new_scores,
            settings,
            exported_settings,
        }
    }
}
