//! The saves that `web/storage.js` found in `localStorage` when IndexedDB already had a different file of
//! that name. A tab that was open during the upgrade leaves these. The script cannot merge the two, so it puts
//! such a file in [`FOLDER`], under the file's own path.

use serde::de::DeserializeOwned;

use super::{Files, Reader, write_once};
use crate::store::{
    Document, Rooms, Store,
    backend::{Contents, Write},
    entry::Entry,
    format::{VERSION, decode, document_path},
};

const FOLDER: &str = "unmerged";

pub struct Unmerged(Files);

impl Unmerged {
    pub async fn find(reader: &mut Reader<'_>) -> Option<Self> {
        let mut files = reader.read_folder(FOLDER).await;
        files.retain(|_, text| !is_merged(text));
        (!files.is_empty()).then_some(Self(files))
    }

    /// Returns the writes that mark the files as merged.
    pub fn merge_into(self, store: &mut Store) -> impl Iterator<Item = Write> + use<> {
        store.scores.merge_copy(&mut store.storage, self.document());
        store.progress.merge_copy(&mut store.storage, self.document());
        store.journey.merge_copy(&mut store.storage, self.document());
        for room in self.document::<Rooms>().unwrap_or_default().visited {
            store.remember_room(room);
        }
        for entry in self.0.values().filter_map(|text| read::<Entry>(text)?.checked()) {
            store.archive.merge_in(entry);
        }
        self.0.into_iter().map(|(name, text)| {
            let marked = serde_json::json!({ "merged": text }).to_string();
            write_once(name, Contents::Text(text), marked)
        })
    }

    fn document<T: Document>(&self) -> Option<T> {
        read(self.0.get(&format!("{FOLDER}/{}", document_path(T::NAME, 1)))?)
    }
}

/// A file that has been merged keeps its text, in the one field of another object.
fn is_merged(text: &str) -> bool {
    text.starts_with(r#"{"merged":"#)
}

fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    decode(text, VERSION).ok()
}
