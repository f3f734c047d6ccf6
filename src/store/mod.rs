//! Reading, merging and writing what is saved. `docs/saves.md` describes the format.

mod archive;
mod attempts;
mod backend;
mod documents;
mod entry;
mod export;
mod export_file;
mod file_names;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod friends;
mod import;
mod job_queue;
mod journey;
mod ladder;
mod links;
mod migrate;
mod own_ladder;
mod progress;
mod progress_link;
mod puzzles;
mod reading;
mod rooms;
mod saves;
mod scores;
mod settings;
mod shared_document;
mod storage;
mod streak;
mod syncing;
#[cfg(test)]
pub mod tests;
mod versions;

pub use attempts::Attempt;
pub use backend::Backend;
#[cfg(target_family = "wasm")]
pub use backend::{Job, OnReply};
pub use export::{Export, ExportSummary};
pub use file_names::describe_save;
use format::{Document, Mergeable};
pub use import::{ImportError, ImportSummary, Importer};
pub use journey::{BoardDay, JourneyProgress, LocalDay};
pub use ladder::{Ending, Ladder};
pub use progress::{Mastery, Progress};
pub use progress_link::{ProgressLink, ProgressLinkError};
pub use rooms::{Rooms, VisitedRoom};
pub use saves::Store;
pub use scores::{Pairing, Tally};
pub use settings::{Settings, TextSize, Theme};
pub use storage::UnusableFile;
pub use streak::Streaks;
#[cfg(not(target_family = "wasm"))]
pub use {
    export::Missing,
    folder::{Folder, flush_folder_of, write_atomically},
};

/// A field is left out of a save while it holds its default.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
