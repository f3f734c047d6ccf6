//! The saves as one window has them.

use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::{
    Backend, Document, GameId, Lineup, Pairing, Progress, Results, Session, Settings, Trouble,
    archive::Archive,
    entry::Entry,
    kept::Kept,
    reading::Reading,
    rooms::Rooms,
    scores::{FirstSeat, Point, Scores, Tally},
    storage::{Format, Storage},
};
use crate::{ai::Opponent, rules::Rules};

pub struct Store {
    pub(super) storage: Storage,
    pub(super) archive: Archive,
    pub(super) reading: Reading,
    pub(super) scores: Kept<Scores>,
    pub(super) progress: Kept<Progress>,
    pub(super) settings: Kept<Settings>,
    pub(super) rooms: Kept<Rooms>,
    pointer: Kept<Pointer>,
    /// The game that this window shows, as it was when last in step with the archive.
    shown: Session,
    /// The pointer has yet to be turned to that game.
    must_point: bool,
}

/// The game that the next window opens on. It holds enough to lay out one that has no moves yet.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Pointer {
    game: Option<GameId>,
    rules: Rules,
    #[serde(flatten)]
    lineup: Lineup,
    seed: u32,
}

impl Document for Pointer {
    const NAME: &'static str = "current";
}

impl Store {
    pub fn open(backend: impl Backend + 'static) -> Self {
        let mut storage = Storage::new(backend);
        let mut store = Self {
            settings: Kept::open(&mut storage, |storage| storage.load(Format::One, Settings::NAME)),
            progress: Kept::open(&mut storage, |storage| storage.load(Format::One, Progress::NAME)),
            scores: Kept::open(&mut storage, |_| None),
            rooms: Kept::open(&mut storage, |_| None),
            pointer: Kept::open(&mut storage, |_| None),
            archive: Archive::default(),
            reading: Reading::default(),
            shown: Session::default(),
            must_point: false,
            storage,
        };
        store.look_again();
        store
    }

    /// The game that was last played in any window, or else `first_game`.
    pub fn last_game(&mut self, first_game: Session) -> Session {
        let Pointer { game, rules, lineup, seed } = *self.pointer.get();
        let mut session = match game {
            Some(id) => Session::new(id, rules, lineup, seed),
            None => self.old_game_in_progress().unwrap_or(first_game),
        };
        self.catch_up(&mut session);
        session
    }

    pub(super) fn has_pointer(&self) -> bool {
        self.pointer.get().game.is_some()
    }

    /// Saves whatever has changed in the game that this window shows, or notes that it shows another.
    /// Afterwards `session` is as [`Self::catch_up`] leaves it.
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
        self.must_point = true;
        self.catch_up(session);
    }

    /// Brings `session` up to date with what other windows have made of it, and tries again to write
    /// whatever is waiting. If the game has been deleted, a new one takes its place.
    pub fn catch_up(&mut self, session: &mut Session) {
        loop {
            self.archive.sync(&mut self.storage, session.id);
            if session.is_blank() && self.archive.entry(session.id).is_none() {
                break;
            }
            let id = self.archive.absorb(Entry::Game(session.clone()));
            self.archive.sync(&mut self.storage, id);
            match self.archive.entry(id) {
                Some(Entry::Game(latest)) if latest.has_passed(session.timeline.whole()) => {
                    session.clone_from(latest);
                    break;
                }
                Some(Entry::Deleted { .. }) => {
                    let seed = session.seed.wrapping_add(1);
                    let id = GameId::derived_from(&format!("in place of {id}"));
                    let beginning = session.beginning.afresh();
                    *session = Session {
                        beginning,
                        ..Session::new(id, session.rules(), session.lineup, seed)
                    };
                }
                // Another window wrote in that very moment, and the next round finds where this copy went.
                Some(Entry::Game(_)) | None => {}
            }
        }
        self.shown.clone_from(session);
        self.flush();
    }

    /// Tries to write whatever is waiting.
    pub fn flush(&mut self) {
        self.archive.flush(&mut self.storage);
        // Until the game is safe, the next window is better off with the one before it.
        if self.must_point && self.is_saved(self.shown.id) {
            self.must_point = false;
            let Session { id, lineup, seed, .. } = self.shown;
            let pointer = Pointer { game: Some(id), rules: self.shown.rules(), lineup, seed };
            self.pointer.change(&mut self.storage, move |old| old.clone_from(&pointer));
        }
        self.pointer.flush(&mut self.storage);
        self.scores.flush(&mut self.storage);
        self.progress.flush(&mut self.storage);
        self.settings.flush(&mut self.storage);
        self.rooms.flush(&mut self.storage);
    }

    /// Whether something could not be written, and lives only in this window.
    pub fn is_behind(&self) -> bool {
        !self.archive.unsaved().is_empty()
            || self.pointer.is_waiting()
            || self.scores.is_waiting()
            || self.progress.is_waiting()
            || self.settings.is_waiting()
            || self.rooms.is_waiting()
    }

    pub fn is_saved(&self, id: GameId) -> bool {
        !self.archive.unsaved().contains(&id)
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.storage.take_troubles()
    }

    /// The games that have been read so far, in no order.
    pub fn games(&self) -> impl Iterator<Item = &Session> {
        self.archive.games().filter(|session| session.is_listed())
    }

    pub fn game(&self, id: GameId) -> Option<&Session> {
        self.archive.game(id)
    }

    /// Returns the game, which [`Self::restore`] takes back.
    pub fn delete(&mut self, id: GameId) -> Option<Session> {
        self.archive.sync(&mut self.storage, id);
        let session = self.archive.game(id)?.clone();
        self.archive.absorb(Entry::deleting(&session));
        self.flush();
        Some(session)
    }

    pub fn restore(&mut self, session: Session) {
        self.archive.restore(session);
        self.flush();
    }

    /// Saves a game that was played elsewhere, unless it is known, or was and has been deleted.
    pub fn keep_finished(&mut self, session: Session, now: DateTime<Utc>) {
        self.archive.sync(&mut self.storage, session.id);
        if self.archive.entry(session.id).is_none() {
            self.restore(Session { saved_at: now.trunc_subsecs(3), ..session });
        }
    }

    pub fn score(&self, pairing: Pairing) -> Tally {
        self.scores.get().tally(pairing, self.archive.points())
    }

    pub fn reset_score(&mut self, pairing: Pairing) {
        self.read_all();
        let points =
            self.archive.points().filter(|(_, point)| point.pairing == pairing && !point.carried);
        let games: Vec<GameId> = points.map(|(id, _)| id).collect();
        self.scores.change(&mut self.storage, move |scores| scores.reset(pairing, &games));
    }

    pub fn results(&self) -> Results {
        self.archive.points().map(|(_, point)| point).collect()
    }

    pub fn has_beaten_unaided(&self, opponent: Opponent, rules: Rules) -> bool {
        let pairing = Pairing { seats: Lineup::against(opponent).seats, rules };
        let is_proof = |point: Point| {
            point.pairing == pairing && point.outcome == FirstSeat::Won && !point.helped
        };
        self.archive.points().any(|(_, point)| is_proof(point))
    }

    pub fn has_passed_final_test(&self) -> bool {
        self.progress().beat_perfect || self.has_beaten_unaided(Opponent::Perfect, Rules::VANISHING)
    }

    /// How many games the first seat has lost since it last won or drew.
    pub fn losses_in_a_row(&self, pairing: Pairing) -> usize {
        let outcomes = || {
            self.archive.games().filter_map(|session| {
                let point = Point::of(session).filter(|point| point.pairing == pairing)?;
                Some((session.saved_at, point.outcome))
            })
        };
        let last_relief = outcomes()
            .filter(|&(_, outcome)| outcome != FirstSeat::Lost)
            .map(|(when, _)| when)
            .max();
        outcomes().filter(|&(when, _)| Some(when) > last_relief).count()
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.change(&mut self.storage, change);
    }

    pub fn settings(&self) -> Settings {
        *self.settings.get()
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.change(&mut self.storage, change);
    }
}
