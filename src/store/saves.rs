//! [`Store`], which is one window's view of the saves, and the way in which the rest of the game uses them.
//! None of these methods waits for storage. A change shows at once, and [`Store::poll`] sees to the rest.

use std::collections::BTreeSet;

use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::{
    Document, JourneyProgress, Pairing, Progress, UnusableFile,
    archive::Archive,
    entry::{Entry, have_same_moves_and_result},
    rooms::Rooms,
    scores::{FirstSeatOutcome, ScoredResult, Scores, Tally},
    settings::SavedSettings,
    shared_document::SharedDocument,
    storage::Storage,
};
use crate::{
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
    pub(super) last_game: SharedDocument<LastGame>,
    /// The game that this window shows, as it was after the last merge with the archive.
    pub(super) shown: Session,
}

/// How far the loading has come.
#[derive(Default)]
pub(super) struct Reading {
    /// The documents, the last game and the first batch of games have been read.
    pub is_open: bool,
    /// Every game has been read at least once.
    pub has_read_all: bool,
    pub unread: BTreeSet<GameId>,
    /// Whether the next listing of the games is to read even the finished ones again.
    pub rereads_finished_games: bool,
    /// Storage refused to list the games at the last attempt.
    pub is_listing_blocked: bool,
}

/// The contents of `current.json`: which game the next window opens on. A game with no moves has no file
/// of its own, so this also holds what is needed to set such a game up.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LastGame {
    pub game: Option<GameId>,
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
    pub(super) fn new(storage: Storage) -> Self {
        Self {
            storage,
            archive: Archive::default(),
            reading: Reading::default(),
            scores: SharedDocument::default(),
            progress: SharedDocument::default(),
            journey: SharedDocument::default(),
            settings: SharedDocument::default(),
            rooms: SharedDocument::default(),
            last_game: SharedDocument::default(),
            shown: Session::default(),
        }
    }

    /// The game that was last played in any window, or else `first_game`.
    pub fn last_game(&mut self, first_game: Session) -> Session {
        let LastGame { game, rules, lineup, seed } = *self.last_game.get();
        let mut session = match game {
            Some(id) => Session::new(id, rules, lineup, seed),
            None => first_game,
        };
        self.catch_up(&mut session);
        session
    }

    /// Saves `session` as the game that this window shows. It is merged with its file, as in
    /// [`Self::catch_up`], so `session` itself may change.
    pub fn save(&mut self, session: &mut Session, now: DateTime<Utc>) {
        if *session == self.shown {
            return;
        }
        let has_moved = if session.id == self.shown.id {
            session.revision = session.revision.saturating_add(1);
            !have_same_moves_and_result(session, &self.shown)
        } else {
            self.archive.entry(session.id).is_none()
        };
        if has_moved {
            session.saved_at = now.trunc_subsecs(3);
        }
        self.catch_up(session);
        self.set_last_game(session);
    }

    pub(super) fn set_last_game(&mut self, session: &Session) {
        let Session { id, lineup, seed, .. } = *session;
        let last_game = LastGame { game: Some(id), rules: session.rules(), lineup, seed };
        self.last_game.change(&mut self.storage, move |old| old.clone_from(&last_game));
    }

    /// Updates `session` with the changes by other windows that have been read so far. If the game has been
    /// deleted, a new one takes its place.
    pub fn catch_up(&mut self, session: &mut Session) {
        loop {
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
                    let lineup = session.lineup_for_next_game();
                    *session =
                        Session { beginning, ..Session::new(id, session.rules(), lineup, seed) };
                }
                // Another window's moves have the id. The next pass finds this copy under its new id.
                Some(Entry::Game(_)) | None => {}
            }
        }
        self.shown.clone_from(session);
        self.archive.flush(&mut self.storage);
    }

    /// The unusable files that have come up since the last call.
    pub fn take_unusable_files(&mut self) -> Vec<UnusableFile> {
        std::mem::take(&mut self.storage.unusable_files)
    }

    /// Whether there is a game or any progress that the player would miss.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn has_something_to_keep(&self) -> bool {
        self.games().next().is_some() || self.has_progress()
    }

    /// Whether storage was found to hold any save at all.
    pub fn has_any_file(&self) -> bool {
        self.storage.has_any_file()
    }

    /// The games that have been read so far, in no order.
    pub fn games(&self) -> impl Iterator<Item = &Session> {
        self.archive.games().filter(|session| session.is_listed())
    }

    pub fn game(&self, id: GameId) -> Option<&Session> {
        self.archive.game(id)
    }

    /// Returns the deleted game. Passing it to [`Self::merge_or_undelete`] undoes the deletion.
    pub fn delete(&mut self, id: GameId) -> Option<Session> {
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

    /// Call this only while the store is not reading, or the games that are still unread will go on counting.
    pub fn reset_score(&mut self, pairing: Pairing) {
        for pairing in [pairing].into_iter().chain(pairing.in_other_order()) {
            let results = self.archive.scored_results();
            let counted =
                results.filter(|(_, result)| result.pairing.is_same(pairing) && !result.carried);
            let games: Vec<GameId> = counted.map(|(id, _)| id).collect();
            self.scores.change(&mut self.storage, move |scores| scores.reset(pairing, &games));
        }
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
}
