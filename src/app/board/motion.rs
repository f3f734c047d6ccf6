//! Advances animations, and has the easing helpers that effects share. Every animation ends, none
//! delays input, and with reduced motion each jumps straight to its end.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{frame::RedrawScheduler, model::Preferences};

#[derive(SystemParam)]
pub struct Motion<'w> {
    redraws: ResMut<'w, RedrawScheduler>,
    preferences: Res<'w, Preferences>,
}

impl Motion<'_> {
    /// Moves `value` towards `target`, at a speed that would cover 0 to 1 in `seconds`. It requests
    /// another frame whenever the value has moved.
    pub fn approach(&mut self, value: &mut f32, target: f32, seconds: f32) {
        if *value == target {
            return;
        }
        let step = self.redraws.animate() / seconds;
        if self.preferences.reduces_motion() || (target - *value).abs() <= step {
            *value = target;
        } else {
            *value += step.copysign(target - *value);
        }
    }

    /// Advances `progress` from 0 to 1 over `seconds`, and returns whether it has reached 1.
    pub fn finish(&mut self, progress: &mut f32, seconds: f32) -> bool {
        self.approach(progress, 1.0, seconds);
        *progress == 1.0
    }
}

/// How far `now` has come from `start` to `end`, from 0 to 1.
pub fn progress_between(start: f32, end: f32, now: f32) -> f32 {
    f32::inverse_lerp(start, end, now).clamp(0.0, 1.0)
}

/// Rises quickly from 0 to 1 and eases back to 0, as `progress` runs from 0 to 1.
pub fn pulse(progress: f32) -> f32 {
    const PEAK: f32 = 0.18;
    let rise = EaseFunction::QuadraticOut.sample_clamped(progress_between(0.0, PEAK, progress));
    rise * (1.0 - progress_between(PEAK, 1.0, progress)).powi(2)
}

/// Scales the width and height by `factor`. The z scale is left alone, because it affects the
/// drawing order.
pub fn grow(transform: &mut Transform, factor: f32) {
    transform.scale *= Vec2::splat(factor).extend(1.0);
}
