// Draws an X or an O as a signed distance field, so that it is sharp at any size.
// Lengths are in cell widths, measured from the cell's centre, with y pointing up.
//
// This shader uses `select` and never branches on a uniform. Mesa's software renderer recompiles a
// shader that does so for every new value of the uniform, which here would be every frame.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Mirrors `MarkAppearance` in src/app/board/materials.rs, which describes each field.
struct Mark {
    colour: vec4<f32>,
    background: vec4<f32>,
    flare: vec4<f32>,
    is_o: u32,
    weight: f32,
    drawn: f32,
    age: f32,
    crumbled: f32,
    glow: f32,
    dissolved: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> mark: Mark;

// src/app/board/glyph.rs describes these constants and has the same values, so that particles are
// spawned exactly where and when a dot bursts.
const X_HALF_WIDTH: f32 = 0.215;
const O_RADIUS: f32 = 0.255;
const STROKE_WIDTH: f32 = 0.09;
const O_DOT_COUNT: f32 = 12.0;
const WIND_DIRECTION: vec2<f32> = vec2(0.9, 0.436);
const WIND_REACH: f32 = 0.29;
const DOT_DISSOLVE_FRACTION: f32 = 0.4;
const BURSTS_AT: f32 = 0.4;

const TAU: f32 = 6.2831853;
const FAR: f32 = 1.0;

// The distance to one arm of the X, which runs from `start` through the centre. Only the fraction
// `drawn` of the arm counts.
fn to_arm(point: vec2<f32>, start: vec2<f32>, drawn: f32) -> f32 {
    let path = -2.0 * start;
    let along = clamp(dot(point - start, path) / dot(path, path), 0.0, saturate(drawn));
    return select(FAR, distance(point, start + path * along), drawn > 0.0);
}

// The point on the O that is `turns` of a full circle anticlockwise from its top.
fn on_ring(turns: f32) -> vec2<f32> {
    return vec2(-sin(TAU * turns), cos(TAU * turns)) * O_RADIUS;
}

// The distance to the centre line of the part of the mark that has been drawn so far.
fn to_stroke(point: vec2<f32>, turns: f32) -> f32 {
    let first_arm = to_arm(point, vec2(-X_HALF_WIDTH, X_HALF_WIDTH), mark.drawn * 2.0);
    let to_cross = min(first_arm, to_arm(point, vec2(X_HALF_WIDTH, X_HALF_WIDTH), mark.drawn * 2.0 - 1.0));

    let to_ends = min(distance(point, vec2(0.0, O_RADIUS)), distance(point, on_ring(mark.drawn)));
    let to_ring = select(to_ends, abs(length(point) - O_RADIUS), turns <= mark.drawn);
    return select(to_cross, to_ring, mark.is_o == 1u);
}

// A crumbled mark is a row of dots. Returns the centre of the dot nearest to `point`.
fn nearest_dot(point: vec2<f32>, turns: f32) -> vec2<f32> {
    let steps = min(round((abs(point.x) + abs(point.y)) / X_HALF_WIDTH), 2.0);
    let on_cross = sign(point) * steps * X_HALF_WIDTH / 2.0;
    return select(on_cross, on_ring(round(turns * O_DOT_COUNT) / O_DOT_COUNT), mark.is_o == 1u);
}

// How far one dot has dissolved, from 0 to 1. The dots start one after another, in the wind's direction.
fn dot_progress(centre: vec2<f32>) -> f32 {
    let place = 0.5 + 0.5 * dot(centre, WIND_DIRECTION) / WIND_REACH;
    return saturate((mark.dissolved - place * (1.0 - DOT_DISSOLVE_FRACTION)) / DOT_DISSOLVE_FRACTION);
}

// Mixes two colours in roughly perceptual space, because a linear mix looks too bright.
fn blend(first: vec3<f32>, second: vec3<f32>, share: f32) -> vec3<f32> {
    let root = mix(sqrt(first), sqrt(second), share);
    return root * root;
}

@fragment
fn fragment(quad: VertexOutput) -> @location(0) vec4<f32> {
    let point = vec2(quad.uv.x - 0.5, 0.5 - quad.uv.y);
    let pixel = length(dpdx(quad.uv));

    // The angle round the O, in turns. The small offset avoids atan2(0, 0), which some GPUs leave undefined.
    let turns = fract(atan2(-point.x, point.y + 1e-6) / TAU);

    let radius = STROKE_WIDTH / 2.0 * mark.weight * (1.0 - 0.14 * mark.age);
    let outside_stroke = to_stroke(point, turns) - radius;

    // A dissolving dot grows and brightens until it bursts, and then shrinks to nothing.
    let centre = nearest_dot(point, turns);
    let progress = dot_progress(centre);
    let heat = smoothstep(0.0, BURSTS_AT, progress);
    let left = 1.0 - smoothstep(BURSTS_AT, 1.0, progress);
    let to_centre = distance(point, centre);
    let outside_dot = to_centre - (radius * (1.0 + 0.3 * heat) + pixel) * left * left + pixel;
    let ember = heat * left * (1.0 - smoothstep(0.02, 0.066, to_centre));

    // Mixing the two distances narrows the stroke between the dots until they separate. The `max`
    // hides the dots on any part of the stroke that has not been drawn yet.
    let outside = max(outside_stroke - radius * heat, mix(outside_stroke, outside_dot, mark.crumbled));

    let lit = blend(mark.colour.rgb, mark.background.rgb, mark.background.a * mark.age * (1.0 - heat));
    let ink = blend(lit, mark.flare.rgb, saturate(max(0.6 * heat, mark.glow - 1.0)));
    let body = saturate(0.5 - outside / pixel);

    let nearness = 1.0 - saturate(outside / 0.15);
    let halo = saturate(mark.flare.a * (mark.glow * nearness * nearness * nearness * nearness + ember));
    let cover = body + halo * (1.0 - body);
    let colour = mix(mark.colour.rgb, ink, body / max(cover, 1e-4));
    return vec4(colour, cover * mark.colour.a);
}
