//! The win line, which is drawn through the winning marks. The victory and defeat effects
//! each animate it in their own way.

use bevy::prelude::*;

use super::{
    SceneSet, layer,
    materials::ShapeAppearance,
    root::{BoardRoot, BoardSpace, capsule_transform},
};
use crate::{
    app::{model::Stage, screen::BoardArea},
    rules::CellSet,
};

/// How far the win line runs past the centre of each end cell, in cells.
pub const OVERSHOOT: f32 = 0.4;
/// The win line's minimum width in egui points, however small the cells are.
const MIN_WIDTH: f32 = 9.0;
/// The width of each of its edges, as a fraction of its whole width.
const EDGE_WIDTH: f32 = 0.17;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sync_win_lines.in_set(SceneSet::Contents), place_win_lines.in_set(SceneSet::Finish)),
    );
}

#[derive(Component, Default)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct WinLine {
    run: CellSet,
    /// How much of its length is drawn, from 0 to 1.
    pub drawn_fraction: f32,
    /// Its width as a fraction of a cell's side.
    pub width: f32,
    pub colour: LinearRgba,
    /// An edge in the colour of the cells keeps the line distinct from the marks beneath it.
    pub edge_colour: LinearRgba,
}

fn sync_win_lines(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Single<Entity, With<BoardRoot>>,
    win_lines: Query<(Entity, &WinLine)>,
) {
    let mut missing = stage.displayed_game().position().winning_runs();
    for (entity, win_line) in &win_lines {
        if missing.contains(&win_line.run) {
            missing.retain(|&run| run != win_line.run);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for run in missing {
        commands.spawn((Name::new("Win line"), WinLine { run, ..default() }, ChildOf(*board)));
    }
}

fn place_win_lines(
    stage: Res<Stage>,
    area: Res<BoardArea>,
    mut win_lines: Query<(&WinLine, &mut Transform, &mut ShapeAppearance)>,
) {
    let space = BoardSpace::of(&stage);
    for (win_line, mut transform, mut appearance) in &mut win_lines {
        let [first, last] = space.ends(win_line.run);
        let overshoot = (last - first).normalize_or_zero() * space.cell_side() * OVERSHOOT;
        let start = first - overshoot;
        let tip = start.lerp(last + overshoot, win_line.drawn_fraction);
        let width = (win_line.width * space.cell_side()).max(MIN_WIDTH / area.width());
        *transform = capsule_transform([start, tip], width, layer::OVER_MARKS);
        *appearance = if win_line.drawn_fraction > 0.0 {
            ShapeAppearance {
                outline: win_line.edge_colour,
                outline_width: EDGE_WIDTH,
                ..ShapeAppearance::capsule(win_line.colour)
            }
        } else {
            ShapeAppearance::capsule(LinearRgba::NONE)
        };
    }
}
