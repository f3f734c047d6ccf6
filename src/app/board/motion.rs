//! Time for effects. Every effect ends, none holds up input, and with reduced motion each is at
//! its end at once.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{frame::Clock, model::Preferences};

#[derive(SystemParam)]
pub struct Motion<'w> {
    clock: ResMut<'w, Clock>,
    preferences: Res<'w, Preferences>,
}

impl Motion<'_> {
    pub fn is_reduced(&self) -> bool {
        self.preferences.reduces_motion()
    }

    /// Moves `value` toward `target`, at a rate that crosses from 0 to 1 in `seconds`. The screen
    /// stays awake until it is there.
    pub fn approach(&mut self, value: &mut f32, target: f32, seconds: f32) {
        if *value == target {
            return;
        }
        let step = self.clock.step() / seconds;
        if self.is_reduced() || (target - *value).abs() <= step {
            *value = target;
        } else {
            *value += step.copysign(target - *value);
        }
    }

    /// Runs `progress` from 0 to 1 over `seconds`, and says whether it has arrived.
    pub fn finish(&mut self, progress: &mut f32, seconds: f32) -> bool {
        self.approach(progress, 1.0, seconds);
        *progress == 1.0
    }
}

/// How far `now` has come from `start` to `end`, from 0 to 1.
pub fn between(start: f32, end: f32, now: f32) -> f32 {
    f32::inverse_lerp(start, end, now).clamp(0.0, 1.0)
}

/// Leaps from 0 to 1 and eases back to 0, as `progress` runs from 0 to 1.
pub fn pulse(progress: f32) -> f32 {
    const PEAK: f32 = 0.18;
    let rise = EaseFunction::QuadraticOut.sample_clamped(between(0.0, PEAK, progress));
    rise * (1.0 - between(PEAK, 1.0, progress)).powi(2)
}

/// Makes something wider and taller by `factor`. Its depth, which orders the drawing, stays.
pub fn grow(transform: &mut Transform, factor: f32) {
    transform.scale *= Vec2::splat(factor).extend(1.0);
}
