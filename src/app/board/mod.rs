//! The board as a 2D scene, kept in step with the game on stage.
//!
//! ```text
//! Board                one unit wide
//! ├─ Cell b2           one unit wide again, for its children
//! │  ├─ X on b2
//! │  └─ Mote, Ripple
//! ├─ Strike
//! └─ the coach's bands, outlines and dots
//! ```

mod annotations;
mod cells;
mod colour;
mod effects;
mod ending;
pub mod glyph;
mod labels;
mod marks;
mod materials;
mod motes;
mod motion;
mod root;
mod strike;

#[cfg(test)]
pub use self::{
    cells::BoardCell,
    marks::{BoardMark, Countdown, FadeOut},
    materials::{MarkAppearance, MarkMaterial, ShapeMaterial},
    motes::Mote,
    root::Board,
    strike::Strike,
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
        cells::plugin,
        marks::plugin,
        ending::plugin,
        strike::plugin,
        motes::plugin,
        annotations::plugin,
        labels::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SceneSet {
    /// Cells are spawned for the rules in force.
    Cells,
    /// Marks, strikes and the coach's shapes are spawned and retired.
    Contents,
    /// Everything takes its plain place and appearance.
    Reset,
    /// Cells that stand out take another colour, for the moving effects to start from.
    Highlights,
    /// Each effect adds its own part to those, and so needs to know of no other.
    Effects,
    /// What the effects have spawned or decided is given its place.
    Finish,
}

/// The order of drawing, as heights above the parent.
mod layer {
    pub const CELL: f32 = 1.0;
    pub const UNDER_MARKS: f32 = 2.0;
    pub const MARK_IN_CELL: f32 = 2.0;
    pub const OVER_MARKS: f32 = 4.0;
    pub const MOTE_IN_CELL: f32 = 5.0;
}
