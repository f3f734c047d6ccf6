//! Work that outlasts a frame. What would change the game comes back as a request.

mod coach;
mod computer;
mod demo;
mod job;
mod library;
mod live;
mod reading;
mod thinking;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
pub use live::Eavesdropper;
#[cfg(target_family = "wasm")]
pub use thinking::worker;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        thinking::plugin,
        computer::plugin,
        demo::plugin,
        coach::plugin,
        library::plugin,
        live::plugin,
        reading::plugin,
    ));
}
