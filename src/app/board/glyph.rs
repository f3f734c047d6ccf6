//! The shape of the X and the O, in sides of a cell and with y upwards. `mark.wgsl` has the same
//! numbers, which a test checks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::rules::Side;

/// How far each end of the X lies from the centre, both across and up.
pub const ARM: f32 = 0.215;
pub const RING: f32 = 0.255;
pub const STROKE: f32 = 0.09;
const RING_DOTS: f32 = 12.0;

/// The way that a dissolving mark blows away.
pub(super) const WIND: Vec2 = vec2(0.9, 0.436);
/// No dot lies further than this up or down the wind.
const WIND_REACH: f32 = 0.29;
/// The share of the whole dissolve that one dot's end takes.
const DOT_SHARE: f32 = 0.4;
/// How far through its end a dot bursts.
const BURST: f32 = 0.4;

/// The centres of the dots that a mark crumbles to.
pub(super) fn dots(side: Side) -> Vec<Vec2> {
    match side {
        Side::X => {
            let ends = [vec2(ARM, ARM), vec2(-ARM, ARM), vec2(-ARM, -ARM), vec2(ARM, -ARM)];
            ends.into_iter().flat_map(|end| [end, end / 2.0]).chain([Vec2::ZERO]).collect()
        }
        Side::O => {
            let at = |step: u8| Vec2::from_angle(TAU * f32::from(step) / RING_DOTS) * RING;
            (0..RING_DOTS as u8).map(at).collect()
        }
    }
}

/// How far a mark has dissolved when the dot at `centre` bursts.
pub(super) fn bursts_at(centre: Vec2) -> f32 {
    let place = 0.5 + 0.5 * centre.dot(WIND) / WIND_REACH;
    place * (1.0 - DOT_SHARE) + BURST * DOT_SHARE
}

#[test]
fn the_shader_has_the_same_numbers() {
    let shader = include_str!("../../../assets/shaders/mark.wgsl");
    for (name, value) in [
        ("ARM", ARM),
        ("RING", RING),
        ("STROKE", STROKE),
        ("RING_DOTS", RING_DOTS),
        ("WIND_REACH", WIND_REACH),
        ("DOT_SHARE", DOT_SHARE),
        ("BURST", BURST),
    ] {
        assert!(shader.contains(&format!("const {name}: f32 = {value:?};")), "{name}");
    }
    assert!(shader.contains(&format!("const WIND: vec2<f32> = vec2({}, {});", WIND.x, WIND.y)));
}
