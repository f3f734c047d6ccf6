//! The root entity of the board, its position in the window, and helpers for positioning its
//! children.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{SceneSet, colour::opaque, materials::ShapeAppearance};
use crate::{
    app::{
        model::Stage,
        screen::{BoardArea, Grid, UiContext},
        theme::Palette,
    },
    rules::{Cell, CellSet},
};

/// The width of the board's outline, as a fraction of the board's width.
const OUTLINE_WIDTH: f32 = 0.006;

pub fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().add_systems(Startup, spawn_board).add_systems(
        Update,
        (place_board, set_background_colour.run_if(resource_changed::<Palette>))
            .in_set(SceneSet::Reset),
    );
}

#[derive(Component)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct BoardRoot;

fn spawn_board(mut commands: Commands) {
    commands.spawn((Name::new("Board"), BoardRoot));
}

fn place_board(
    screen: Res<UiContext>,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    board: Single<(&mut Transform, &mut Visibility, &mut ShapeAppearance), With<BoardRoot>>,
) {
    let (mut transform, mut visibility, mut appearance) = board.into_inner();
    let grid = area.grid(stage.displayed_game().rules());
    // The camera looks at the middle of the window, and measures in logical pixels.
    let zoom = screen.zoom_factor();
    let centre = flip_y(grid.rect.center() - screen.content_rect().center()) * zoom;
    *transform = square_transform(centre, grid.rect.width() * zoom, 0.0);
    visibility.set_if_neq(if stage.has_board() { Visibility::Visible } else { Visibility::Hidden });

    *appearance = ShapeAppearance {
        outline_width: OUTLINE_WIDTH,
        ..ShapeAppearance::rounded(opaque(palette.board), grid.outer_radius() / grid.rect.width())
    };
}

fn set_background_colour(palette: Res<Palette>, mut background: ResMut<ClearColor>) {
    background.0 = opaque(palette.background).into();
}

/// Converts an egui offset, whose y points down, to a scene offset, whose y points up.
pub fn flip_y(offset: egui::Vec2) -> Vec2 {
    vec2(offset.x, -offset.y)
}

/// The square that an entity covers, in egui's points.
pub fn rect_on_screen(transform: &GlobalTransform, screen: &UiContext) -> egui::Rect {
    let zoom = screen.zoom_factor();
    let centre = transform.translation() / zoom;
    let side = transform.affine().matrix3.x_axis.length() / zoom;
    let centre = screen.content_rect().center() + egui::vec2(centre.x, -centre.y);
    egui::Rect::from_center_size(centre, egui::Vec2::splat(side))
}

pub fn square_transform(centre: Vec2, side: f32, layer: f32) -> Transform {
    Transform::from_translation(centre.extend(layer)).with_scale(vec3(side, side, 1.0))
}

/// The transform for a capsule whose round ends are centred on `start` and `end`.
pub fn capsule_transform([start, end]: [Vec2; 2], width: f32, layer: f32) -> Transform {
    Transform {
        translation: start.midpoint(end).extend(layer),
        rotation: Quat::from_rotation_z((end - start).to_angle()),
        scale: vec3(start.distance(end) + width, width, 1.0),
    }
}

/// Gives positions in the board's local space, where the board is one unit wide.
#[derive(Clone, Copy)]
pub struct BoardSpace(Grid);

impl BoardSpace {
    pub fn of(stage: &Stage) -> Self {
        Self(Grid::one_unit_wide(stage.displayed_game().rules()))
    }

    pub fn cell_side(self) -> f32 {
        self.0.cell_side()
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        flip_y(self.0.centre(cell).to_vec2())
    }

    /// The centres of a line's two ends.
    pub fn ends(self, line: CellSet) -> [Vec2; 2] {
        self.0.ends(line).map(|end| flip_y(end.to_vec2()))
    }
}
