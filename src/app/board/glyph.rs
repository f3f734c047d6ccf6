//! The geometry of the X and the O, in cell widths and with y pointing up. `mark.wgsl` has the same
//! constants, which a test checks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::rules::Side;

/// How far each end of the X lies from the centre, both horizontally and vertically.
pub const X_HALF_WIDTH: f32 = 0.215;
pub const O_RADIUS: f32 = 0.255;
pub const STROKE_WIDTH: f32 = 0.09;
const O_DOT_COUNT: f32 = 12.0;

/// The direction in which a dissolving mark blows away.
pub(super) const WIND_DIRECTION: Vec2 = vec2(0.9, 0.436);
/// The greatest distance of any dot from the centre, measured along the wind's direction.
const WIND_REACH: f32 = 0.29;
/// The time that one dot takes to dissolve, as a fraction of the time for the whole mark.
const DOT_DISSOLVE_FRACTION: f32 = 0.4;
/// How far a dot has dissolved when it bursts, from 0 to 1.
const BURSTS_AT: f32 = 0.4;

/// The centres of the dots that make up a crumbled mark.
pub(super) fn dots(side: Side) -> Vec<Vec2> {
    match side {
        Side::X => {
            let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
            let ends = corners.map(|corner| corner * X_HALF_WIDTH);
            ends.into_iter().flat_map(|end| [end, end / 2.0]).chain([Vec2::ZERO]).collect()
        }
        Side::O => {
            let at = |step: u8| Vec2::from_angle(TAU * f32::from(step) / O_DOT_COUNT) * O_RADIUS;
            (0..O_DOT_COUNT as u8).map(at).collect()
        }
    }
}

/// How far a mark has dissolved when the dot at `centre` bursts.
pub(super) fn bursts_at(centre: Vec2) -> f32 {
    let place = 0.5 + 0.5 * centre.dot(WIND_DIRECTION) / WIND_REACH;
    place * (1.0 - DOT_DISSOLVE_FRACTION) + BURSTS_AT * DOT_DISSOLVE_FRACTION
}

#[test]
fn the_shader_has_the_same_numbers() {
    let shader = include_str!("../../../assets/shaders/mark.wgsl");
    for (name, value) in [
        ("X_HALF_WIDTH", X_HALF_WIDTH),
        ("O_RADIUS", O_RADIUS),
        ("STROKE_WIDTH", STROKE_WIDTH),
        ("O_DOT_COUNT", O_DOT_COUNT),
        ("WIND_REACH", WIND_REACH),
        ("DOT_DISSOLVE_FRACTION", DOT_DISSOLVE_FRACTION),
        ("BURSTS_AT", BURSTS_AT),
    ] {
        assert!(shader.contains(&format!("const {name}: f32 = {value:?};")), "{name}");
    }
    assert!(shader.contains(&format!(
        "const WIND_DIRECTION: vec2<f32> = vec2({}, {});",
        WIND_DIRECTION.x, WIND_DIRECTION.y
    )));
}
