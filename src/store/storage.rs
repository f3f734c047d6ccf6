//! Versioned JSON under names, over a folder or the browser's storage.

use std::{fs::File, io};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// How many unreadable files of one name are stepped round before saving is given up.
const GENERATIONS: usize = 50;

/// Named texts in a folder or in the browser. A write lands whole or not at all.
pub trait Backend: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<String>>;
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names in `folder`, with the folder in front.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Keeps other windows from writing for as long as the file is held, where that is possible.
    fn lock(&self) -> Option<File> {
        None
    }
}

/// Something of which one is saved.
pub trait Document: Serialize + DeserializeOwned + Clone + PartialEq + Default {
    const NAME: &'static str;
}

/// Each format has a folder of its own, so that a tab of an older build never writes over a newer save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    One = 1,
    Two = 2,
}

impl Format {
    pub const CURRENT: Self = Self::Two;

    pub fn path(self, name: &str) -> String {
        match self {
            Self::One => name.into(),
            Self::Two => format!("v2/{name}"),
        }
    }

    pub fn decode<T: DeserializeOwned>(self, text: &str) -> Result<T, Unreadable> {
        // An editor may have added a byte-order mark.
        let text = text.trim_start_matches('\u{feff}');
        let fields: Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        match fields.get("version").and_then(Value::as_u64) {
            Some(version) if version > self as u64 => Err(Unreadable::Newer),
            Some(version) if version == self as u64 => {
                T::deserialize(fields).map_err(|_| Unreadable::Damaged)
            }
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// One line of JSON in the current format.
pub fn encode(content: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u8,
        #[serde(flatten)]
        content: T,
    }

    let versioned = Versioned { version: Format::CURRENT as u8, content };
    serde_json::to_string(&versioned).expect("every save is an object with text for keys") + "\n"
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
    /// Storage itself refused, which says nothing about what is in it.
    Blocked,
}

/// A save that has been stepped round, of which the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged(String),
    Newer(String),
}

pub struct Storage {
    backend: Box<dyn Backend>,
    troubles: Vec<Trouble>,
    told: usize,
    /// While writes may yet be undone: each name, and what it held before.
    journal: Option<Vec<(String, Option<String>)>>,
}

impl Storage {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Box::new(backend), troubles: Vec::new(), told: 0, journal: None }
    }

    /// The troubles that have not been told yet. Each comes up once.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..].to_vec()
    }

    pub fn report(&mut self, name: String, cause: Unreadable) {
        let trouble = match cause {
            Unreadable::Newer => Trouble::Newer(name),
            Unreadable::Damaged | Unreadable::Blocked => Trouble::Damaged(name),
        };
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// Hold it from a read to the write that depends on it.
    pub fn lock(&self) -> Option<File> {
        self.backend.lock()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = self.backend.list(folder).unwrap_or_default();
        names.sort_unstable();
        names
    }

    pub fn read<T: DeserializeOwned>(
        &self,
        format: Format,
        name: &str,
    ) -> Result<Option<T>, Unreadable> {
        match self.backend.read(name) {
            Ok(text) => text.map(|text| format.decode(&text)).transpose(),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(Unreadable::Damaged),
            Err(_) => Err(Unreadable::Blocked),
        }
    }

    pub fn write(&mut self, name: &str, content: &impl Serialize) -> io::Result<()> {
        if let Some(journal) = &mut self.journal {
            journal.push((name.into(), self.backend.read(name)?));
        }
        self.backend.write(name, &encode(content))
    }

    /// Where the document called `stem` lives, and what it holds. An unreadable file is never written
    /// over: the document moves on to `stem-2.json`, and so forth.
    pub fn locate<T: DeserializeOwned>(&self, format: Format, stem: &str) -> Option<Located<T>> {
        let mut stepped_over = None;
        for generation in 1..=GENERATIONS {
            let name = format.path(&match generation {
                1 => format!("{stem}.json"),
                _ => format!("{stem}-{generation}.json"),
            });
            match self.read(format, &name) {
                Ok(content) => return Some(Located { name, content, stepped_over }),
                Err(cause) => stepped_over = Some((name, cause)),
            }
        }
        None
    }

    /// What a document holds. The player is told if there is only an unreadable one.
    pub fn load<T: DeserializeOwned>(&mut self, format: Format, stem: &str) -> Option<T> {
        let located = self.locate(format, stem)?;
        if let (None, Some((name, cause))) = (&located.content, located.stepped_over) {
            self.report(name, cause);
        }
        located.content
    }

    /// Runs `work`, and puts back whatever it wrote unless it returns true.
    pub fn all_or_nothing(&mut self, work: impl FnOnce(&mut Self) -> bool) -> bool {
        self.journal = Some(Vec::new());
        let is_done = work(self);
        let journal = self.journal.take().unwrap_or_default();
        if !is_done {
            let _lock = self.lock();
            for (name, before) in journal.into_iter().rev() {
                // What cannot be put back stays merged, which loses nothing.
                let _ = match before {
                    Some(text) => self.backend.write(&name, &text),
                    None => self.backend.remove(&name),
                };
            }
        }
        is_done
    }
}

pub struct Located<T> {
    pub name: String,
    pub content: Option<T>,
    stepped_over: Option<(String, Unreadable)>,
}
