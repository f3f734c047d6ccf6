//! Where the engine's work is done: on the task's own thread, or in a browser's Web Worker.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::think;
#[cfg(not(target_family = "wasm"))]
pub use native::think;
