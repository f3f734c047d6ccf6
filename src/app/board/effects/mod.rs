//! The board's visual effects, with one file and one plugin for each.
//!
//! Each entity's `Transform` and appearance are reset at the start of every frame. An effect then
//! modifies them in `SceneSet::Effects`, and keeps any state between frames in a component of its
//! own.

mod ageing;
mod amber;
mod bell;
mod broken_line;
mod defeat;
mod draw;
mod fade_out;
mod fireworks;
mod first_vanishing;
mod frost;
mod highlight;
mod home;
mod landing;
mod lantern;
mod pending;
mod preview;
mod refusal;
mod sinking;
mod turn;
mod victory;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{broken_line::BrokenStrike, turn::FrameColour};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        landing::plugin,
        ageing::plugin,
        fade_out::plugin,
        first_vanishing::plugin,
        refusal::plugin,
        pending::plugin,
        preview::plugin,
        highlight::plugin,
        turn::plugin,
        broken_line::plugin,
        victory::plugin,
        fireworks::plugin,
        defeat::plugin,
        draw::plugin,
        (
            amber::plugin,
            bell::plugin,
            frost::plugin,
            sinking::plugin,
            lantern::plugin,
            home::plugin,
        ),
    ));
}
