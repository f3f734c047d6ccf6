// An X or an O as a distance field, so that it is sharp at any size.
// Lengths are in sides of a cell, from the cell's centre, with y upwards.
//
// Nothing here branches on a parameter. Mesa's software renderer compiles such a shader again for
// every value that it meets, which is every frame.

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

// The distance to the middle of the pen's path so far.
fn to_stroke(point: vec2<f32>, turns: f32) -> f32 {
    let first_arm = to_arm(point, vec2(-ARM, ARM), mark.drawn * 2.0);
    let to_cross = min(first_arm, to_arm(point, vec2(ARM, ARM), mark.drawn * 2.0 - 1.0));

    let to_ends = min(distance(point, vec2(0.0, RING)), distance(point, on_ring(mark.drawn)));
    let to_ring = select(to_ends, abs(length(point) - RING), turns <= mark.drawn);
    return select(to_cross, to_ring, mark.is_ring == 1u);
}

// The centre of the nearest of the dots that a mark crumbles to.
fn nearest_dot(point: vec2<f32>, turns: f32) -> vec2<f32> {
    let steps = min(round((abs(point.x) + abs(point.y)) / ARM), 2.0);
    let on_cross = sign(point) * steps * ARM / 2.0;
    return select(on_cross, on_ring(round(turns * RING_DOTS) / RING_DOTS), mark.is_ring == 1u);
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

    // How far round the O this is. Some graphics cards have no angle for the very centre.
    let turns = fract(atan2(-point.x, point.y + 1e-6) / TAU);

    let radius = STROKE / 2.0 * mark.weight * (1.0 - 0.14 * mark.age);
    let outside_stroke = to_stroke(point, turns) - radius;

    // A dot swells and heats until it bursts, and then shrinks away.
    let centre = nearest_dot(point, turns);
    let progress = dot_progress(centre);
    let heat = smoothstep(0.0, BURST, progress);
    let left = 1.0 - smoothstep(BURST, 1.0, progress);
    let to_centre = distance(point, centre);
    let outside_dot = to_centre - (radius * (1.0 + 0.3 * heat) + pixel) * left * left + pixel;
    let ember = heat * left * (1.0 - smoothstep(0.02, 0.066, to_centre));

    // Mixing the two distances pinches the stroke into beads before they part. What the pen has not
    // drawn yet has no dots either.
    let outside = max(outside_stroke - radius * heat, mix(outside_stroke, outside_dot, mark.crumbled));

    let lit = blend(mark.colour.rgb, mark.ground.rgb, mark.ground.a * mark.age * (1.0 - heat));
    let ink = blend(lit, mark.flare.rgb, saturate(max(0.6 * heat, mark.glow - 1.0)));
    let body = saturate(0.5 - outside / pixel);

    let nearness = 1.0 - saturate(outside / 0.15);
    let halo = saturate(mark.flare.a * (mark.glow * nearness * nearness * nearness * nearness + ember));
    let cover = body + halo * (1.0 - body);
    let colour = mix(mark.colour.rgb, ink, body / max(cover, 1e-4));
    return vec4(colour, cover * mark.colour.a);
}
