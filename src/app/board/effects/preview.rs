//! Previews a move while the pointer is over an empty cell. A faint mark shows what a click would
//! place, and a red outline shows each mark that would vanish, which on a bell may be the other side's.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        cells::{BoardCell, highlight},
        colour::{opaque, translucent},
        layer,
        marks::place_in_cell,
        materials::{MarkAppearance, ShapeAppearance},
        root::{BoardRoot, BoardSpace, square_transform},
    },
    input::HoveredCell,
    model::{Preferences, Stage, TurnState},
    screen::BoardArea,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, spawn_preview)
        .add_systems(Update, preview_move.in_set(SceneSet::Highlights));
}

/// The faint mark. When there is nothing to preview it is still drawn, very small and behind the
/// board, so that the mark shader is compiled at start-up and the first move does not stutter.
#[derive(Component)]
#[require(Transform, Visibility, MarkAppearance)]
struct Preview;

fn spawn_preview(mut commands: Commands, board: Single<Entity, With<BoardRoot>>) {
    commands.spawn((Name::new("Preview"), Preview, ChildOf(*board)));
}

fn preview_move(
    hovered: Res<HoveredCell>,
    turn: Res<TurnState>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    area: Res<BoardArea>,
    palette: Res<Palette>,
    preview: Single<(&mut Transform, &mut MarkAppearance), With<Preview>>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let (mut transform, mut appearance) = preview.into_inner();
    let game = stage.displayed_game();
    let target = hovered.0.filter(|&cell| game.legal_moves().contains(cell));
    let (TurnState::Person(side), Some(target)) = (*turn, target) else {
        *transform = square_transform(Vec2::ZERO, 0.001, layer::BEHIND_BOARD);
        *appearance = MarkAppearance::default();
        return;
    };

    let space = BoardSpace::of(&stage);
    *transform = square_transform(space.centre(target), space.cell_side(), 0.0)
        * place_in_cell(&area, &stage);
    *appearance = MarkAppearance::plain(side, &palette);
    appearance.colour = translucent(palette.side(side).mark, 0.25, &palette);

    let departing = game.position().after(target).empty_cells() - game.position().empty_cells();
    for (cell, mut appearance) in &mut cells {
        if cell.0 == target {
            highlight(&mut appearance, &palette);
        } else if departing.contains(cell.0) && !stage.hides_age(&preferences) {
            appearance.outline = opaque(palette.loss);
            appearance.outline_width = 0.024;
        }
    }
}
