//! Runs one engine request: on the task's own thread on the desktop, or in a Web Worker in a
//! browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::think;
#[cfg(not(target_family = "wasm"))]
pub use native::think;
