//! Reading, merging and writing what is saved. `docs/saves.md` describes the format.

mod archive;
mod entry;
mod export;
mod file_names;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format_1;
mod import;
mod journey;
mod links;
mod progress;
mod puzzles;
mod reading;
mod rooms;
mod saves;
mod scores;
mod settings;
mod shared_document;
mod storage;
#[cfg(test)]
pub mod tests;
mod versions;

pub use export::{Export, ExportSummary};
pub use file_names::describe_save;
pub use import::{ImportError, ImportSummary, Importer};
pub use journey::{BoardDay, JourneyProgress};
pub use progress::{Mastery, Progress};
pub use puzzles::{PuzzleChoice, WaitingPuzzle};
pub use rooms::{Rooms, VisitedRoom};
pub use saves::Store;
pub use scores::{Pairing, Results, RivalRecord};
pub use settings::{Settings, TextSize, Theme};
use storage::Document;
pub use storage::{Backend, UnusableFile};
#[cfg(not(target_family = "wasm"))]
pub use {
    export::Missing,
    folder::{Folder, flush_folder_of, write_atomically},
};

/// A field is left out of a save while it holds its default, so older saves are written back unchanged.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
