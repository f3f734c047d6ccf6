//! Keeps one entity for each cell of the board that is shown.

use bevy::prelude::*;

use super::{
    SceneSet,
    colour::opaque,
    layer,
    materials::ShapeAppearance,
    root::{BoardRoot, BoardSpace, square_transform},
};
use crate::{
    app::{model::Stage, screen::Grid, theme::Palette},
    rules::{Cell, CellSet},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sync_cells.in_set(SceneSet::Cells), reset_cells.in_set(SceneSet::Reset)),
    );
}

#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct BoardCell(pub Cell);

fn sync_cells(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Single<Entity, With<BoardRoot>>,
    cells: Query<(Entity, &BoardCell)>,
) {
    let wanted = stage.displayed_game().rules().cells();
    let present: CellSet = cells.iter().map(|(_, cell)| cell.0).collect();
    if present == wanted {
        return;
    }
    // This despawns the marks too. They cannot fade out, because their cells are gone on a board of
    // another size.
    for (entity, _) in &cells {
        commands.entity(entity).despawn();
    }
    for cell in wanted.iter() {
        commands.spawn((Name::new(format!("Cell {cell}")), BoardCell(cell), ChildOf(*board)));
    }
}

fn reset_cells(
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut cells: Query<(&BoardCell, &mut Transform, &mut ShapeAppearance)>,
) {
    let space = BoardSpace::of(&stage);
    let plain = ShapeAppearance::rounded(opaque(palette.cell), Grid::CORNER_RADIUS_RATIO);
    for (cell, mut transform, mut appearance) in &mut cells {
        let centre = space.centre(cell.0);
        transform.set_if_neq(square_transform(centre, space.cell_side(), layer::CELL));
        appearance.set_if_neq(plain);
    }
}
