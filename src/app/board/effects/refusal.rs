//! Shakes a cell from side to side when a move on it is refused.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::{
    board::{SceneSet, cells::BoardCell, motion::Motion},
    model::GameEvent,
};

const SHAKE_SECONDS: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_shaking, shake).chain().in_set(SceneSet::Effects));
}

#[derive(Component, Default)]
struct Shake {
    progress: f32,
}

fn start_shaking(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for event in events.read() {
        for (entity, cell) in &cells {
            if *event == GameEvent::Refused(Some(cell.0)) {
                commands.entity(entity).insert(Shake::default());
            }
        }
    }
}

fn shake(
    mut commands: Commands,
    mut motion: Motion,
    mut cells: Query<(Entity, &mut Shake, &mut Transform)>,
) {
    for (entity, mut shake, mut transform) in &mut cells {
        if motion.finish(&mut shake.progress, SHAKE_SECONDS) {
            commands.entity(entity).remove::<Shake>();
        }
        let sway = (shake.progress * 3.0 * TAU).sin() * (1.0 - shake.progress);
        transform.translation.x += 0.05 * sway * transform.scale.x;
    }
}
