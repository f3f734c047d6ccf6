//! Fleeting: tic-tac-toe in which each side keeps only its last three marks.
//!
//! [`rules`] plays games and reads records, and [`ai`] values positions and chooses moves. Neither
//! needs the default feature `gui`, which adds the window.

// The window, the server and the command line each use only part of the shared modules, so dead code
// is reported only in the build that includes all three.
#![cfg_attr(
    any(not(feature = "gui"), not(feature = "server"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

pub mod ai;
#[cfg(feature = "gui")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
#[cfg(all(feature = "engine-worker", target_family = "wasm"))]
mod engine_worker;
mod journey;
mod play;
mod protocol;
pub mod rules;
#[cfg(all(feature = "server", not(target_family = "wasm")))]
mod server;
mod store;
mod text;
#[cfg(feature = "workshop")]
mod workshop;

/// Runs the engine's development tools. This is public only so that `examples/workshop.rs` can call
/// it, and is not part of the library's API.
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub use workshop::run as run_workshop;

/// Runs the program. This is public only so that `main.rs` can call it, and is not part of the
/// library's API.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        all(not(target_family = "wasm"), feature = "gui") => { cli::run(Some(app::run)) }
        not(target_family = "wasm") => { cli::run(None) }
        feature = "gui" => {
            match app::run(None, None, drop) {
                Ok(()) => std::process::ExitCode::SUCCESS,
                Err(_) => std::process::ExitCode::FAILURE,
            }
        }
        _ => { std::process::ExitCode::FAILURE }
    }
}
