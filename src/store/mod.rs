//! What is saved, and where. `docs/saves.md` describes the format.

mod archive;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod lineup;
mod progress;
mod session;
mod settings;
#[cfg(test)]
pub mod tests;

use std::{collections::BTreeSet, io};

pub use archive::{Results, SavedGame};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use lineup::{Lineup, Player, Scores};
pub use progress::{Mastery, Progress};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use session::Session;
pub use settings::{Settings, TextSize, Theme};

const VERSION: u64 = 1;
/// How many unreadable files of one name are stepped round before saving is given up.
const GENERATIONS: usize = 50;

/// Named texts in a folder or in the browser. A write lands whole or not at all.
pub trait Backend: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<String>>;
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names in `folder`, with the folder in front.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}

/// Something of which one is saved.
pub trait Document: Serialize + DeserializeOwned {
    const NAME: &'static str;
}

/// What the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged(String),
    Newer(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub struct Store {
    backend: Box<dyn Backend>,
    troubles: Vec<Trouble>,
    told: usize,
    /// Documents whose last write failed, so that the copy in memory is the newer one.
    unsaved: BTreeSet<&'static str>,
}

impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Box::new(backend), troubles: Vec::new(), told: 0, unsaved: BTreeSet::new() }
    }

    /// The troubles that have not been told yet. Each comes up once.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..].to_vec()
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub fn load<T: Document>(&mut self) -> Option<T> {
        self.locate()?.1
    }

    pub fn save<T: Document>(&mut self, document: &T) {
        if self.locate::<T>().is_some_and(|(name, _)| self.write(&name, document)) {
            self.unsaved.remove(T::NAME);
        } else {
            self.unsaved.insert(T::NAME);
        }
    }

    /// Changes the latest saved copy, so that what another window added is kept.
    pub fn update<T: Document>(&mut self, document: &mut T, change: impl FnOnce(&mut T)) {
        if !self.unsaved.contains(T::NAME)
            && let Some(latest) = self.load()
        {
            *document = latest;
        }
        change(document);
        self.save(document);
    }

    /// Where a document lives. An unreadable file is never written over: the document moves on
    /// to `name-2.json`, and so forth, and the player is told when that happens.
    fn locate<T: Document>(&mut self) -> Option<(String, Option<T>)> {
        let mut stepped_over = None;
        for generation in 1..=GENERATIONS {
            let name = match generation {
                1 => format!("{}.json", T::NAME),
                _ => format!("{}-{generation}.json", T::NAME),
            };
            match self.read(&name) {
                Ok(Some(document)) => return Some((name, Some(document))),
                Ok(None) => {
                    stepped_over.into_iter().for_each(|trouble| self.report(trouble));
                    return Some((name, None));
                }
                Err(trouble) => stepped_over = Some(trouble),
            }
        }
        self.report(Trouble::CannotSave);
        None
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Trouble> {
        #[derive(Deserialize)]
        struct Anything {}

        let damaged = || Trouble::Damaged(name.into());
        let Some(text) = self.backend.read(name).map_err(|_| damaged())? else { return Ok(None) };
        // An editor may have added a byte-order mark.
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Versioned<Anything>>(text).map_err(|_| damaged())?.version {
            VERSION => serde_json::from_str(text).map_err(|_| damaged()),
            0 => Err(damaged()),
            _ => Err(Trouble::Newer(name.into())),
        }
    }

    fn write(&mut self, name: &str, content: &impl Serialize) -> bool {
        let text = serde_json::to_string(&Versioned { version: VERSION, content })
            .map_err(io::Error::other);
        let is_written = text.and_then(|text| self.backend.write(name, &(text + "\n"))).is_ok();
        if !is_written {
            self.report(Trouble::CannotSave);
        }
        is_written
    }
}
