//! The whole game with no window, stepped frame by frame and driven by real egui input.

mod access;
mod board;
mod coaching;
mod double_taps;
mod endings;
mod fair_start;
mod imports;
mod keys;
mod links;
#[cfg(feature = "server")]
mod live;
#[cfg(feature = "server")]
mod one_game;
mod playing;
mod rig;
mod saving;
mod small_screens;
mod studying;
