//! Adds to the victory effect when the feat deserves it. Fireworks burst over the board, and its
//! frame keeps the winner's colour. For the greatest feat, a wave of that colour also runs across the cells.

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            cells::BoardCell,
            colour::blend_towards,
            ending::EndAnimation,
            materials::ShapeAppearance,
            motion::{grow, pulse},
            particles::{Flight, ParticleEmitter},
            root::{BoardRoot, BoardSpace},
        },
        model::{Feat, Outcome, Stage},
        theme::Palette,
    },
    rules::Side,
    store::Theme,
};

// These times are in seconds since the game ended.
const FIRST_BURST: f32 = 0.9;
const SECONDS_BETWEEN_BURSTS: f32 = 0.2;
const WAVE_STARTS: f32 = 1.3;
const WAVE_CROSSING_SECONDS: f32 = 0.6;

const SPARKS_PER_BURST: usize = 30;
/// Where each firework bursts, in the board's space, whose edges are half a unit from its centre.
const BURSTS: [Vec2; 9] = [
    vec2(-0.3, 0.28),
    vec2(0.3, 0.2),
    vec2(0.0, -0.22),
    vec2(0.1, 0.34),
    vec2(-0.33, -0.15),
    vec2(0.33, -0.28),
    vec2(-0.15, 0.1),
    vec2(0.3, 0.33),
    vec2(0.0, 0.0),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (burst_fireworks, gild_frame)
                .run_if(|ending: Res<EndAnimation>| ending.feat >= Feat::Great),
            run_wave.run_if(|ending: Res<EndAnimation>| ending.feat == Feat::Greatest),
        )
            .in_set(SceneSet::Effects),
    );
}

fn burst_fireworks(
    ending: Res<EndAnimation>,
    stage: Res<Stage>,
    mut particles: ParticleEmitter,
    cells: Query<(Entity, &BoardCell)>,
) {
    // A particle's path is measured from a cell. Any cell will do.
    let Some((parent, cell)) = cells.iter().next() else { return };
    let space = BoardSpace::of(&stage);
    let cells_per_unit = 1.0 / space.cell_side();
    let count = if ending.feat == Feat::Greatest { BURSTS.len() } else { 3 };
    for (index, &centre) in BURSTS[..count].iter().enumerate() {
        if !ending.just_reached(FIRST_BURST + index as f32 * SECONDS_BETWEEN_BURSTS) {
            continue;
        }
        for spark in 0..SPARKS_PER_BURST {
            let angle = std::f32::consts::TAU * spark as f32 / SPARKS_PER_BURST as f32;
            let reach = if spark.is_multiple_of(2) { 0.25 } else { 0.16 };
            let flight = Flight {
                start: (centre - space.centre(cell.0)) * cells_per_unit,
                throw: Vec2::from_angle(angle) * reach * cells_per_unit,
                drift: Vec2::NEG_Y * particles.random(0.05, 0.1) * cells_per_unit,
                size: particles.random(0.032, 0.048) * cells_per_unit,
                seconds: particles.random(0.7, 0.95),
            };
            // The fireworks take the two sides' colours in turn.
            particles.emit(parent, Side::after(index), flight);
        }
    }
}

fn gild_frame(
    ending: Res<EndAnimation>,
    palette: Res<Palette>,
    mut board: Single<&mut ShapeAppearance, With<BoardRoot>>,
) {
    let Some(Outcome::Victory { winner }) = ending.outcome else { return };
    // A light board that is only partly gilded turns a muddy grey.
    let is_full = ending.feat == Feat::Greatest || palette.theme == Theme::Light;
    let strength = if is_full { 0.9 } else { 0.4 };
    let gilded = ending.progress(FIRST_BURST, FIRST_BURST + 0.6);
    blend_towards(&mut board.fill, palette.side(winner).frame, strength * gilded);
}

fn run_wave(
    ending: Res<EndAnimation>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut cells: Query<(&BoardCell, &mut Transform, &mut ShapeAppearance)>,
) {
    let Some(Outcome::Victory { winner }) = ending.outcome else { return };
    let space = BoardSpace::of(&stage);
    for (cell, mut transform, mut appearance) in &mut cells {
        let along_diagonal = 0.5 + space.centre(cell.0).element_sum() / 2.0;
        let arrives_at = WAVE_STARTS + WAVE_CROSSING_SECONDS * along_diagonal;
        let height = pulse(ending.progress(arrives_at, arrives_at + 0.8));
        grow(&mut transform, 1.0 + 0.07 * height);
        blend_towards(&mut appearance.fill, palette.side(winner).frame, 0.7 * height);
    }
}
