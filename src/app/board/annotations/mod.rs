//! Spawns the shapes that the coach draws on the board. They are all respawned whenever one
//! changes.

mod plan;

use bevy::prelude::*;
use plan::Annotation;

use super::{
    SceneSet,
    colour::{opaque, translucent},
    layer,
    materials::ShapeAppearance,
    root::{BoardRoot, BoardSpace, capsule_transform, square_transform},
};
use crate::app::{
    model::{Coach, Interface, Stage},
    screen::{BoardArea, Grid},
    theme::Palette,
};

/// How many dashes a dashed line has between the centres of two neighbouring cells.
const DASHES_PER_CELL: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sync_annotations.in_set(SceneSet::Finish));
}

#[derive(Component)]
#[require(Visibility)]
struct CoachShape;

/// Marks a disc on which `labels` draws this move number.
#[derive(Component)]
pub struct MoveNumber(pub usize);

/// Everything that the shapes depend on. They are respawned when this changes.
#[derive(PartialEq)]
struct Drawing {
    annotations: Vec<Annotation>,
    palette: Palette,
    /// The side of a cell, in egui points.
    cell_side: f32,
}

fn sync_annotations(
    mut commands: Commands,
    stage: Res<Stage>,
    coach: Res<Coach>,
    interface: Res<Interface>,
    area: Res<BoardArea>,
    palette: Res<Palette>,
    board: Single<Entity, With<BoardRoot>>,
    shapes: Query<Entity, With<CoachShape>>,
    mut drawn: Local<Option<Drawing>>,
) {
    let drawing = Drawing {
        annotations: plan::annotations(&stage, &coach, interface.pointing.cell(), &palette),
        palette: *palette,
        cell_side: area.grid(stage.displayed_game().rules()).cell_side(),
    };
    if drawn.as_ref() == Some(&drawing) {
        return;
    }
    for entity in &shapes {
        commands.entity(entity).despawn();
    }
    commands.entity(*board).with_children(|board| {
        for &annotation in &drawing.annotations {
            spawn_shapes(board, annotation, BoardSpace::of(&stage), &drawing);
        }
    });
    *drawn = Some(drawing);
}

fn spawn_shapes(
    board: &mut ChildSpawnerCommands,
    annotation: Annotation,
    space: BoardSpace,
    drawing: &Drawing,
) {
    let palette = &drawing.palette;
    let side = space.cell_side();
    // Converts a length in cells to board units, with a minimum size on screen in points.
    let at_least = |points: f32, cells: f32| side * cells.max(points / drawing.cell_side);
    let square = |cell, width, layer| square_transform(space.centre(cell), side * width, layer);
    let mut spawn = |name: &'static str, transform: Transform, appearance: ShapeAppearance| {
        board.spawn((Name::new(name), CoachShape, transform, appearance)).id()
    };
    match annotation {
        Annotation::Band { line, colour } => {
            let place = capsule_transform(space.ends(line), side * 0.2, layer::UNDER_MARKS);
            spawn("Band", place, ShapeAppearance::capsule(translucent(colour, 0.18, palette)));
        }
        Annotation::DashedLine { line } => {
            let [start, end] = space.ends(line);
            let dashes = DASHES_PER_CELL * (line.len() - 1);
            let at = |dash: f32| start.lerp(end, dash / dashes as f32);
            for dash in (0..dashes).map(|dash| dash as f32) {
                let ends = [at(dash + 0.3), at(dash + 0.7)];
                let place = capsule_transform(ends, at_least(2.5, 0.018), layer::UNDER_MARKS);
                spawn("Dash", place, ShapeAppearance::capsule(opaque(palette.muted)));
            }
        }
        Annotation::Outline { cell, colour, strength } => {
            let outline = ShapeAppearance {
                outline: translucent(colour, strength, palette),
                ..ShapeAppearance::rounded(LinearRgba::NONE, Grid::CORNER_RADIUS_RATIO)
            };
            // The strength raises the layer, so a stronger outline covers a fainter one on the same
            // cell.
            spawn("Outline", square(cell, 1.0, layer::UNDER_MARKS + strength / 2.0), outline);
        }
        Annotation::Dot { cell, colour } => {
            let halo = ShapeAppearance::capsule(translucent(colour, 0.4, palette));
            let halo = ShapeAppearance { softness: 0.4, ..halo };
            spawn("Halo", square(cell, 0.46, layer::OVER_MARKS), halo);
            let dot = ShapeAppearance::capsule(opaque(colour));
            spawn("Dot", square(cell, 0.18, layer::OVER_MARKS + 0.5), dot);
        }
        Annotation::Number { cell, number, earlier_on_cell, colour } => {
            let width = at_least(17.0, 0.15).min(side * 0.36);
            let from_corner = vec2(0.7 + 1.1 * earlier_on_cell as f32, 0.7) * width;
            let centre = space.centre(cell) + side / 2.0 - from_corner;
            let place = square_transform(centre, width, layer::OVER_MARKS);
            let disc = spawn("Move number", place, ShapeAppearance::capsule(opaque(colour)));
            board.commands().entity(disc).insert(MoveNumber(number));
        }
    }
}
