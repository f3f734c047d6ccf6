//! The tracks of a shaped board. They run through the cells wherever a line can be made, because
//! nobody can see the lines of an odd shape at a glance. Each is traced brightly as the board
//! appears, and then fades.

use bevy::prelude::*;

use super::{
    SceneSet,
    colour::{blend_towards, opaque},
    layer,
    materials::ShapeAppearance,
    motion::{Motion, progress_between},
    root::{BoardRoot, BoardSpace, capsule_transform},
};
use crate::{
    app::{model::Stage, theme::Palette},
    rules::{CellSet, Rules},
};

// These times are in seconds since the board appeared.
const LAST_TRACK_STARTS: f32 = 0.7;
const FADING_STARTS: f32 = 1.1;
const FADING_ENDS: f32 = 1.6;
const SECONDS_TO_TRACE_ONE: f32 = 0.35;

// These widths are fractions of a cell's side.
const TRACED_WIDTH: f32 = 0.075;
const RESTING_WIDTH: f32 = 0.045;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tracing>().add_systems(
        Update,
        (
            sync_tracks.in_set(SceneSet::Cells),
            draw_tracks.run_if(any_with_component::<Track>).in_set(SceneSet::Effects),
        ),
    );
}

#[derive(Component)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct Track {
    run: CellSet,
    starts_at: f32,
}

#[derive(Resource, Default)]
struct Tracing {
    /// The rules of the board that is in sight, if one is.
    rules: Option<Rules>,
    seconds: f32,
}

fn sync_tracks(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Single<Entity, With<BoardRoot>>,
    tracks: Query<Entity, With<Track>>,
    mut tracing: ResMut<Tracing>,
) {
    let rules = stage.has_board().then(|| stage.displayed_game().rules());
    if tracing.rules == rules {
        return;
    }
    *tracing = Tracing { rules, seconds: 0.0 };
    for entity in &tracks {
        commands.entity(entity).despawn();
    }
    let Some(shape) = rules.filter(|rules| rules.is_shaped()) else { return };
    let runs = shape.board().tracks();
    for (index, &run) in runs.iter().enumerate() {
        let starts_at = LAST_TRACK_STARTS * index as f32 / runs.len() as f32;
        commands.spawn((Name::new("Track"), Track { run, starts_at }, ChildOf(*board)));
    }
}

fn draw_tracks(
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut motion: Motion,
    mut tracing: ResMut<Tracing>,
    mut tracks: Query<(&Track, &mut Transform, &mut ShapeAppearance)>,
) {
    motion.approach(&mut tracing.seconds, FADING_ENDS, 1.0);
    let space = BoardSpace::of(&stage);
    let faded = progress_between(FADING_STARTS, FADING_ENDS, tracing.seconds);
    let width = TRACED_WIDTH.lerp(RESTING_WIDTH, faded) * space.cell_side();
    // An opaque colour keeps the crossings from being darker than the rest.
    let mut colour = opaque(palette.track());
    blend_towards(&mut colour, palette.selected, 0.8 * (1.0 - faded));
    for (track, mut transform, mut appearance) in &mut tracks {
        let [start, end] = space.ends(track.run);
        let ends_at = track.starts_at + SECONDS_TO_TRACE_ONE;
        let traced = progress_between(track.starts_at, ends_at, tracing.seconds);
        let tip = start.lerp(end, EaseFunction::QuadraticOut.sample_clamped(traced));
        transform.set_if_neq(capsule_transform([start, tip], width, layer::TRACK));
        let fill = if traced > 0.0 { colour } else { LinearRgba::NONE };
        appearance.set_if_neq(ShapeAppearance::capsule(fill));
    }
}
