//! The board: cells and marks as entities, their animation, and their painting.

mod animation;
mod annotations;
mod entities;
mod geometry;
pub mod glyph;
mod paint;

use bevy::prelude::*;
#[cfg(test)]
pub use entities::{BoardCell, BoardMark, Countdown, FadeOut, Look, Strike};
pub use geometry::{BoardArea, Grid};

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardArea>().add_plugins((
        entities::plugin,
        animation::plugin,
        paint::plugin,
    ));
}
