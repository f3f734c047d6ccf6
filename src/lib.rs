//! Fleeting: tic-tac-toe in which each side keeps only its last three marks.
//!
//! [`rules`] plays games and reads records, and [`ai`] values positions and chooses moves. Neither
//! needs the default feature `gui`, which brings the window.

// The window, the server and the command line each use only part of what lies beneath them. The
// build that has them all is the one that reports dead code.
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
mod play;
mod protocol;
pub mod rules;
#[cfg(all(feature = "server", not(target_family = "wasm")))]
mod server;
mod store;
mod text;
#[cfg(feature = "workshop")]
mod workshop;

/// The engine's tools. They are public for their example's sake, and are no part of the library.
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub use workshop::run as run_workshop;

/// The whole program. It is public for the binary's sake, and is no part of the library.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        not(target_family = "wasm") => { cli::run() }
        feature = "gui" => { app::run(None, None, drop).map_or(std::process::ExitCode::FAILURE, |()| std::process::ExitCode::SUCCESS) }
        _ => { std::process::ExitCode::FAILURE }
    }
}
