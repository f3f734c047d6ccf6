//! What differs between a desktop and a browser: storage, the clipboard, sound, the system's
//! preferences, screen readers, sockets and where the engine runs. No other folder of `app` tests for the target.

pub mod date;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(any(test, target_family = "wasm"))]
pub mod tab_state;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(test)]
pub use native::windowless_plugin;
#[cfg(not(target_family = "wasm"))]
pub use native::{add_bevy_plugins, plugin, window, with_store};
#[cfg(target_family = "wasm")]
pub use web::{add_bevy_plugins, plugin, window, with_store};
