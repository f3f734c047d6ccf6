// Draws a rounded box that fills its quad. The board, the cells, the strike and the particles all use it.
// A mesh that has colours of its own, as an ornament does, is only tinted by the fill.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Mirrors `ShapeAppearance` in src/app/board/materials.rs. Lengths are fractions of the shorter side.
struct Shape {
    fill: vec4<f32>,
    outline: vec4<f32>,
    rounding: f32,
    outline_width: f32,
    softness: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

@fragment
fn fragment(quad: VertexOutput) -> @location(0) vec4<f32> {
#ifdef VERTEX_COLORS
    // The vertex colours are premultiplied.
    return shape.fill * vec4(quad.color.rgb / max(quad.color.a, 1e-4), quad.color.a);
#else
    // Working in pixels lets a Transform stretch the quad while its corners stay round.
    let across = dpdx(quad.uv);
    let down = dpdy(quad.uv);
    let size = inverseSqrt(across * across + down * down);
    let side = min(size.x, size.y);

    let radius = shape.rounding * side;
    let corner = (abs(quad.uv - 0.5) - 0.5) * size + radius;
    let depth = radius - length(max(corner, vec2(0.0))) - min(max(corner.x, corner.y), 0.0);

    let coverage = smoothstep(0.0, max(shape.softness * side, 1.2), depth);
    let outline_width = max(shape.outline_width * side, 2.0);
    let outline = shape.outline.a * saturate(outline_width + 0.5 - depth);
    let fill = shape.fill.a * (1.0 - outline);
    let colour = (shape.outline.rgb * outline + shape.fill.rgb * fill) / max(outline + fill, 1e-4);
    return vec4(colour, (outline + fill) * coverage);
#endif
}
