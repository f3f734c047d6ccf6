//! The board as a 2D scene. Its entities are reconciled with the game on the board in every frame.
//!
//! ```text
//! Board                one unit wide
//! ├─ Backing, Track    only on a shaped board, or by a lantern
//! ├─ Cell b2           one unit wide again, for its children
//! │  ├─ Ornament       only on a special cell
//! │  ├─ X on b2
//! │  └─ Particle, Ripple
//! ├─ WinLine
//! ├─ BrokenStrike
//! │  └─ its pieces
//! └─ the coach's bands, outlines and dots
//! ```

mod annotations;
pub mod art;
mod backing;
mod cells;
mod colour;
mod effects;
mod ending;
pub mod glyph;
mod labels;
mod marks;
mod materials;
mod meshes;
mod motion;
mod ornaments;
mod particles;
mod root;
mod tracks;
mod win_line;

#[cfg(test)]
pub use self::{
    cells::BoardCell,
    effects::{BrokenStrike, FrameColour},
    labels::needs_coordinates,
    marks::{BoardMark, Countdown, FadeOut},
    materials::{MarkAppearance, MarkMaterial, ShapeAppearance, ShapeMaterial},
    ornaments::Ornament,
    particles::Particle,
    root::BoardRoot,
    tracks::Track,
    win_line::WinLine,
};
use bevy::prelude::*;

use super::frame::FrameSet;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            (SceneSet::Cells, SceneSet::Contents).chain().in_set(FrameSet::Reconcile),
            (SceneSet::Reset, SceneSet::Highlights, SceneSet::Effects, SceneSet::Finish)
                .chain()
                .in_set(FrameSet::Animate),
        ),
    )
    .add_plugins((
        materials::plugin,
        effects::plugin,
        root::plugin,
        backing::plugin,
        cells::plugin,
        tracks::plugin,
        marks::plugin,
        ornaments::plugin,
        meshes::plugin,
        ending::plugin,
        win_line::plugin,
        particles::plugin,
        annotations::plugin,
        labels::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SceneSet {
    /// Cells are spawned to match the size and shape of the board.
    Cells,
    /// Marks and win lines are spawned, and old ones are despawned or start to fade out.
    Contents,
    /// Every entity's transform and appearance are reset, which undoes the last frame's effects.
    Reset,
    /// Highlighted cells change colour, and ornaments follow the marks. This comes before the effects,
    /// which start from there.
    Highlights,
    /// Each effect modifies the transforms and appearances, independently of the other effects.
    Effects,
    /// Win lines and particles are positioned from what the effects decided, and the coach's shapes
    /// are spawned.
    Finish,
}

/// The drawing order, as z offsets from the parent entity.
mod layer {
    pub const BEHIND_BOARD: f32 = -1.0;
    pub const BACKING_RIM: f32 = 0.25;
    pub const BACKING: f32 = 0.5;
    pub const CELL: f32 = 1.0;
    pub const UNDER_TRACK_IN_CELL: f32 = 0.2;
    pub const TRACK: f32 = 1.5;
    pub const LIT_TRACK: f32 = 1.55;
    pub const GROUND_IN_CELL: f32 = 0.6;
    pub const SIGN_IN_CELL: f32 = 0.8;
    pub const UNDER_MARKS: f32 = 2.0;
    pub const MARK_IN_CELL: f32 = 2.0;
    pub const OVER_MARK_IN_CELL: f32 = 2.5;
    pub const OVER_MARKS: f32 = 4.0;
    pub const OVER_WIN_LINE_IN_CELL: f32 = 3.5;
    pub const PARTICLE_IN_CELL: f32 = 6.0;
}
