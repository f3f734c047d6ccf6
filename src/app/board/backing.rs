//! The backing of a shaped board, which follows its cells.
//!
//! The root entity is a square, and effects colour it as they would on any board. On a shaped board
//! it is then made invisible, and its colours go to the overlapping pieces of the backing.

use bevy::prelude::*;

use super::{
    SceneSet,
    colour::blend_towards,
    layer,
    materials::ShapeAppearance,
    root::{BoardRoot, flip_y},
};
use crate::{
    app::{model::Stage, screen::Grid, theme::Palette},
    rules::Rules,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sync_backing.in_set(SceneSet::Cells), colour_backing.in_set(SceneSet::Finish)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Visibility)]
pub enum Backing {
    Fill,
    /// A slightly larger piece behind the fill. Only the rim of the whole shape shows.
    Rim,
}

/// How far the rim reaches beyond the fill, as a fraction of the board's width.
const RIM_WIDTH: f32 = 0.006;
/// How much of the accent colour the rim has while no effect outlines the board.
const RIM_STRENGTH: f32 = 0.3;

fn sync_backing(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Single<Entity, With<BoardRoot>>,
    pieces: Query<Entity, With<Backing>>,
    mut spawned_for: Local<Rules>,
) {
    let rules = stage.displayed_game().rules();
    if std::mem::replace(&mut *spawned_for, rules) == rules {
        return;
    }
    for entity in &pieces {
        commands.entity(entity).despawn();
    }
    if !rules.is_shaped() {
        return;
    }
    let grid = Grid::one_unit_wide(rules);
    for rect in grid.backing(&rules.board()) {
        for (piece, margin, layer) in
            [(Backing::Fill, 0.0, layer::BACKING), (Backing::Rim, RIM_WIDTH, layer::BACKING_RIM)]
        {
            let size = rect.expand(margin).size();
            let place = Transform::from_translation(flip_y(rect.center().to_vec2()).extend(layer))
                .with_scale(vec3(size.x, size.y, 1.0));
            // Every piece is as thick as one cell, so all those of one kind can share a material.
            let thickness = grid.cell_side() + 2.0 * (grid.gap() + margin);
            let rounding = (grid.outer_radius() + margin) / thickness;
            let appearance = ShapeAppearance::rounded(LinearRgba::NONE, rounding);
            commands.spawn((Name::new("Backing"), piece, place, appearance, ChildOf(*board)));
        }
    }
}

fn colour_backing(
    palette: Res<Palette>,
    mut board: Single<&mut ShapeAppearance, With<BoardRoot>>,
    mut pieces: Query<(&Backing, &mut ShapeAppearance), Without<BoardRoot>>,
) {
    if pieces.is_empty() {
        return;
    }
    let ShapeAppearance { fill, outline, .. } = **board;
    **board = ShapeAppearance::capsule(LinearRgba::NONE);
    let mut resting_rim = fill;
    blend_towards(&mut resting_rim, palette.selected, RIM_STRENGTH);
    // The pieces overlap, so a translucent colour would show their joins.
    let rim = resting_rim.mix(&outline.with_alpha(1.0), outline.alpha);
    for (&piece, mut appearance) in &mut pieces {
        appearance.fill = if piece == Backing::Rim { rim } else { fill };
    }
}
