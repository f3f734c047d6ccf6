//! A mark that has left the game blows away: a wind crosses it, and each of its dots in turn
//! flares and bursts into dust.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet, glyph,
        marks::{BoardMark, FadeOut},
        materials::MarkAppearance,
        motes::{Flight, Motes},
        motion::{Motion, between},
    },
    model::Stage,
};

const FADE_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fade_out.in_set(SceneSet::Effects));
}

fn fade_out(
    mut commands: Commands,
    mut motion: Motion,
    mut motes: Motes,
    stage: Res<Stage>,
    mut marks: Query<(Entity, &BoardMark, &ChildOf, &Transform, &mut FadeOut, &mut MarkAppearance)>,
) {
    // In the small cells of a larger board, the dust is fewer and larger specks.
    let is_small_board = stage.shown().rules().size() <= 4;
    let (most_per_dot, largest) = if is_small_board { (10, 0.062) } else { (5, 0.1) };
    // A lone mark has the eye, and gets the most.
    let motes_per_dot = most_per_dot / marks.count().clamp(1, 4);

    for (entity, mark, cell, transform, mut fade, mut appearance) in &mut marks {
        let before = fade.progress;
        if motion.finish(&mut fade.progress, FADE_SECONDS) {
            commands.entity(entity).despawn();
        }
        appearance.dissolved = fade.progress;
        // A mark that leaves while still whole, as after Undo, crumbles first.
        appearance.crumbled = appearance.crumbled.max(between(0.0, 0.15, fade.progress));

        let is_bursting = |dot: &Vec2| (before..fade.progress).contains(&glyph::bursts_at(*dot));
        for dot in glyph::dots(mark.side).into_iter().filter(is_bursting) {
            let centre = transform.transform_point(dot.extend(0.0)).truncate();
            for _ in 0..motes_per_dot {
                let flight = dust_from(centre, largest, &mut motes);
                motes.shed(cell.parent(), mark.side, flight);
            }
        }
    }
}

/// The finer a speck is, the further the wind takes it.
fn dust_from(centre: Vec2, largest: f32, motes: &mut Motes) -> Flight {
    let fineness = motes.random(0.0, 1.0).sqrt();
    let outward = motes.any_direction();
    let lift = Vec2::Y * motes.random(0.1, 0.8);
    Flight {
        start: centre + outward * 0.02,
        throw: outward * motes.random(0.02, 0.08),
        drift: (glyph::WIND + lift) * (0.14 + 0.46 * fineness),
        size: largest * (1.0 - 0.62 * fineness),
        seconds: motes.random(0.55, 0.85),
    }
}
