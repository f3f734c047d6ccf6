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
    let mut materials = app.world_mut().resource_mut::<Assets<ShapeMaterial>>();
    let handles = std::array::from_fn(|_| materials.add(ShapeAppearance::default()));
    app.insert_resource(ParticleMaterials(handles))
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

/// The materials of X's and O's particles, and then of their bright ones. All particles of one colour
/// share a material and a layer, so that the renderer can batch them.
#[derive(Resource)]
struct ParticleMaterials([Handle<ShapeMaterial>; 4]);

#[derive(Resource)]
struct ParticleRng(SeededRng);

/// The system parameter through which an effect emits particles.
#[derive(SystemParam)]
pub struct ParticleEmitter<'w, 's> {
    commands: Commands<'w, 's>,
    quad: Res<'w, Quad>,
    materials: Res<'w, ParticleMaterials>,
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
        let colour_index = side as usize + 2 * usize::from(is_bright);
        let layer = layer::PARTICLE_IN_CELL + colour_index as f32;
        self.commands.spawn((
            Name::new("Particle"),
            Particle { flight, phase, progress: 0.0 },
            square_transform(flight.start, flight.size, layer),
            self.quad.0.clone(),
            MeshMaterial2d(self.materials.0[colour_index].clone()),
            ChildOf(cell),
        ));
    }
}

fn colour_particles(
    palette: Res<Palette>,
    handles: Res<ParticleMaterials>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    let (x, o) = (palette.side(Side::X), palette.side(Side::O));
    for (handle, colour) in handles.0.iter().zip([x.mark, o.mark, x.flare, o.flare]) {
        let disc = ShapeAppearance::capsule(opaque(colour));
        if let Some(mut material) = materials.get_mut(handle) {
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
        let size = size * twinkle * (1.0 - progress).powf(0.7);
        *transform = square_transform(place, size, transform.translation.z);
    }
}
