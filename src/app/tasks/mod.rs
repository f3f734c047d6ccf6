//! Work that takes longer than a frame. Any result that would change the game comes back as a
//! request.

mod coach;
mod computer;
mod demo;
mod fair_start;
mod generated;
mod import;
mod job;
mod live;
mod made_levels;

use bevy::prelude::*;
pub use job::Think;
pub use live::Connect;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        demo::plugin,
        coach::plugin,
        fair_start::plugin,
        import::plugin,
        generated::plugin,
        live::plugin,
        made_levels::plugin,
    ));
}
