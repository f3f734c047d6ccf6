mod devices;
mod documents;
mod journey;
mod links;
mod memory;
mod migration;
mod progress_link;
mod tabs;
mod transfer;

use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use chrono::Utc;
pub use memory::MemoryStorage;

use super::*;
use crate::{
    ai::SeededRng,
    play::*,
    rules::{Rules, tests::cell},
};

fn parse(text: impl AsRef<[u8]>) -> Result<Export, ImportError> {
    Export::read(text.as_ref(), 0)
}

fn new_id() -> GameId {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    GameId::from_bits(SeededRng::new(COUNT.fetch_add(1, Ordering::Relaxed)).next_u64())
}

/// A store and the game that it shows, used as the app uses them. Each method waits until storage has replied.
struct Tab {
    store: Store,
    session: Session,
}

impl Deref for Tab {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

impl Tab {
    fn on(storage: &MemoryStorage) -> Self {
        Self::with_backend(storage.clone())
    }

    fn with_backend(backend: impl Backend + 'static) -> Self {
        let mut store = futures_lite::future::block_on(Store::open(backend));
        let session =
            store.last_game(Session::new(new_id(), Rules::VANISHING, Lineup::default(), 0));
        store.wait();
        Self { store, session }
    }

    /// What the app does when the player comes back to it.
    fn read_all_games(&mut self) {
        self.store.retry();
        self.store.refresh_everything();
        self.settle();
    }

    fn settle(&mut self) {
        self.store.wait();
        self.store.catch_up(&mut self.session);
        self.store.wait();
    }

    fn change(&mut self, change: impl FnOnce(&mut Session)) {
        self.store.retry();
        self.store.refresh_shown_game();
        self.settle();
        self.change_without_waiting(change);
        self.settle();
    }

    fn change_without_waiting(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.store.save(&mut self.session, Utc::now());
        self.store.start_jobs();
    }

    fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.store.change_progress(change);
        self.store.wait();
    }

    fn change_journey(&mut self, change: impl Fn(&mut JourneyProgress) + Send + Sync + 'static) {
        self.store.change_journey(change);
        self.store.wait();
    }

    fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.store.change_settings(change);
        self.store.wait();
    }

    fn delete(&mut self, id: GameId) -> Option<Session> {
        let deleted = self.store.delete(id);
        self.store.wait();
        deleted
    }

    fn merge_or_undelete(&mut self, session: Session) {
        self.store.merge_or_undelete(session);
        self.store.wait();
    }

    fn reset_score(&mut self, pairing: Pairing) {
        self.store.reset_score(pairing);
        self.store.wait();
    }

    fn start(&mut self, lineup: Lineup) {
        self.change(|session| *session = Session::new(new_id(), Rules::VANISHING, lineup, 0));
    }

    fn play(&mut self, cells: &str) {
        for name in cells.split(' ') {
            self.change(|session| session.play(cell(name), new_id()).unwrap());
        }
    }

    fn open(&mut self, link: &str) -> Arrival {
        self.read_all_games();
        let (session, arrival) =
            self.store.import_link(&link.parse().unwrap(), &self.session, new_id(), Utc::now());
        self.session = session;
        self.store.save(&mut self.session, Utc::now());
        self.settle();
        arrival
    }

    /// An export, as it is after a round trip through its file.
    fn export(&mut self) -> Export {
        self.read_all_games();
        parse(self.store.export().0.text()).unwrap()
    }

    fn import(&mut self, export: Export) -> Result<usize, ImportError> {
        self.import_summary(export).map(|summary| summary.games)
    }

    fn import_summary(&mut self, export: Export) -> Result<ImportSummary, ImportError> {
        let outcome = Importer::new(&mut self.store, Arc::new(export)).run(&mut self.store, drop);
        self.settle();
        outcome
    }

    fn link(&self) -> String {
        format!("https://example.org/{}", Link::to(&self.session).query_and_fragment())
    }

    fn running_score(&self) -> [u32; 3] {
        let tally = self.store.score(Pairing::of(&self.session));
        [tally.wins, tally.draws, tally.losses]
    }
}

/// The moves of each game in the list, in the order of their text.
fn records(store: &Store) -> Vec<String> {
    let mut records: Vec<String> = store
        .games()
        .map(|session| crate::rules::spaced(session.timeline.whole().moves().iter().copied()))
        .collect();
    records.sort();
    records
}

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn solve_in_run(progress: &mut Progress) {
    progress.begin_run(0);
    progress.solve_in_run(progress.run.as_ref().unwrap().current().unwrap());
}
