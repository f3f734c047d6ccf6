//! Reading and writing versioned JSON by name, in a folder or in the browser's storage.

use std::{fs::File, io, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// A document whose file is damaged moves to `NAME-2.json`, then `NAME-3.json`, up to this number.
const LAST_FILE_NUMBER: usize = 50;

/// Stores texts by name, in a folder or in the browser. A write either happens completely or not at all.
pub trait Backend: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<String>>;
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names in `folder`, each with the folder in front.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Writes pairs of a name and a text, in any order. After an error, only some may have been written.
    fn write_many(&self, files: &[(String, String)]) -> io::Result<()> {
        files.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    /// Asks a browser not to delete the saves when it runs short of space.
    fn protect_from_eviction(&self) {}

    /// Stops other windows from writing until the returned file is dropped. Browsers have no such lock.
    fn lock(&self) -> Option<File> {
        None
    }
}

/// A save of which there is only one, such as the settings.
pub trait Document: Serialize + DeserializeOwned + Clone + PartialEq + Default {
    /// The name of its file, without `.json`.
    const NAME: &'static str;
    /// If so, the file of format 1 is copied when the current format has none.
    const IS_SAME_IN_FORMAT_1: bool = false;
}

/// Each format has a folder of its own, so that a tab of an older build never overwrites a newer save.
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

    /// The path of a document's file. The first has no number in its name.
    pub fn document_path(self, stem: &str, number: usize) -> String {
        self.path(&match number {
            1 => format!("{stem}.json"),
            _ => format!("{stem}-{number}.json"),
        })
    }

    pub fn decode<T: DeserializeOwned>(self, text: &str) -> Result<T, Unreadable> {
        let fields = parse_json(text).map_err(|_| Unreadable::Damaged)?;
        self.check_version(&fields)?;
        T::deserialize(fields).map_err(|_| Unreadable::Damaged)
    }

    pub fn check_version(self, fields: &Value) -> Result<(), Unreadable> {
        match fields.get("version").and_then(Value::as_u64) {
            Some(version) if version == self as u64 => Ok(()),
            Some(version) if version > self as u64 => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

pub fn parse_json(text: &str) -> serde_json::Result<Value> {
    // An editor may have added a byte-order mark.
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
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
    /// See [`Blocked`].
    Blocked,
}

/// Storage refused a read, as when a virus scanner holds the file. The file itself may be fine, so the
/// read should be tried again later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked;

/// The name of a file that had to be left alone, which the player should be told about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnusableFile {
    Damaged(String),
    Newer(String),
}

/// Where a document lives, and what it holds if it has been saved.
pub struct Located<T> {
    pub name: String,
    pub content: Option<T>,
    /// The last unusable file that was passed on the way to it.
    pub skipped: Option<UnusableFile>,
}

/// One write that [`Storage::undo_writes`] can reverse.
struct LoggedWrite {
    name: String,
    before: Option<String>,
    after: String,
}

pub struct Storage {
    backend: Arc<dyn Backend>,
    unusable_files: Vec<UnusableFile>,
    /// How many of `unusable_files` have been handed out.
    unusable_files_taken: usize,
    /// The writes since [`Self::start_undo_log`], if that has been called.
    undo_log: Option<Vec<LoggedWrite>>,
}

impl Storage {
    pub fn new(backend: Arc<dyn Backend>) -> Self {
        Self { backend, unusable_files: Vec::new(), unusable_files_taken: 0, undo_log: None }
    }

    pub fn backend(&self) -> Arc<dyn Backend> {
        Arc::clone(&self.backend)
    }

    /// The unusable files that have come up since the last call. Each is returned only once.
    pub fn take_unusable_files(&mut self) -> Vec<UnusableFile> {
        let new = self.unusable_files[self.unusable_files_taken..].to_vec();
        self.unusable_files_taken = self.unusable_files.len();
        new
    }

    /// Hold the lock from a read until the write that depends on it. Taking it twice would deadlock.
    pub fn lock(&self) -> Option<File> {
        self.backend.lock()
    }

    pub fn list(&self, folder: &str) -> Result<Vec<String>, Blocked> {
        let mut names = self.backend.list(folder).map_err(|_| Blocked)?;
        names.sort_unstable();
        Ok(names)
    }

    pub fn read<T: DeserializeOwned>(
        &self,
        format: Format,
        name: &str,
    ) -> Result<Option<T>, Unreadable> {
        use io::ErrorKind::{InvalidData, IsADirectory};
        match self.backend.read(name) {
            Ok(text) => text.map(|text| format.decode(&text)).transpose(),
            Err(error) if matches!(error.kind(), InvalidData | IsADirectory) => {
                Err(Unreadable::Damaged)
            }
            Err(_) => Err(Unreadable::Blocked),
        }
    }

    pub fn write(&mut self, name: &str, content: &impl Serialize) -> io::Result<()> {
        let text = encode(content);
        self.log_write(name, &text)?;
        self.backend.write(name, &text)
    }

    pub fn write_many(
        &mut self,
        contents: impl Iterator<Item = (String, impl Serialize)>,
    ) -> io::Result<()> {
        let files: Vec<_> = contents.map(|(name, content)| (name, encode(&content))).collect();
        for (name, text) in &files {
            self.log_write(name, text)?;
        }
        self.backend.write_many(&files)
    }

    /// Finds the file of the document called `stem`. A file that is damaged or from a newer version is never
    /// overwritten, so the document moves on to the next file number.
    pub fn locate<T: DeserializeOwned>(
        &self,
        format: Format,
        stem: &str,
    ) -> Result<Located<T>, Blocked> {
        let mut skipped = None;
        for number in 1..=LAST_FILE_NUMBER {
            let name = format.document_path(stem, number);
            match self.read(format, &name) {
                Ok(content) => return Ok(Located { name, content, skipped }),
                Err(Unreadable::Damaged) => skipped = Some(UnusableFile::Damaged(name)),
                Err(Unreadable::Newer) => skipped = Some(UnusableFile::Newer(name)),
                Err(Unreadable::Blocked) => break,
            }
        }
        Err(Blocked)
    }

    /// Reads a document. If its only file is unusable, that is noted as a [`UnusableFile`].
    pub fn load<T: DeserializeOwned>(
        &mut self,
        format: Format,
        stem: &str,
    ) -> Result<Option<T>, Blocked> {
        let Located { content, skipped, .. } = self.locate(format, stem)?;
        if let (None, Some(file)) = (&content, skipped)
            && !self.unusable_files.contains(&file)
        {
            self.unusable_files.push(file);
        }
        Ok(content)
    }

    /// From now on, remembers what each write replaces.
    pub fn start_undo_log(&mut self) {
        self.undo_log = Some(Vec::new());
    }

    fn log_write(&mut self, name: &str, text: &str) -> io::Result<()> {
        if let Some(log) = &mut self.undo_log {
            let before = self.backend.read(name)?;
            log.push(LoggedWrite { name: name.into(), before, after: text.into() });
        }
        Ok(())
    }

    /// Reverses the logged writes, except to files that another window has changed since.
    pub fn undo_writes(&mut self) {
        let _lock = self.lock();
        for LoggedWrite { name, before, after } in self.undo_log.take().into_iter().flatten().rev()
        {
            if self.backend.read(&name).is_ok_and(|text| text == Some(after)) {
                // If this fails, the file keeps its merged contents, and nothing is lost.
                let _ = match before {
                    Some(text) => self.backend.write(&name, &text),
                    None => self.backend.remove(&name),
                };
            }
        }
    }
}
