//! Rings a bell. It swings above the mark that was played on it, and a wave crosses the board. Each of the
//! other side's marks keeps its age until the wave reaches it, and then shudders and sheds crumbs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            art::Figure,
            cells::BoardCell,
            glyph,
            marks::{BoardMark, Countdown, FadeOut},
            materials::MarkAppearance,
            motion::{Motion, grow, progress_between, pulse},
            ornaments::Ornaments,
            particles::{Flight, ParticleEmitter},
            root::BoardSpace,
        },
        model::{GameEvent, Stage},
    },
    rules::{Cell, CellKind, Side},
};

// These times are in seconds since the move.
const WAVE_STARTS: f32 = 0.2;
const WAVE_ENDS: f32 = 0.95;
const ENDS: f32 = 1.4;
const SHUDDER_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            start_ringing.in_set(SceneSet::Contents),
            (advance, hold_marks).chain().in_set(SceneSet::Reset),
            (swing, shake_marks).run_if(any_with_component::<Ringing>).in_set(SceneSet::Effects),
        ),
    );
}

/// It is on the bell's cell.
#[derive(Component)]
struct Ringing {
    bell: Cell,
    /// The ply on which the bell was rung.
    ply: usize,
    space: BoardSpace,
    /// How far the wave goes, in cell widths.
    reach: f32,
    seconds: f32,
    seconds_last_frame: f32,
}

impl Ringing {
    fn distance_to(&self, cell: Cell) -> f32 {
        self.space.centre(self.bell).distance(self.space.centre(cell)) / self.space.cell_side()
    }

    /// The time at which the wave takes a turn from a mark, or `None` if it leaves the mark alone.
    fn strikes_at(&self, mark: &BoardMark, countdown: &Countdown) -> Option<f32> {
        let is_struck = mark.ply < self.ply
            && mark.side != Side::after(self.ply)
            && countdown.lifetime.is_some();
        is_struck.then(|| WAVE_STARTS.lerp(WAVE_ENDS, self.distance_to(mark.cell) / self.reach))
    }
}

fn start_ringing(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    stage: Res<Stage>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for event in events.read() {
        let GameEvent::Moved(game) = event else { continue };
        let Some(bell) = game.last_rung_bell() else { continue };
        let Some((entity, _)) = cells.iter().find(|(_, cell)| cell.0 == bell) else { continue };
        let (ply, space) = (game.plies() - 1, BoardSpace::of(&stage));
        let mut ringing =
            Ringing { bell, ply, space, reach: 0.0, seconds: 0.0, seconds_last_frame: 0.0 };
        let distances = game.rules().cells().iter().map(|cell| ringing.distance_to(cell));
        ringing.reach = distances.fold(0.0, f32::max) + 0.5;
        commands.entity(entity).insert(ringing);
    }
}

fn advance(
    mut commands: Commands,
    mut motion: Motion,
    stage: Res<Stage>,
    mut bells: Query<(Entity, &mut Ringing)>,
) {
    for (entity, mut ringing) in &mut bells {
        ringing.seconds_last_frame = ringing.seconds;
        motion.approach(&mut ringing.seconds, ENDS, 1.0);
        let is_undone = stage.displayed_game().moves().get(ringing.ply) != Some(&ringing.bell);
        if ringing.seconds == ENDS || is_undone {
            commands.entity(entity).remove::<Ringing>();
        }
    }
}

/// The game has already aged or removed the marks, so those that the wave has yet to reach are put back.
fn hold_marks(
    bells: Query<&Ringing>,
    mut marks: Query<(&BoardMark, &mut Countdown, Option<&mut FadeOut>)>,
) {
    for ringing in &bells {
        for (mark, mut countdown, fade) in &mut marks {
            if ringing.strikes_at(mark, &countdown).is_some_and(|time| ringing.seconds < time) {
                match fade {
                    Some(mut fade) if fade.progress < 0.2 => fade.progress = 0.0,
                    Some(_) => {}
                    None => countdown.plies = countdown.plies.map(|plies| plies + 2),
                }
            }
        }
    }
}

fn swing(bells: Query<&Ringing>, mut ornaments: Ornaments) {
    for ringing in &bells {
        let since = |start, end| progress_between(start, end, ringing.seconds);
        for (ornament, mut transform, mut appearance) in &mut ornaments {
            match ornament.figure {
                _ if ornament.cell != ringing.bell => {}
                Figure::Wave => {
                    let spread = since(WAVE_STARTS, WAVE_ENDS);
                    grow(&mut transform, 2.0 * ringing.reach * spread);
                    appearance.fill.alpha = 1.0 - spread * spread;
                }
                Figure::Sign(CellKind::Bell) => {
                    let raised = since(0.0, 0.12) - since(ENDS - 0.3, ENDS);
                    let raised = EaseFunction::SmoothStep.sample_clamped(raised);
                    let above_mark = vec3(0.0, 0.12, transform.translation.z);
                    transform.translation = transform.translation.lerp(above_mark, raised);
                    transform.scale = transform.scale.lerp(vec3(0.72, 0.72, 1.0), raised);
                    let swung = since(0.1, ENDS - 0.2);
                    let angle = 0.6 * (2.5 * TAU * swung).sin() * (1.0 - swung);
                    let hook = transform.transform_point(Vec3::Y * 0.42);
                    transform.rotate_around(hook, Quat::from_rotation_z(angle));
                }
                _ => {}
            }
        }
    }
}

fn shake_marks(
    bells: Query<&Ringing>,
    mut particles: ParticleEmitter,
    mut marks: Query<(&BoardMark, &Countdown, &ChildOf, &mut Transform, &mut MarkAppearance)>,
) {
    for ringing in &bells {
        for (mark, countdown, cell, mut transform, mut appearance) in &mut marks {
            let Some(time) = ringing.strikes_at(mark, countdown) else { continue };
            let since = progress_between(time, time + SHUDDER_SECONDS, ringing.seconds);
            transform.translation.x += 0.05 * (3.0 * TAU * since).sin() * (1.0 - since);
            appearance.crumbled = appearance.crumbled.max((1.5 * pulse(since)).min(1.0));
            if (ringing.seconds_last_frame..ringing.seconds).contains(&time) {
                for dot in glyph::dots(mark.side) {
                    let crumb = Flight {
                        start: dot,
                        throw: particles.random_direction() * 0.08,
                        drift: Vec2::NEG_Y * particles.random(0.2, 0.45),
                        size: particles.random(0.04, 0.07),
                        seconds: particles.random(0.5, 0.8),
                    };
                    particles.emit(cell.parent(), mark.side, crumb);
                }
            }
        }
    }
}
