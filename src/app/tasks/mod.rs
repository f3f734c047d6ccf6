//! Work that outlasts a frame. What would change the game comes back as a request.

mod coach;
mod computer;
mod demo;
mod job;
mod library;
mod reading;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        job::plugin,
        computer::plugin,
        demo::plugin,
        coach::plugin,
        library::plugin,
        reading::plugin,
    ));
}
