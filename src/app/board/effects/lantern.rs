//! Makes a lantern flare when a mark is played on one of its lines, and blaze when that line wins.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            art::Figure,
            cells::BoardCell,
            ending::EndAnimation,
            motion::{Motion, grow, progress_between, pulse},
            ornaments::{Ornament, Ornaments},
        },
        model::GameEvent,
    },
    rules::CellKind,
};

const FLARE_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_flares, shine.run_if(any_with_component::<Ornament>))
            .chain()
            .in_set(SceneSet::Effects),
    );
}

/// It is on the lantern's cell.
#[derive(Component, Default)]
struct Flare {
    progress: f32,
}

fn start_flares(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for event in events.read() {
        let GameEvent::Moved(game) = event else { continue };
        let (rules, Some(&played)) = (game.rules(), game.moves().last()) else { continue };
        for (entity, cell) in cells.iter().filter(|(_, cell)| rules.lanterns().contains(cell.0)) {
            if rules.board().lines_through(cell.0).any(|line| line.contains(played)) {
                commands.entity(entity).insert(Flare::default());
            }
        }
    }
}

fn shine(
    mut commands: Commands,
    mut motion: Motion,
    ending: Res<EndAnimation>,
    mut flares: Query<(Entity, &BoardCell, &mut Flare)>,
    mut ornaments: Ornaments,
) {
    for (entity, _, mut flare) in &mut flares {
        if motion.finish(&mut flare.progress, FLARE_SECONDS) {
            commands.entity(entity).remove::<Flare>();
        }
    }
    for (ornament, mut transform, mut appearance) in &mut ornaments {
        let flare = flares.iter().find(|(_, cell, _)| cell.0 == ornament.cell);
        let flared = flare.map_or(0.0, |(.., flare)| progress_between(0.12, 1.0, flare.progress));
        let has_won = ending.winning_cells.contains(ornament.cell);
        let blaze = if has_won { ending.progress(0.3, 1.3) } else { 0.0 };
        let brightness = pulse(flared) + pulse(blaze) + progress_between(0.0, 0.2, blaze);
        match ornament.figure {
            Figure::Sign(CellKind::Lantern) => {
                grow(&mut transform, 1.0 + 0.08 * brightness);
                transform.rotate_z(0.2 * (1.5 * TAU * flared).sin() * (1.0 - flared));
            }
            Figure::Halo => {
                grow(&mut transform, 1.0 + 0.25 * brightness);
                appearance.fill.alpha = (0.6 + 0.4 * brightness).min(1.0);
            }
            _ => {}
        }
    }
}
