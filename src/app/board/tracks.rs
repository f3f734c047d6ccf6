//! The tracks of a shaped board. They run through the cells wherever a line can be made, because
//! nobody can see the lines of an odd shape at a glance. Each is traced brightly as the board
//! appears, and then fades. A track draws back from every mark and sign, and one through a lantern has
//! the lantern's colour. A whole square has only those.

use bevy::prelude::*;

use super::{
    SceneSet,
    art::Inks,
    colour::{blend_towards, opaque},
    layer,
    marks::BoardMark,
    materials::ShapeAppearance,
    motion::{Motion, progress_between},
    root::{BoardRoot, BoardSpace, capsule_transform},
};
use crate::{
    app::{
        model::{BoardNotes, Stage},
        theme::Palette,
    },
    rules::{Cell, CellKind, CellSet, Rules},
};

// These times are in seconds since the board appeared.
const LAST_TRACK_STARTS: f32 = 0.7;
const FADING_STARTS: f32 = 1.1;
const FADING_ENDS: f32 = 1.6;
const SECONDS_TO_TRACE_ONE: f32 = 0.35;
/// How long a track takes to draw back by the width of a cell.
const SECONDS_TO_DRAW_BACK: f32 = 0.3;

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

/// The part of a track that joins two neighbouring cells.
#[derive(Component)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct Track {
    pub ends: [Cell; 2],
    /// How far short of each cell's centre it stops, in cell widths.
    pub clearances: [f32; 2],
    is_lit: bool,
    /// When its tracing starts and ends.
    traced_during: [f32; 2],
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
    let Some(rules) = rules.filter(|rules| rules.is_irregular()) else { return };
    let layout = rules.board();
    let lit_lines: Vec<_> =
        rules.lanterns().iter().flat_map(|cell| layout.lines_through(cell)).collect();
    let runs = layout.tracks();
    for (index, &run) in runs.iter().enumerate() {
        let starts_at = LAST_TRACK_STARTS * index as f32 / runs.len() as f32;
        let time_at =
            |step| starts_at + SECONDS_TO_TRACE_ONE * step as f32 / (run.len() - 1) as f32;
        for (step, ends) in run.iter().zip(run.iter().skip(1)).enumerate() {
            let is_lit =
                lit_lines.iter().any(|line| line.contains(ends.0) && line.contains(ends.1));
            if !is_lit && !rules.is_shaped() {
                continue;
            }
            let track = Track {
                ends: ends.into(),
                clearances: [0.0; 2],
                is_lit,
                traced_during: [step, step + 1].map(time_at),
            };
            commands.spawn((Name::new("Track"), track, ChildOf(*board)));
        }
    }
}

/// How far from a cell's centre a track must stop, if it leaves the cell in `direction`.
fn clearance(kind: Option<CellKind>, is_full: bool, direction: Vec2) -> f32 {
    let is_diagonal = direction.abs().min_element() > 0.1;
    let is_to_countdown = direction.max_element() < -0.1;
    match (kind, is_full, is_diagonal) {
        (None, false, _) | (Some(CellKind::Lantern), ..) => 0.0,
        (None, true, false) => 0.41,
        (None, true, true) if !is_to_countdown => 0.52,
        (Some(_), false, false) => 0.37,
        (Some(_), false, true) => 0.48,
        (Some(_), true, false) => 0.47,
        (_, true, true) => 0.645,
    }
}

fn draw_tracks(
    stage: Res<Stage>,
    notes: Res<BoardNotes>,
    palette: Res<Palette>,
    mut motion: Motion,
    mut tracing: ResMut<Tracing>,
    marks: Query<&BoardMark>,
    mut tracks: Query<(&mut Track, &mut Transform, &mut ShapeAppearance)>,
) {
    motion.approach(&mut tracing.seconds, FADING_ENDS, 1.0);
    let (rules, space) = (stage.displayed_game().rules(), BoardSpace::of(&stage));
    let marked: CellSet = marks.iter().map(|mark| mark.cell).collect();
    let faded = progress_between(FADING_STARTS, FADING_ENDS, tracing.seconds);
    let width = TRACED_WIDTH.lerp(RESTING_WIDTH, faded) * space.cell_side();
    // An opaque colour keeps the crossings from being darker than the rest.
    let (mut plain, mut lit) = (opaque(palette.track()), opaque(palette.cell));
    blend_towards(&mut plain, palette.selected, 0.8.lerp(0.14, faded));
    blend_towards(&mut lit, Inks::of(CellKind::Lantern, &palette).main, 1.0.lerp(0.65, faded));
    for (mut track, mut transform, mut appearance) in &mut tracks {
        let Track { ends, clearances, is_lit, traced_during: [starts_at, ends_at] } = &mut *track;
        let [start, end] = [0, 1].map(|index| {
            let (cell, centre) = (ends[index], space.centre(ends[index]));
            let direction = (space.centre(ends[1 - index]) - centre).normalize_or_zero();
            let kind = rules.kind_of(cell);
            // While the coach speaks, a sign is in the corner where it would be beside a mark.
            let is_full = marked.contains(cell) || (kind.is_some() && notes.is_coached);
            let wanted = clearance(kind, is_full, direction);
            motion.approach(&mut clearances[index], wanted, SECONDS_TO_DRAW_BACK);
            centre + direction * clearances[index] * space.cell_side()
        });
        let traced = progress_between(*starts_at, *ends_at, tracing.seconds);
        let (colour, layer) = if *is_lit { (lit, layer::LIT_TRACK) } else { (plain, layer::TRACK) };
        transform.set_if_neq(capsule_transform([start, start.lerp(end, traced)], width, layer));
        let fill = if traced > 0.0 { colour } else { LinearRgba::NONE };
        appearance.set_if_neq(ShapeAppearance::capsule(fill));
    }
}
