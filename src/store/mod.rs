//! What is saved, and where. `docs/saves.md` describes the format.

mod archive;
mod arrival;
mod entry;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format_1;
mod id;
mod kept;
mod link;
mod policy;
mod progress;
mod puzzling;
mod reading;
mod rooms;
mod saves;
mod scores;
mod seats;
mod session;
mod settings;
mod storage;
#[cfg(test)]
pub mod tests;
mod transfer;

pub use arrival::Arrival;
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, write_whole};
pub use id::GameId;
pub use link::Link;
pub use policy::Policy;
pub use progress::{Mastery, Progress};
pub use puzzling::{Day, PuzzleChoice, WaitingPuzzle};
pub use rooms::VisitedRoom;
pub use saves::Store;
pub use scores::{Pairing, Results};
pub use seats::{Lineup, Seat};
pub use session::{Beginning, Counting, Session};
pub use settings::{Settings, TextSize, Theme};
use storage::Document;
pub use storage::{Backend, Trouble};
pub use transfer::{Export, ImportError};

/// A field that is left out while it holds its default costs older saves nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
