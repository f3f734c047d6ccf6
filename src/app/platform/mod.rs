//! What differs between a desktop and a browser: storage, the clipboard, sound, the system's
//! preferences and screen readers.

pub mod date;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::{add_bevy_plugins, plugin, store, window};
#[cfg(target_family = "wasm")]
pub use web::{add_bevy_plugins, plugin, store, window};
