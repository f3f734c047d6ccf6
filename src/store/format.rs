//! The versioned JSON in which every save is written, and the names of its files.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub const VERSION: u64 = 2;

/// A save of which there is only one, such as the settings.
pub trait Document: Serialize + DeserializeOwned + Clone + PartialEq + Default {
    /// The name of its file, without `.json`.
    const NAME: &'static str;
}

/// A document of achievements. They only ever grow, so any two copies of it can be merged.
pub trait Mergeable: Document + Send + Sync + 'static {
    fn merge(&mut self, other: &Self);

    /// Whether merging `other` in would add nothing.
    fn includes(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
    /// Storage refused the read, which should be tried again later.
    Blocked,
}

/// Each version has a folder of its own, so that a migration never overwrites what it reads.
pub fn path(name: &str) -> String {
    format!("v{VERSION}/{name}")
}

/// The name of a document's file. The first has no number in it.
pub fn document_name(stem: &str, number: usize) -> String {
    match number {
        1 => format!("{stem}.json"),
        _ => format!("{stem}-{number}.json"),
    }
}

pub fn document_path(stem: &str, number: usize) -> String {
    path(&document_name(stem, number))
}

/// Reads a save whose `version` field must hold `version`.
pub fn decode<T: DeserializeOwned>(text: &str, version: u64) -> Result<T, Unreadable> {
    let fields: Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    match fields.get("version").and_then(Value::as_u64) {
        Some(found) if found == version => T::deserialize(fields).map_err(|_| Unreadable::Damaged),
        Some(found) if found > version => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// One line of JSON, with the version in front.
pub fn encode(content: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        content: T,
    }

    let versioned = Versioned { version: VERSION, content };
    serde_json::to_string(&versioned).expect("every save is an object with text for keys") + "\n"
}
