//! Small particles in a mark's colour, which fly a short way and shrink to nothing. Any effect can
//! emit them.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    SceneSet,
    colour::opaque,
    layer,
    materials::{Quad, ShapeAppearance, ShapeMaterial},
    motion::Motion,
    root::square_transform,
};
use crate::{
    ai::SeededRng,
    app::{model::Preferences, theme::Palette},
    rules::Side,
};

/// Roughly the most particles alive at once. Without a limit, holding Undo or starting a new game
/// on a full board would emit thousands.
const MAX_PARTICLES: usize = 260;
/// The fraction of particles that take the side's flare colour instead of its mark colour.
const BRIGHT_FRACTION: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.init_resource::<ParticleKinds>()
        .insert_resource(ParticleRng(SeededRng::new(1)))
        .add_systems(
            Update,
            (colour_particles.run_if(resource_changed::<Palette>), move_particles)
                .in_set(SceneSet::Finish),
        );
}

/// A particle's whole path, in the units of the cell that is its parent.
#[derive(Clone, Copy)]
pub struct Flight {
    pub start: Vec2,
    /// The displacement from the initial burst, most of which happens early in the flight.
    pub throw: Vec2,
    /// The displacement from wind or gravity, most of which happens late in the flight.
    pub drift: Vec2,
    pub size: f32,
    pub seconds: f32,
}

#[derive(Component)]
pub struct Particle {
    flight: Flight,
    /// The starting phase of its sideways wobble and its twinkle, in radians.
    phase: f32,
    progress: f32,
}

/// All particles of one colour share a material and a layer, so that the renderer can batch them.
#[derive(Resource)]
struct ParticleKinds([ParticleKind; 4]);

struct ParticleKind {
    side: Side,
    is_bright: bool,
    layer: f32,
    material: Handle<ShapeMaterial>,
}

impl FromWorld for ParticleKinds {
    fn from_world(world: &mut World) -> Self {
        let mut materials = world.resource_mut::<Assets<ShapeMaterial>>();
        let mut layer = layer::PARTICLE_IN_CELL;
        let kinds = [(Side::X, false), (Side::O, false), (Side::X, true), (Side::O, true)];
        Self(kinds.map(|(side, is_bright)| {
            layer += 1.0;
            ParticleKind {
                side,
                is_bright,
                layer,
                material: materials.add(ShapeAppearance::default()),
            }
        }))
    }
}

#[derive(Resource)]
struct ParticleRng(SeededRng);

/// The system parameter through which an effect emits particles.
#[derive(SystemParam)]
pub struct ParticleEmitter<'w, 's> {
    commands: Commands<'w, 's>,
    quad: Res<'w, Quad>,
    kinds: Res<'w, ParticleKinds>,
    preferences: Res<'w, Preferences>,
    rng: ResMut<'w, ParticleRng>,
    flying: Query<'w, 's, (), With<Particle>>,
}

impl ParticleEmitter<'_, '_> {
    /// A random number from `min` up to `max`.
    pub fn random(&mut self, min: f32, max: f32) -> f32 {
        min.lerp(max, self.rng.0.next_below(1000) as f32 / 1000.0)
    }

    pub fn random_direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.random(0.0, TAU))
    }

    /// Spawns a particle as a child of `cell`, unless motion is reduced or there are too many
    /// already.
    pub fn emit(&mut self, cell: Entity, side: Side, flight: Flight) {
        // Particles are skipped at random, more often near the limit, so that every mark still gets
        // some.
        let crowding = self.flying.count() as f32 / MAX_PARTICLES as f32;
        if self.preferences.reduces_motion() || self.random(0.4, 1.0) < crowding {
            return;
        }
        let is_bright = self.random(0.0, 1.0) < BRIGHT_FRACTION;
        let phase = self.random(0.0, TAU);
        let mut kinds = self.kinds.0.iter();
        let Some(kind) = kinds.find(|kind| kind.side == side && kind.is_bright == is_bright) else {
            return;
        };
        self.commands.spawn((
            Name::new("Particle"),
            Particle { flight, phase, progress: 0.0 },
            square_transform(flight.start, flight.size, kind.layer),
            self.quad.0.clone(),
            MeshMaterial2d(kind.material.clone()),
            ChildOf(cell),
        ));
    }
}

fn colour_particles(
    palette: Res<Palette>,
    kinds: Res<ParticleKinds>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    for kind in &kinds.0 {
        let colours = palette.side(kind.side);
        let colour = if kind.is_bright { colours.flare } else { colours.mark };
        let disc = ShapeAppearance::capsule(opaque(colour));
        if let Some(mut material) = materials.get_mut(&kind.material) {
            material.appearance = ShapeAppearance { softness: 0.16, ..disc };
        }
    }
}

fn move_particles(
    mut commands: Commands,
    mut motion: Motion,
    mut particles: Query<(Entity, &mut Particle, &mut Transform)>,
) {
    for (entity, mut particle, mut transform) in &mut particles {
        let Flight { start, throw, drift, size, seconds } = particle.flight;
        if motion.finish(&mut particle.progress, seconds) {
            commands.entity(entity).despawn();
            continue;
        }
        let progress = particle.progress;
        let thrown = throw * EaseFunction::QuarticOut.sample_clamped(progress);
        let carried = drift * progress.powf(1.6);
        let wobble = drift.perp() * 0.16 * progress * (particle.phase + 5.0 * progress).sin();
        let twinkle = 1.0 + 0.25 * (3.0 * particle.phase + 16.0 * progress).sin();
        let place = start + thrown + carried + wobble;
        *transform = square_transform(
            place,
            size * twinkle * (1.0 - progress).powf(0.7),
            transform.translation.z,
        );
    }
}
