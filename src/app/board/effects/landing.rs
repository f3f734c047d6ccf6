//! Animates a new mark. Every mark is drawn as if by a pen. A mark that was just played also drops
//! onto its cell, which springs under it and sends out a ripple. The marks of a dealt opening are
//! drawn one after another, oldest first.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            cells::BoardCell,
            colour::{blend_towards, translucent},
            layer,
            marks::{BoardMark, FadeOut},
            materials::{MarkAppearance, ShapeAppearance},
            motion::{Motion, grow, progress_between, pulse},
            root::square_transform,
        },
        model::{GameEvent, Stage},
        screen::Grid,
        theme::Palette,
    },
    rules::Side,
};

const DRAWING_SECONDS: f32 = 0.16;
const SECONDS_BETWEEN_DEALT_MARKS: f32 = 0.3;
const LANDING_SECONDS: f32 = 0.6;
/// The fraction of the landing that passes before the mark touches its cell.
const FALL_FRACTION: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.register_required_components::<BoardMark, PenStroke>().add_systems(
        Update,
        ((queue_dealt_marks, draw_on).chain(), (start_landing, land, spread_ripples).chain())
            .in_set(SceneSet::Effects),
    );
}

#[derive(Component, Default)]
struct PenStroke {
    /// A dealt mark stays hidden for this long, while the marks before it are drawn.
    seconds_to_wait: f32,
    progress: f32,
}

#[derive(Component, Default)]
struct Landing {
    progress: f32,
}

#[derive(Component)]
#[require(ShapeAppearance, Transform, Visibility)]
struct Ripple {
    side: Side,
    progress: f32,
}

fn queue_dealt_marks(
    stage: Res<Stage>,
    mut new_marks: Query<(&BoardMark, &mut PenStroke), Added<BoardMark>>,
) {
    if !stage.is_just_dealt() {
        return;
    }
    let oldest_first = new_marks.iter_mut().sort_by_key::<&BoardMark, _>(|mark| mark.ply);
    for (index, (_, mut stroke)) in oldest_first.enumerate() {
        stroke.seconds_to_wait = index as f32 * SECONDS_BETWEEN_DEALT_MARKS;
    }
}

fn draw_on(
    mut motion: Motion,
    mut marks: Query<(&mut PenStroke, &mut Visibility, &mut MarkAppearance)>,
) {
    for (mut stroke, mut visibility, mut appearance) in &mut marks {
        motion.approach(&mut stroke.seconds_to_wait, 0.0, 1.0);
        if stroke.seconds_to_wait > 0.0 {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        motion.finish(&mut stroke.progress, DRAWING_SECONDS);
        // The stroke starts 10% drawn, so that the first frame after a tap already shows something.
        appearance.drawn = EaseFunction::SineOut.sample_clamped(0.1 + 0.9 * stroke.progress);
    }
}

fn start_landing(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    marks: Query<(Entity, &BoardMark, &ChildOf), Without<FadeOut>>,
) {
    for event in events.read() {
        let GameEvent::Moved(game) = event else { continue };
        let is_played =
            |mark: &BoardMark| mark.ply + 1 == game.plies() && game.moves()[mark.ply] == mark.cell;
        for (entity, mark, cell) in marks.iter().filter(|(_, mark, _)| is_played(mark)) {
            commands.entity(entity).insert(Landing::default());
            let ripple = Ripple { side: mark.side, progress: 0.0 };
            commands.spawn((Name::new("Ripple"), ripple, cell.clone()));
        }
    }
}

fn land(
    mut commands: Commands,
    mut motion: Motion,
    palette: Res<Palette>,
    mut marks: Query<(Entity, &BoardMark, &mut Landing, &mut Transform, &mut MarkAppearance)>,
    mut cells: Query<(&BoardCell, &mut Transform, &mut ShapeAppearance), Without<BoardMark>>,
) {
    for (entity, mark, mut landing, mut transform, mut appearance) in &mut marks {
        if motion.finish(&mut landing.progress, LANDING_SECONDS) {
            commands.entity(entity).try_remove::<Landing>();
            continue;
        }
        let height = 1.0 - progress_between(0.0, FALL_FRACTION, landing.progress).powi(2);
        let since_impact = progress_between(FALL_FRACTION, 1.0, landing.progress);
        grow(&mut transform, 1.0 + 0.4 * height);
        appearance.glow += pulse(since_impact);

        for (cell, mut transform, mut appearance) in &mut cells {
            let columns_away = cell.0.column().abs_diff(mark.cell.column());
            let rows_away = cell.0.row().abs_diff(mark.cell.row());
            let distance = columns_away + rows_away;
            if distance == 0 {
                grow(&mut transform, 1.0 - 0.11 * spring(since_impact));
                let colour = palette.side(mark.side).mark;
                blend_towards(&mut appearance.fill, colour, 0.13 * pulse(since_impact));
            } else if distance == 1 {
                // The neighbouring cells move less, and slightly later.
                let since_reached = progress_between(0.12, 1.0, since_impact);
                grow(&mut transform, 1.0 - 0.025 * spring(since_reached));
            }
        }
    }
}

/// A damped oscillation that starts and ends at 0 as `progress` runs from 0 to 1.
fn spring(progress: f32) -> f32 {
    (progress * 1.5 * TAU).sin() * (1.0 - progress).powi(3)
}

fn spread_ripples(
    mut commands: Commands,
    mut motion: Motion,
    palette: Res<Palette>,
    mut ripples: Query<(Entity, &mut Ripple, &mut Transform, &mut ShapeAppearance)>,
) {
    for (entity, mut ripple, mut transform, mut appearance) in &mut ripples {
        if motion.finish(&mut ripple.progress, LANDING_SECONDS) {
            commands.entity(entity).despawn();
            continue;
        }
        let since_impact = progress_between(FALL_FRACTION, 1.0, ripple.progress);
        let spread = EaseFunction::CubicOut.sample_clamped(since_impact);
        let strength = if spread > 0.0 { 0.8 * (1.0 - spread) } else { 0.0 };
        *transform = square_transform(Vec2::ZERO, 1.0 + 0.24 * spread, layer::MARK_IN_CELL - 0.5);
        *appearance = ShapeAppearance {
            outline: translucent(palette.side(ripple.side).mark, strength, &palette),
            outline_width: 0.025,
            ..ShapeAppearance::rounded(LinearRgba::NONE, Grid::CORNER_RADIUS_RATIO + 0.06 * spread)
        };
    }
}
