//! Everything on the board that moves. Each animation ends, and none holds up input.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::entities::{Countdown, FadeOut, Look, Shake, Strike};
use crate::app::{
    frame::{Clock, Step},
    interface::Preferences,
    stage::Stage,
};

const DRAW_SECONDS: f32 = 0.2;
const AGE_SECONDS: f32 = 0.35;
const FADE_SECONDS: f32 = 0.5;
const SHAKE_SECONDS: f32 = 0.35;
const STRIKE_SECONDS: f32 = 0.55;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (age_marks, fade_out, shake, strike).in_set(Step::Animate));
}

#[derive(SystemParam)]
struct Motion<'w> {
    clock: ResMut<'w, Clock>,
    preferences: Res<'w, Preferences>,
}

impl Motion<'_> {
    /// Moves `value` toward `target`, at a rate that crosses from 0 to 1 in `seconds`.
    fn approach(&mut self, value: &mut f32, target: f32, seconds: f32) {
        if *value != target {
            let step = self.clock.step() / seconds;
            let is_there = self.preferences.reduces_motion() || (target - *value).abs() <= step;
            *value = if is_there { target } else { *value + step.copysign(target - *value) };
        }
    }
}

fn age_marks(
    mut motion: Motion,
    stage: Res<Stage>,
    mut marks: Query<(&mut Look, &Countdown), Without<FadeOut>>,
) {
    let game = stage.shown();
    let lifetime = f32::from(2 * game.rules().kept().unwrap_or(1));
    let winners = game.position().winner().is_some();
    for (mut look, countdown) in &mut marks {
        // Once a line is made nothing more will vanish, so no mark looks frail.
        let countdown = countdown.0.filter(|_| !winners);
        let dimness =
            countdown.map_or(0.0, |plies| (lifetime - f32::from(plies)) / (lifetime - 1.0));
        motion.approach(&mut look.drawn, 1.0, DRAW_SECONDS);
        motion.approach(&mut look.dimness, dimness, AGE_SECONDS);
        motion.approach(&mut look.frailty, f32::from(countdown == Some(1)), AGE_SECONDS);
    }
}

fn fade_out(mut commands: Commands, mut motion: Motion, mut marks: Query<(Entity, &mut FadeOut)>) {
    for (entity, mut fade) in &mut marks {
        motion.approach(&mut fade.0, 1.0, FADE_SECONDS);
        if fade.0 == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn shake(mut commands: Commands, mut motion: Motion, mut cells: Query<(Entity, &mut Shake)>) {
    for (entity, mut shake) in &mut cells {
        motion.approach(&mut shake.0, 1.0, SHAKE_SECONDS);
        if shake.0 == 1.0 {
            commands.entity(entity).remove::<Shake>();
        }
    }
}

fn strike(mut motion: Motion, mut strikes: Query<&mut Strike>) {
    for mut strike in &mut strikes {
        motion.approach(&mut strike.progress, 1.0, STRIKE_SECONDS);
    }
}
