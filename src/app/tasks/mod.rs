//! Work that takes longer than a frame. Any result that would change the game comes back as a
//! request.

mod coach;
mod computer;
mod demo;
mod fair_start;
mod import;
mod job;
mod library;
mod live;
mod reading;
mod thinking;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
pub use live::HiddenTabNotifier;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        demo::plugin,
        coach::plugin,
        fair_start::plugin,
        import::plugin,
        library::plugin,
        live::plugin,
        reading::plugin,
    ));
}
