//! Loading the saves. The games are read a batch at a time, so that even thousands of them do not delay a
//! frame.

use super::{Backend, Store, archive::Archive, storage::Storage};

/// One frame parses this many games.
const GAMES_PER_BATCH: usize = 256;

impl Store {
    /// Reads what the first frame needs. Most of a large collection of games is read later.
    pub async fn open(backend: impl Backend + 'static) -> Self {
        let mut store = Self::new(Storage::new(backend));
        let old_saves = super::migrate::OldSaves::find(&mut store.storage.jobs).await;
        store.refresh();
        store.flush();
        store.until(|store| store.reading.is_open).await;
        old_saves.move_into(&mut store).await;
        store
    }

    /// Blocks until all the saves have been read.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_and_wait(backend: impl Backend + 'static) -> Self {
        let mut store = futures_lite::future::block_on(Self::open(backend));
        store.wait();
        store
    }

    /// Starts to read whatever other windows may have saved since the last time. It skips the finished games
    /// that are loaded already, since there may be thousands and their moves cannot change.
    pub fn refresh(&mut self) {
        self.storage.read_documents_again();
        self.refresh_shown_game();
        self.storage.jobs.list(Archive::folder());
    }

    /// As [`Self::refresh`], but also notices the finished games that were deleted or imported.
    pub fn refresh_everything(&mut self) {
        self.reading.rereads_finished_games = true;
        self.refresh();
    }

    /// Starts to read only the game that this window shows.
    pub fn refresh_shown_game(&mut self) {
        if self.reading.is_open {
            self.storage.jobs.read(Archive::file_name(self.shown.id));
        }
    }

    /// `names` are those in the folder of games, unless storage refused to list it.
    pub(super) fn handle_listing(&mut self, names: Option<Vec<String>>) {
        self.reading.is_listing_blocked = names.is_none();
        let Some(names) = names else { return };
        let rereads_finished_games = std::mem::take(&mut self.reading.rereads_finished_games);
        let ids = names.iter().filter_map(|name| Archive::id_of_file(name));
        self.archive.listed = ids.clone().collect();
        self.reading.unread.extend(ids.filter(|&id| {
            rereads_finished_games || self.archive.game(id).is_none_or(|game| !game.is_over())
        }));
        self.read_next_batch();
    }

    fn read_next_batch(&mut self) {
        for id in std::iter::from_fn(|| self.reading.unread.pop_first()).take(GAMES_PER_BATCH) {
            self.storage.jobs.read(Archive::file_name(id));
        }
    }

    /// Goes on to the next step of the loading, once the last has been replied to.
    pub(super) fn continue_reading(&mut self) {
        if !self.reading.is_open && !self.storage.jobs.is_reading() {
            self.read_for_opening();
        }
        if !self.storage.jobs.is_reading() {
            self.reading.is_open = true;
            self.reading.has_read_all |= self.reading.unread.is_empty();
            self.read_next_batch();
        }
    }

    /// Does what the first frame depends on. Whatever is not in the cache yet is asked for, and this is
    /// called again when it has come.
    fn read_for_opening(&mut self) {
        if let Some(id) = self.last_game.get().game {
            self.storage.read_unless_cached(&Archive::file_name(id));
        }
        self.scores.merge_second_file(&mut self.storage);
        self.progress.merge_second_file(&mut self.storage);
        self.journey.merge_second_file(&mut self.storage);
    }

    /// Whether a read is under way, so that some of the games may be unknown or out of date.
    pub fn is_reading(&self) -> bool {
        self.storage.jobs.is_reading() || !self.reading.unread.is_empty()
    }

    /// Whether every game has been read at least once.
    pub fn has_read_all_games(&self) -> bool {
        self.reading.has_read_all
    }

    /// How many saved games could not be read.
    pub fn unreadable_games(&self) -> usize {
        self.archive.unreadable_ids().count()
    }

    /// The names of the saved games that an export would lack, and of their folder if it could not be listed. A
    /// game that an import has restored is not among them.
    pub(super) fn lost_game_files(&self) -> impl Iterator<Item = String> {
        let lost = self.archive.unreadable_ids().filter(|&id| !self.archive.has_copy_of(id));
        lost.map(Archive::file_name).chain(self.reading.is_listing_blocked.then(Archive::folder))
    }
}
