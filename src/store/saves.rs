//! [`Store`], which is one window's view of the saves, and the way in which the rest of the game uses them.

use std::sync::Arc;

use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::{
    Backend, Document, JourneyProgress, Pairing, Progress, Results, Settings, UnusableFile,
    archive::Archive,
    entry::Entry,
    reading::Reading,
    rooms::Rooms,
    scores::{FirstSeatOutcome, ScoredResult, Scores, Tally},
    settings::SavedSettings,
    shared_document::SharedDocument,
    storage::Storage,
};
use crate::{
    ai::Opponent,
    play::{GameId, Lineup, Session},
    rules::Rules,
};

pub struct Store {
    pub(super) storage: Storage,
    pub(super) archive: Archive,
    pub(super) reading: Reading,
    pub(super) scores: SharedDocument<Scores>,
    pub(super) progress: SharedDocument<Progress>,
    pub(super) journey: SharedDocument<JourneyProgress>,
    pub(super) settings: SharedDocument<SavedSettings>,
    pub(super) rooms: SharedDocument<Rooms>,
    last_game: SharedDocument<LastGame>,
    /// The game that this window shows, as it was after the last merge with the archive.
    shown: Session,
    /// `last_game` does not name that game yet, and will once the game has been saved.
    is_last_game_outdated: bool,
}

/// The contents of `current.json`: which game the next window opens on. A game with no moves has no file
/// of its own, so this also holds what is needed to set such a game up.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LastGame {
    game: Option<GameId>,
    rules: Rules,
    #[serde(flatten)]
    lineup: Lineup,
    seed: u32,
}

impl Document for LastGame {
    const NAME: &'static str = "current";
}

/// [`Store::last_game`] begins with an empty game that has only the right id. That game knows nothing
/// of the saved one, so it must have no say in a merge.
fn is_placeholder(session: &Session) -> bool {
    session.is_untouched() && session.revision == 0
}

impl Store {
    pub fn open(backend: impl Backend + 'static) -> Self {
        Self::open_shared(Arc::new(backend))
    }

    /// Opens the same saves a second time, as another window would.
    pub fn open_again(&self) -> Self {
        Self::open_shared(self.storage.backend())
    }

    fn open_shared(backend: Arc<dyn Backend>) -> Self {
        let mut storage = Storage::new(backend);
        let mut store = Self {
            settings: SharedDocument::open(&mut storage),
            progress: SharedDocument::open(&mut storage),
            journey: SharedDocument::open(&mut storage),
            scores: SharedDocument::open(&mut storage),
            rooms: SharedDocument::open(&mut storage),
            last_game: SharedDocument::open(&mut storage),
            archive: Archive::default(),
            reading: Reading::default(),
            shown: Session::default(),
            is_last_game_outdated: false,
            storage,
        };
        if store.has_blocked_reads() {
            store.flush();
        }
        store.refresh();
        store.merge_second_files();
        store
    }

    /// The game that was last played in any window, or else `first_game`.
    pub fn last_game(&mut self, first_game: Session) -> Session {
        let LastGame { game, rules, lineup, seed } = *self.last_game.get();
        let mut session = match game {
            Some(id) => Session::new(id, rules, lineup, seed),
            None => self.old_game_in_progress().unwrap_or(first_game),
        };
        self.catch_up(&mut session);
        session
    }

    pub(super) fn has_played_in_this_format(&self) -> bool {
        self.last_game.get().game.is_some()
    }

    /// Saves `session` as the game that this window shows. It is merged with its file, as in
    /// [`Self::catch_up`], so `session` itself may change.
    pub fn save(&mut self, session: &mut Session, now: DateTime<Utc>) {
        if *session == self.shown {
            return;
        }
        let has_moved = if session.id == self.shown.id {
            session.revision = session.revision.saturating_add(1);
            session.timeline.whole() != self.shown.timeline.whole()
                || session.result != self.shown.result
        } else {
            self.archive.entry(session.id).is_none()
        };
        if has_moved {
            session.saved_at = now.trunc_subsecs(3);
        }
        self.is_last_game_outdated = true;
        self.catch_up(session);
    }

    /// Updates `session` with the changes that other windows have saved, and retries any failed
    /// reads and writes. If the game has been deleted, a new one takes its place.
    pub fn catch_up(&mut self, session: &mut Session) {
        loop {
            self.archive.sync(&mut self.storage, session.id);
            match self.archive.entry(session.id) {
                None if session.is_untouched() => break,
                Some(Entry::Game(saved)) if is_placeholder(session) => {
                    session.clone_from(saved);
                }
                _ => {}
            }
            let id = self.archive.merge_in(Entry::Game(session.clone()));
            self.archive.sync(&mut self.storage, id);
            match self.archive.entry(id) {
                Some(Entry::Game(latest)) if latest.has_been_through(session.timeline.whole()) => {
                    session.clone_from(latest);
                    break;
                }
                Some(Entry::Deleted(_)) => {
                    let seed = session.seed.wrapping_add(1);
                    let id = GameId::derived_from(&format!("in place of {id}"));
                    let beginning = session.beginning.of_new_game();
                    *session = Session {
                        beginning,
                        ..Session::new(id, session.rules(), session.lineup, seed)
                    };
                }
                // Another window wrote to the file just now. The next pass finds this copy under its new id.
                Some(Entry::Game(_)) | None => {}
            }
        }
        self.shown.clone_from(session);
        self.flush();
    }

    /// Tries again every read and write that has failed.
    pub fn flush(&mut self) {
        self.list_blocked_folders_again();
        self.archive.flush(&mut self.storage);
        // If the game could not be saved, the next window should open on the previous game.
        if self.is_last_game_outdated && self.is_saved(self.shown.id) {
            self.is_last_game_outdated = false;
            let Session { id, lineup, seed, .. } = self.shown;
            let last_game = LastGame { game: Some(id), rules: self.shown.rules(), lineup, seed };
            self.last_game.change(&mut self.storage, move |old| old.clone_from(&last_game));
        }
        self.last_game.flush(&mut self.storage);
        self.scores.flush(&mut self.storage);
        self.progress.flush(&mut self.storage);
        self.journey.flush(&mut self.storage);
        self.settings.flush(&mut self.storage);
        self.rooms.flush(&mut self.storage);
    }

    /// Whether some change could not be written, and exists only in this window.
    pub fn has_unsaved_changes(&self) -> bool {
        !self.archive.unsaved().is_empty()
            || self.last_game.is_waiting()
            || self.scores.is_waiting()
            || self.progress.is_waiting()
            || self.journey.is_waiting()
            || self.settings.is_waiting()
            || self.rooms.is_waiting()
    }

    /// Whether storage has refused a read, which the next flush will try again.
    pub fn has_blocked_reads(&self) -> bool {
        self.archive.has_blocked_reads()
            || self.has_blocked_folders()
            || self.last_game.is_blocked()
            || self.scores.is_blocked()
            || self.progress.is_blocked()
            || self.journey.is_blocked()
            || self.settings.is_blocked()
            || self.rooms.is_blocked()
    }

    pub fn is_saved(&self, id: GameId) -> bool {
        !self.archive.unsaved().contains(&id)
    }

    pub fn take_unusable_files(&mut self) -> Vec<UnusableFile> {
        self.storage.take_unusable_files()
    }

    /// The games that have been read so far, in no order.
    pub fn games(&self) -> impl Iterator<Item = &Session> {
        self.archive.games().filter(|session| session.is_listed())
    }

    pub fn game(&self, id: GameId) -> Option<&Session> {
        self.archive.game(id)
    }

    /// Returns the deleted game. Passing it to [`Self::restore`] undoes the deletion.
    pub fn delete(&mut self, id: GameId) -> Option<Session> {
        self.archive.sync(&mut self.storage, id);
        let session = self.archive.game(id)?.clone();
        self.archive.merge_in(Entry::deleting(&session));
        self.flush();
        Some(session)
    }

    /// Brings back a deleted game, and returns the id that it now has.
    pub fn merge_or_undelete(&mut self, session: Session) -> GameId {
        let id = self.archive.merge_or_undelete(session);
        self.flush();
        id
    }

    /// Saves a finished live game, unless it is saved already or the player has deleted it.
    /// Returns whether it was new.
    pub fn save_live_game(&mut self, session: Session, now: DateTime<Utc>) -> bool {
        self.archive.sync(&mut self.storage, session.id);
        let is_new = self.archive.entry(session.id).is_none();
        if is_new {
            self.merge_or_undelete(Session { saved_at: now.trunc_subsecs(3), ..session });
        }
        is_new
    }

    pub fn score(&self, pairing: Pairing) -> Tally {
        let tally = |pairing| self.scores.get().tally(pairing, self.archive.scored_results());
        tally(pairing).plus_opposite(pairing.in_other_order().map(tally).unwrap_or_default())
    }

    pub fn reset_score(&mut self, pairing: Pairing) {
        self.read_all_games();
        self.clear_results(pairing);
        if let Some(other_order) = pairing.in_other_order() {
            self.clear_results(other_order);
        }
    }

    fn clear_results(&mut self, pairing: Pairing) {
        let results = self
            .archive
            .scored_results()
            .filter(|(_, result)| result.pairing == pairing && !result.carried);
        let games: Vec<GameId> = results.map(|(id, _)| id).collect();
        self.scores.change(&mut self.storage, move |scores| scores.reset(pairing, &games));
    }

    pub fn results(&self) -> Results {
        self.archive.scored_results().map(|(_, result)| result).collect()
    }

    pub fn has_beaten_unaided(&self, opponent: Opponent, rules: Rules) -> bool {
        let pairing = Pairing { seats: Lineup::against(opponent).seats, rules };
        let is_unaided_win = |result: ScoredResult| {
            result.pairing == pairing && result.outcome == FirstSeatOutcome::Won && !result.helped
        };
        self.archive.scored_results().any(|(_, result)| is_unaided_win(result))
    }

    pub fn has_passed_final_test(&self) -> bool {
        self.progress().beat_perfect || self.has_beaten_unaided(Opponent::Perfect, Rules::VANISHING)
    }

    /// How many games the first seat has lost since it last won or drew.
    pub fn losses_in_a_row(&self, pairing: Pairing) -> usize {
        let outcomes = || {
            self.archive.games().filter_map(|session| {
                let result =
                    ScoredResult::of(session).filter(|result| result.pairing == pairing)?;
                Some((session.saved_at, result.outcome))
            })
        };
        let last_win_or_draw = outcomes()
            .filter(|&(_, outcome)| outcome != FirstSeatOutcome::Lost)
            .map(|(when, _)| when)
            .max();
        outcomes().filter(|&(when, _)| Some(when) > last_win_or_draw).count()
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.change(&mut self.storage, change);
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().values
    }

    /// This is false while storage has refused to read the settings, and the defaults stand in for them.
    pub fn has_read_settings(&self) -> bool {
        self.settings.has_been_read()
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.change(&mut self.storage, move |saved| saved.change(&change));
    }
}
