//! The entity that holds the whole board, and its place in the window.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{SceneSet, colour::opaque, materials::ShapeAppearance};
use crate::{
    app::{
        model::Stage,
        screen::{BoardArea, Grid, Screen},
        theme::Palette,
    },
    rules::{Cell, CellSet},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().add_systems(Startup, spawn_board).add_systems(
        Update,
        (place_board, colour_background.run_if(resource_changed::<Palette>))
            .in_set(SceneSet::Reset),
    );
}

#[derive(Component)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct Board;

fn spawn_board(mut commands: Commands) {
    commands.spawn((Name::new("Board"), Board));
}

fn place_board(
    screen: Res<Screen>,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    board: Single<(&mut Transform, &mut Visibility, &mut ShapeAppearance), With<Board>>,
) {
    let (mut transform, mut visibility, mut appearance) = board.into_inner();
    let grid = area.grid(stage.shown().rules().size());
    // The camera looks at the middle of the window, and measures in logical pixels.
    let zoom = screen.zoom_factor();
    let centre = upward(grid.rect.center() - screen.content_rect().center()) * zoom;
    *transform = square(centre, grid.rect.width() * zoom, 0.0);
    visibility.set_if_neq(if stage.has_board() { Visibility::Visible } else { Visibility::Hidden });

    // The board's corners run parallel to those of its cells.
    let radius = grid.cell_side() * Grid::ROUNDING + grid.gap();
    *appearance = ShapeAppearance {
        outline_width: 0.005,
        ..ShapeAppearance::rounded(opaque(palette.board), radius / grid.rect.width())
    };
}

fn colour_background(palette: Res<Palette>, mut background: ResMut<ClearColor>) {
    background.0 = opaque(palette.ground).into();
}

/// egui's y runs down the screen, and the scene's runs up.
fn upward(offset: egui::Vec2) -> Vec2 {
    vec2(offset.x, -offset.y)
}

/// The square that an entity covers, in egui's points.
pub fn rect_on_screen(transform: &GlobalTransform, screen: &Screen) -> egui::Rect {
    let zoom = screen.zoom_factor();
    let centre = transform.translation() / zoom;
    let side = transform.affine().matrix3.x_axis.length() / zoom;
    let centre = screen.content_rect().center() + egui::vec2(centre.x, -centre.y);
    egui::Rect::from_center_size(centre, egui::Vec2::splat(side))
}

pub fn square(centre: Vec2, side: f32, layer: f32) -> Transform {
    Transform::from_translation(centre.extend(layer)).with_scale(vec3(side, side, 1.0))
}

/// A capsule whose round ends are centred on these two points.
pub fn stroke([start, end]: [Vec2; 2], width: f32, layer: f32) -> Transform {
    Transform {
        translation: start.midpoint(end).extend(layer),
        rotation: Quat::from_rotation_z((end - start).to_angle()),
        scale: vec3(start.distance(end) + width, width, 1.0),
    }
}

/// Places for the board's children, in its own units.
#[derive(Clone, Copy)]
pub struct BoardSpace(Grid);

impl BoardSpace {
    pub fn of(stage: &Stage) -> Self {
        Self(Grid::unit(stage.shown().rules().size()))
    }

    pub fn cell_side(self) -> f32 {
        self.0.cell_side()
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        upward(self.0.centre(cell).to_vec2())
    }

    /// The centres of a line's two ends.
    pub fn ends(self, line: CellSet) -> [Vec2; 2] {
        [line.first(), line.last()].map(|end| end.map_or(Vec2::ZERO, |cell| self.centre(cell)))
    }
}
