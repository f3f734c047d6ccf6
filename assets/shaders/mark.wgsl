// An X or an O as a distance field, so that it is sharp at any size.
// Lengths are in sides of a cell, from the cell's centre, with y upwards.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// `MarkAppearance` in src/app/board/materials.rs, which describes each field.
struct Mark {
    colour: vec4<f32>,
    ground: vec4<f32>,
    flare: vec4<f32>,
    is_ring: u32,
    weight: f32,
    drawn: f32,
    age: f32,
    crumbled: f32,
    glow: f32,
    dissolved: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> mark: Mark;

// src/app/board/glyph.rs has the same numbers, so that motes leave just where and when a dot bursts.
const ARM: f32 = 0.215;
const RING: f32 = 0.255;
const STROKE: f32 = 0.09;
const RING_DOTS: f32 = 12.0;
const WIND: vec2<f32> = vec2(0.9, 0.436);
const WIND_REACH: f32 = 0.29;
const DOT_SHARE: f32 = 0.4;
const BURST: f32 = 0.4;

const TAU: f32 = 6.2831853;
const FAR: f32 = 1.0;

// The distance to the first `drawn` of a stroke that runs from `start` through the centre.
fn to_arm(point: vec2<f32>, start: vec2<f32>, drawn: f32) -> f32 {
    let path = -2.0 * start;
    let along = clamp(dot(point - start, path) / dot(path, path), 0.0, saturate(drawn));
    return select(FAR, distance(point, start + path * along), drawn > 0.0);
}

// The point this many turns round the O, anticlockwise from its top.
fn on_ring(turns: f32) -> vec2<f32> {
    return vec2(-sin(TAU * turns), cos(TAU * turns)) * RING;
}

fn turns_to(point: vec2<f32>) -> f32 {
    return fract(atan2(-point.x, point.y) / TAU);
}

// The distance to the middle of the pen's path so far.
fn to_stroke(point: vec2<f32>) -> f32 {
    if mark.is_ring == 0u {
        let first = to_arm(point, vec2(-ARM, ARM), mark.drawn * 2.0);
        return min(first, to_arm(point, vec2(ARM, ARM), mark.drawn * 2.0 - 1.0));
    }
    if mark.drawn < 1.0 && turns_to(point) >= mark.drawn {
        let to_ends = min(distance(point, vec2(0.0, RING)), distance(point, on_ring(mark.drawn)));
        return select(FAR, to_ends, mark.drawn > 0.0);
    }
    return abs(length(point) - RING);
}

// The centre of the nearest of the dots that a mark crumbles to.
fn nearest_dot(point: vec2<f32>) -> vec2<f32> {
    if mark.is_ring == 0u {
        let steps = min(round((abs(point.x) + abs(point.y)) / ARM), 2.0);
        return sign(point) * steps * ARM / 2.0;
    }
    return on_ring(round(turns_to(point) * RING_DOTS) / RING_DOTS);
}

// How far through its own end a dot is, from 0 to 1. The wind reaches the dots one after another.
fn dot_progress(centre: vec2<f32>) -> f32 {
    let place = 0.5 + 0.5 * dot(centre, WIND) / WIND_REACH;
    return saturate((mark.dissolved - place * (1.0 - DOT_SHARE)) / DOT_SHARE);
}

// Mixes two colours roughly as the eye expects, which is not linearly.
fn blend(first: vec3<f32>, second: vec3<f32>, share: f32) -> vec3<f32> {
    let root = mix(sqrt(first), sqrt(second), share);
    return root * root;
}

@fragment
fn fragment(quad: VertexOutput) -> @location(0) vec4<f32> {
    let point = vec2(quad.uv.x - 0.5, 0.5 - quad.uv.y);
    let pixel = length(dpdx(quad.uv));

    let radius = STROKE / 2.0 * mark.weight * (1.0 - 0.14 * mark.age);
    var outside = to_stroke(point) - radius;
    var heat = 0.0;
    var ember = 0.0;
    if mark.crumbled > 0.0 {
        // A dot swells and brightens until it bursts, and then shrinks away.
        let centre = nearest_dot(point);
        let progress = dot_progress(centre);
        let swelling = smoothstep(0.0, BURST, progress);
        let left = 1.0 - smoothstep(BURST, 1.0, progress);
        let to_centre = distance(point, centre);
        let to_dot = to_centre - (radius * (1.0 + 0.3 * swelling) + pixel) * left * left + pixel;
        // Mixing the two distances pinches the stroke into beads before they part.
        outside = max(outside - radius * swelling, mix(outside, to_dot, mark.crumbled));
        heat = swelling;
        ember = swelling * left * (1.0 - smoothstep(0.02, 0.066, to_centre));
    }

    let lit = blend(mark.colour.rgb, mark.ground.rgb, mark.ground.a * mark.age * (1.0 - heat));
    let ink = blend(lit, mark.flare.rgb, saturate(max(0.6 * heat, mark.glow - 1.0)));
    let body = saturate(0.5 - outside / pixel);

    let nearness = 1.0 - saturate(outside / 0.15);
    let halo = saturate(mark.flare.a * (mark.glow * nearness * nearness * nearness * nearness + ember));
    let cover = body + halo * (1.0 - body);
    let colour = mix(mark.colour.rgb, ink, body / max(cover, 1e-4));
    return vec4(colour, cover * mark.colour.a);
}
