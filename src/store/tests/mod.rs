mod devices;
mod documents;
mod journey;
mod links;
mod migration;
mod tabs;
mod transfer;

use std::{
    collections::BTreeMap,
    io,
    ops::{Deref, DerefMut},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use chrono::Utc;

use super::*;
use crate::{
    ai::SeededRng,
    play::*,
    rules::{Rules, tests::cell},
};

/// Storage in memory that several stores can share, and that can fill up.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    /// How many more writes will land.
    room: Option<usize>,
    /// Every text that has been written.
    written: Vec<String>,
    /// Reading or listing a name that contains this text fails.
    blocked: Option<&'static str>,
}

impl MemoryStorage {
    pub fn set_full(&self, is_full: bool) {
        self.fail_after(is_full.then_some(0));
    }

    pub fn fail_after(&self, writes: Option<usize>) {
        self.0.lock().unwrap().room = writes;
    }

    pub fn block_reads_of(&self, part_of_name: Option<&'static str>) {
        self.0.lock().unwrap().blocked = part_of_name;
    }

    fn check_readable(&self, name: &str) -> io::Result<()> {
        match self.0.lock().unwrap().blocked {
            Some(part) if name.contains(part) => Err(io::ErrorKind::PermissionDenied.into()),
            _ => Ok(()),
        }
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.lock().unwrap().texts.clone()
    }

    /// What a new window would find, with nothing here changed by its looking.
    pub fn as_seen_by_new_window(&self) -> Store {
        let copy =
            Self(Arc::new(Mutex::new(Contents { texts: self.texts(), ..Contents::default() })));
        let mut store = Store::open(copy);
        store.read_all_games();
        store
    }
}

impl Backend for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.check_readable(name)?;
        Ok(self.0.lock().unwrap().texts.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let contents = &mut *self.0.lock().unwrap();
        if let Some(room) = &mut contents.room {
            *room = room.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        contents.texts.insert(name.into(), text.into());
        contents.written.push(text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().texts.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.check_readable(folder)?;
        Ok(self
            .texts()
            .into_keys()
            .filter(|name| name.starts_with(&format!("{folder}/")))
            .collect())
    }
}

fn new_id() -> GameId {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    GameId::from_bits(SeededRng::new(COUNT.fetch_add(1, Ordering::Relaxed)).next_u64())
}

/// A store and the game that it shows, used as the app uses them.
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
    fn on(backend: &(impl Backend + Clone + 'static)) -> Self {
        let mut store = Store::open(backend.clone());
        let session =
            store.last_game(Session::new(new_id(), Rules::VANISHING, Lineup::default(), 0));
        store.read_all_games();
        Self { store, session }
    }

    fn change(&mut self, change: impl FnOnce(&mut Session)) {
        self.store.catch_up(&mut self.session);
        change(&mut self.session);
        self.store.save(&mut self.session, Utc::now());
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
        self.store.catch_up(&mut self.session);
        let (session, arrival) =
            self.store.import_link(&link.parse().unwrap(), &self.session, new_id(), Utc::now());
        self.session = session;
        self.store.save(&mut self.session, Utc::now());
        arrival
    }

    /// An export, as it is after a round trip through its file.
    fn export(&mut self) -> Export {
        Export::parse(self.store.export().0.text().as_bytes()).unwrap()
    }

    fn import(&mut self, export: Export) -> Result<usize, ImportError> {
        let outcome = Importer::new(self.open_again(), export).run(drop);
        self.settings_now();
        self.store.refresh_everything();
        self.store.read_all_games();
        self.store.catch_up(&mut self.session);
        outcome.map(|summary| summary.games)
    }

    fn settings_now(&mut self) -> Settings {
        self.store.settings.sync(&mut self.store.storage);
        self.settings()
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

fn solve_a_puzzle(progress: &mut Progress) {
    progress.set_puzzle(0);
    progress.solve_puzzle(0);
}

fn solve_in_run(progress: &mut Progress) {
    progress.begin_run(0);
    progress.solve_in_run(progress.run.as_ref().unwrap().current().unwrap());
}
