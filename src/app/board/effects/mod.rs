//! The board's visual effects, with one file and one plugin for each.
//!
//! Each entity's `Transform` and appearance are reset at the start of every frame. An effect then
//! modifies them in `SceneSet::Effects`, and keeps any state between frames in a component of its
//! own.

mod ageing;
mod defeat;
mod draw;
mod fade_out;
mod highlight;
mod landing;
mod pending;
mod preview;
mod refusal;
mod victory;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        landing::plugin,
        ageing::plugin,
        fade_out::plugin,
        refusal::plugin,
        pending::plugin,
        preview::plugin,
        highlight::plugin,
        victory::plugin,
        defeat::plugin,
        draw::plugin,
    ));
}
