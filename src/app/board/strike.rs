//! The strike, which is the line drawn through the winning marks. The victory and defeat effects
//! each animate it in their own way.

use bevy::prelude::*;

use super::{
    SceneSet, layer,
    materials::ShapeAppearance,
    root::{Board, BoardSpace, stroke},
};
use crate::{
    app::{model::Stage, screen::BoardArea},
    rules::CellSet,
};

/// How far the strike runs past the centre of each end cell, in cells.
const OVERSHOOT: f32 = 0.4;
/// The strike's minimum width in egui points, however small the cells are.
const MIN_WIDTH: f32 = 3.6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sync_strikes.in_set(SceneSet::Contents), place_strikes.in_set(SceneSet::Finish)),
    );
}

#[derive(Component, Default)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct Strike {
    run: CellSet,
    /// How much of its length is drawn, from 0 to 1.
    pub drawn: f32,
    /// Its width as a fraction of a cell's side.
    pub width: f32,
    pub colour: LinearRgba,
}

fn sync_strikes(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Single<Entity, With<Board>>,
    strikes: Query<(Entity, &Strike)>,
) {
    let mut missing = stage.shown().position().winning_runs();
    for (entity, strike) in &strikes {
        if missing.contains(&strike.run) {
            missing.retain(|&run| run != strike.run);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for run in missing {
        commands.spawn((Name::new("Strike"), Strike { run, ..default() }, ChildOf(*board)));
    }
}

fn place_strikes(
    stage: Res<Stage>,
    area: Res<BoardArea>,
    mut strikes: Query<(&Strike, &mut Transform, &mut ShapeAppearance)>,
) {
    let space = BoardSpace::of(&stage);
    for (strike, mut transform, mut appearance) in &mut strikes {
        let [first, last] = space.ends(strike.run);
        let overshoot = (last - first).normalize_or_zero() * space.cell_side() * OVERSHOOT;
        let start = first - overshoot;
        let tip = start.lerp(last + overshoot, strike.drawn);
        let width = (strike.width * space.cell_side()).max(MIN_WIDTH / area.width());
        *transform = stroke([start, tip], width, layer::OVER_MARKS);
        let colour = if strike.drawn > 0.0 { strike.colour } else { LinearRgba::NONE };
        *appearance = ShapeAppearance::capsule(colour);
    }
}
