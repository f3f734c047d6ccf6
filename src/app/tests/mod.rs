//! The whole game with no window, stepped frame by frame and driven by real egui input.

mod access;
mod board;
mod coaching;
mod daily;
mod double_taps;
mod endings;
mod every_screen;
mod fair_start;
mod first_screen;
mod imports;
mod journey;
mod keys;
mod levels;
mod links;
#[cfg(feature = "server")]
mod live;
mod maker;
mod map;
mod notices;
#[cfg(feature = "server")]
mod one_game;
mod playing;
mod progress;
mod puzzle_run;
mod rig;
mod rivals;
mod saving;
mod setup;
mod shapes;
mod shared_games;
mod small_screens;
mod special_cells;
mod studying;
mod teaching;
mod two_windows;
mod variations;
