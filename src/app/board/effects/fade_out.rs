//! Dissolves a mark that has left the game. Its dots brighten and burst into particles one after
//! another, as if a wind were blowing across it.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet, glyph,
        marks::{BoardMark, FadeOut},
        materials::MarkAppearance,
        motion::{Motion, progress_between},
        particles::{Flight, ParticleEmitter},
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
    mut particles: ParticleEmitter,
    stage: Res<Stage>,
    mut marks: Query<(Entity, &BoardMark, &ChildOf, &Transform, &mut FadeOut, &mut MarkAppearance)>,
) {
    // A larger board has smaller cells, so it gets fewer particles, and they are larger relative to
    // a cell.
    let is_small_board = stage.displayed_game().rules().bounds().longer_side() <= 4;
    let (max_per_dot, max_size) = if is_small_board { (10, 0.062) } else { (5, 0.1) };
    // A mark that fades alone draws the player's attention, so it gets the most particles.
    let particles_per_dot = max_per_dot / marks.count().clamp(1, 4);

    for (entity, mark, cell, transform, mut fade, mut appearance) in &mut marks {
        let before = fade.progress;
        if motion.finish(&mut fade.progress, FADE_SECONDS) {
            commands.entity(entity).despawn();
        }
        appearance.dissolved = fade.progress;
        // A mark that is removed before it has crumbled, as by Undo, crumbles quickly first.
        appearance.crumbled = appearance.crumbled.max(progress_between(0.0, 0.15, fade.progress));

        let is_bursting = |dot: &Vec2| (before..fade.progress).contains(&glyph::bursts_at(*dot));
        for dot in glyph::dots(mark.side).into_iter().filter(is_bursting) {
            let centre = transform.transform_point(dot.extend(0.0)).truncate();
            for _ in 0..particles_per_dot {
                let flight = dust_flight(centre, max_size, &mut particles);
                particles.emit(cell.parent(), mark.side, flight);
            }
        }
    }
}

/// A random flight for one particle of a burst dot. Smaller particles drift further.
fn dust_flight(centre: Vec2, max_size: f32, particles: &mut ParticleEmitter) -> Flight {
    let fineness = particles.random(0.0, 1.0).sqrt();
    let outward = particles.random_direction();
    let lift = Vec2::Y * particles.random(0.1, 0.8);
    Flight {
        start: centre + outward * 0.02,
        throw: outward * particles.random(0.02, 0.08),
        drift: (glyph::WIND_DIRECTION + lift) * (0.14 + 0.46 * fineness),
        size: max_size * (1.0 - 0.62 * fineness),
        seconds: particles.random(0.55, 0.85),
    }
}
