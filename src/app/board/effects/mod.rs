//! One file and one plugin for each effect.
//!
//! Every frame begins with each entity plain. An effect then adds to its `Transform` or its
//! appearance in `SceneSet::Effects`, and keeps what it must remember in a component of its own.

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
