//! Keeps one entity for each cell of the board that is shown.

use bevy::prelude::*;

use super::{
    SceneSet,
    art::Inks,
    colour::{blend_towards, opaque},
    layer,
    materials::ShapeAppearance,
    root::{BoardRoot, BoardSpace, square_transform},
};
use crate::{
    app::{model::Stage, screen::Grid, theme::Palette},
    rules::{Cell, CellSet, Rules},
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
    mut spawned_for: Local<Rules>,
) {
    let rules = stage.displayed_game().rules();
    let has_same_kinds =
        std::mem::replace(&mut *spawned_for, rules).special_cells().eq(rules.special_cells());
    let wanted = rules.cells();
    let present: CellSet = cells.iter().map(|(_, cell)| cell.0).collect();
    if present == wanted && has_same_kinds {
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
        let kind = stage.displayed_game().rules().kind_of(cell.0);
        let inks = kind.map(|kind| Inks::of(kind, &palette));
        appearance.set_if_neq(inks.map_or(plain, |inks| ShapeAppearance {
            fill: opaque(inks.tile),
            outline: opaque(inks.rim()),
            ..plain
        }));
    }
}

/// Highlights a cell. A special one keeps most of its own colour.
pub fn highlight(appearance: &mut ShapeAppearance, palette: &Palette) {
    let is_plain = appearance.fill == opaque(palette.cell);
    if is_plain {
        appearance.fill = opaque(palette.cell_highlight);
    } else {
        blend_towards(&mut appearance.fill, palette.cell_highlight, 0.25);
    }
}
