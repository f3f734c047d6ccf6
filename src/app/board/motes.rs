//! Specks of a mark that fly a little way and shrink to nothing. Any effect may shed them.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    SceneSet,
    colour::opaque,
    layer,
    materials::{Quad, ShapeAppearance, ShapeMaterial},
    motion::Motion,
    root::square,
};
use crate::{
    ai::SeededRng,
    app::{model::Preferences, theme::Palette},
    rules::Side,
};

/// A held Undo or a new game on a full board would otherwise shed thousands.
const MOST_MOTES: usize = 260;

pub fn plugin(app: &mut App) {
    app.init_resource::<MoteKinds>().insert_resource(Scatter(SeededRng::new(1))).add_systems(
        Update,
        (colour_motes.run_if(resource_changed::<Palette>), fly).in_set(SceneSet::Finish),
    );
}

/// A mote's whole flight, in the units of the cell that is its parent.
#[derive(Clone, Copy)]
pub struct Flight {
    pub start: Vec2,
    /// How far it is thrown. Most of that comes at once.
    pub throw: Vec2,
    /// How far the air carries it. Most of that comes late.
    pub drift: Vec2,
    pub size: f32,
    pub seconds: f32,
}

#[derive(Component)]
pub struct Mote {
    flight: Flight,
    /// Where in its eddy it starts, in radians.
    phase: f32,
    progress: f32,
}

/// All motes of one colour share a material and a layer, so that they are drawn together.
#[derive(Resource)]
struct MoteKinds([MoteKind; 4]);

struct MoteKind {
    side: Side,
    is_bright: bool,
    layer: f32,
    material: Handle<ShapeMaterial>,
}

impl FromWorld for MoteKinds {
    fn from_world(world: &mut World) -> Self {
        let mut materials = world.resource_mut::<Assets<ShapeMaterial>>();
        let mut layer = layer::MOTE_IN_CELL;
        let kinds = [(Side::X, false), (Side::O, false), (Side::X, true), (Side::O, true)];
        Self(kinds.map(|(side, is_bright)| {
            layer += 1.0;
            MoteKind { side, is_bright, layer, material: materials.add(ShapeAppearance::default()) }
        }))
    }
}

#[derive(Resource)]
struct Scatter(SeededRng);

/// What an effect needs to shed motes.
#[derive(SystemParam)]
pub struct Motes<'w, 's> {
    commands: Commands<'w, 's>,
    quad: Res<'w, Quad>,
    kinds: Res<'w, MoteKinds>,
    preferences: Res<'w, Preferences>,
    scatter: ResMut<'w, Scatter>,
    flying: Query<'w, 's, (), With<Mote>>,
}

impl Motes<'_, '_> {
    /// A number between these two.
    pub fn random(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.scatter.0.next_below(1000) as f32 / 1000.0)
    }

    pub fn any_direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.random(0.0, TAU))
    }

    pub fn shed(&mut self, cell: Entity, side: Side, flight: Flight) {
        // As the air fills, fewer are let in, so that every mark still has some.
        let crowding = self.flying.count() as f32 / MOST_MOTES as f32;
        if self.preferences.reduces_motion() || self.random(0.4, 1.0) < crowding {
            return;
        }
        let is_bright = self.random(0.0, 1.0) < 0.35;
        let phase = self.random(0.0, TAU);
        let mut kinds = self.kinds.0.iter();
        let Some(kind) = kinds.find(|kind| kind.side == side && kind.is_bright == is_bright) else {
            return;
        };
        self.commands.spawn((
            Name::new("Mote"),
            Mote { flight, phase, progress: 0.0 },
            square(flight.start, flight.size, kind.layer),
            self.quad.0.clone(),
            MeshMaterial2d(kind.material.clone()),
            ChildOf(cell),
        ));
    }
}

fn colour_motes(
    palette: Res<Palette>,
    kinds: Res<MoteKinds>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    for kind in &kinds.0 {
        let colours = palette.side(kind.side);
        let speck = ShapeAppearance::capsule(opaque(if kind.is_bright {
            colours.flare
        } else {
            colours.mark
        }));
        if let Some(mut material) = materials.get_mut(&kind.material) {
            material.appearance = ShapeAppearance { softness: 0.16, ..speck };
        }
    }
}

fn fly(
    mut commands: Commands,
    mut motion: Motion,
    mut motes: Query<(Entity, &mut Mote, &mut Transform)>,
) {
    for (entity, mut mote, mut transform) in &mut motes {
        let Flight { start, throw, drift, size, seconds } = mote.flight;
        if motion.finish(&mut mote.progress, seconds) {
            commands.entity(entity).despawn();
            continue;
        }
        let progress = mote.progress;
        let thrown = throw * EaseFunction::QuarticOut.sample_clamped(progress);
        let carried = drift * progress.powf(1.6);
        let eddy = drift.perp() * 0.16 * progress * (mote.phase + 5.0 * progress).sin();
        let glint = 1.0 + 0.25 * (3.0 * mote.phase + 16.0 * progress).sin();
        let place = start + thrown + carried + eddy;
        *transform =
            square(place, size * glint * (1.0 - progress).powf(0.7), transform.translation.z);
    }
}
