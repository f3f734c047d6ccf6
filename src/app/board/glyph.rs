//! The X and the O as strokes, which stay smooth at any size.

use std::f32::consts::TAU;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::{app::ui::theme, rules::Side};

/// In sides of a cell.
const STROKE: f32 = 0.09;
const RING: f32 = 0.255;
const ARM: f32 = 0.215;
/// Distances from a stroke's middle, in stroke widths, and the light at each.
const GLOW_FALLOFF: [(f32, f32); 4] = [(0.4, 0.36), (0.75, 0.19), (1.2, 0.07), (1.9, 0.0)];

/// One mark's place. Its colours are opaque blends with `ground`, since translucent strokes
/// would darken where they cross.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub side: Side,
    pub centre: Pos2,
    /// The side of its cell.
    pub scale: f32,
    pub ground: Color32,
}

impl Glyph {
    fn colour(self, strength: f32) -> Color32 {
        self.ground.lerp_to_gamma(theme::side_colour(self.side), strength)
    }

    /// Draws the first `drawn` of the mark, from 0 to 1. `weight` scales the stroke's width.
    pub fn stroke(self, painter: &Painter, drawn: f32, strength: f32, weight: f32) {
        let stroke = Stroke::new(self.scale * STROKE * weight, self.colour(strength));
        let at = |offset: Vec2| self.centre + offset * self.scale;
        match self.side {
            Side::X => {
                for (mirror, part) in [(1.0, drawn * 2.0), (-1.0, drawn * 2.0 - 1.0)] {
                    let start = vec2(-ARM * mirror, -ARM);
                    if part > 0.0 {
                        capsule(
                            painter,
                            [at(start), at(start * (1.0 - 2.0 * part.min(1.0)))],
                            stroke,
                        );
                    }
                }
                if drawn > 0.5 {
                    self.mend_crossing(painter, stroke);
                }
            }
            // egui strokes a circle outside its radius.
            Side::O if drawn >= 1.0 => drop(painter.circle_stroke(
                self.centre,
                self.scale * RING - stroke.width / 2.0,
                stroke,
            )),
            Side::O if drawn > 0.0 => {
                let arc: Vec<Pos2> =
                    (0..=48u8).map(|step| at(ring_point(drawn * f32::from(step) / 48.0))).collect();
                for end in [arc[0], arc[48]] {
                    painter.circle_filled(end, stroke.width / 2.0, stroke.color);
                }
                painter.line(arc, stroke);
            }
            Side::O => {}
        }
    }

    /// A soft light round the whole mark: a skirt of triangles that fades away from each stroke.
    pub fn glow(self, painter: &Painter, strength: f32) {
        let mut mesh = Mesh::default();
        let mut skirt = |edge: Vec<(Vec2, Vec2)>| {
            let (first, rings) = (mesh.vertices.len() as u32, GLOW_FALLOFF.len() as u32);
            for &(point, outward) in &edge {
                for (reach, light) in GLOW_FALLOFF {
                    let colour = theme::side_colour(self.side).linear_multiply(light * strength);
                    mesh.colored_vertex(
                        self.centre + (point + outward * reach * STROKE) * self.scale,
                        colour,
                    );
                }
            }
            for (spoke, ring) in
                (0..edge.len() as u32).flat_map(|spoke| (1..rings).map(move |ring| (spoke, ring)))
            {
                let [this, next] = [spoke, (spoke + 1) % edge.len() as u32]
                    .map(|spoke| first + spoke * rings + ring);
                mesh.add_triangle(this - 1, this, next);
                mesh.add_triangle(this - 1, next, next - 1);
            }
        };
        for way in [1.0, -1.0] {
            let round = (0..48u8).map(|step| Vec2::angled(TAU * (f32::from(step) + 0.5) / 48.0));
            let end = vec2(ARM * way, ARM);
            skirt(match self.side {
                Side::X => {
                    round.map(|outward| (end * outward.dot(end).signum(), outward)).collect()
                }
                Side::O => round.map(|outward| (outward * RING, outward * way)).collect(),
            });
        }
        painter.add(mesh);
    }

    /// Covers the X's crossing, where the soft edge of one arm would show on the other.
    fn mend_crossing(self, painter: &Painter, stroke: Stroke) {
        let diagonal = Vec2::splat(1.0).normalized();
        let (along, across) =
            (diagonal * stroke.width, diagonal.rot90() * (stroke.width / 2.0 - 0.5).max(0.0));
        let mut mesh = Mesh::default();
        for corner in [along + across, along - across, -along - across, across - along] {
            mesh.colored_vertex(self.centre + corner, stroke.color);
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        painter.add(mesh);
    }

    /// The points that a frail mark has crumbled to.
    fn grains(self) -> Vec<Vec2> {
        match self.side {
            Side::X => {
                let arm = |mirror: f32| {
                    [-1.0, -0.5, 0.5, 1.0].map(|along| vec2(ARM * mirror, ARM) * along)
                };
                [arm(1.0), arm(-1.0)].concat().into_iter().chain([Vec2::ZERO]).collect()
            }
            Side::O => (0..12u8).map(|step| ring_point(f32::from(step) / 12.0)).collect(),
        }
    }

    pub fn dots(self, painter: &Painter, strength: f32) {
        for grain in self.grains() {
            painter.circle_filled(
                self.centre + grain * self.scale,
                self.scale * STROKE * 0.46,
                self.colour(strength),
            );
        }
    }

    /// Each dot breaks into motes that drift up and out, as `progress` runs from 0 to 1.
    pub fn dissolve(self, painter: &Painter, progress: f32, strength: f32) {
        const MOTES: u8 = 4;
        /// Successive multiples of the golden ratio scatter evenly, with no dice.
        const GOLDEN: f32 = 0.618_034;
        let travel = EaseFunction::QuadraticOut.sample_clamped(progress);
        let colour = self
            .colour(strength + (1.0 - strength) * travel)
            .gamma_multiply(1.0 - progress * progress);
        let motes = self.grains().into_iter().flat_map(|grain| (0..MOTES).map(move |_| grain));
        for (grain, number) in motes.zip(1u8..) {
            let scatter = (f32::from(number) * GOLDEN).fract();
            let drift = Vec2::angled(scatter * TAU * 7.0) * (0.04 + 0.1 * scatter) + grain * 0.2
                - vec2(0.0, 0.12);
            let radius = STROKE * 0.46 * (1.0 - travel * (0.6 + 0.35 * scatter));
            painter.circle_filled(
                self.centre + (grain + drift * travel) * self.scale,
                radius * self.scale,
                colour,
            );
        }
    }
}

/// A point `turns` of the way round the O, from its top.
fn ring_point(turns: f32) -> Vec2 {
    Vec2::angled(-TAU * (turns + 0.25)) * RING
}

/// A line with round ends.
pub fn capsule(painter: &Painter, ends: [Pos2; 2], stroke: Stroke) {
    const CAP_POINTS: u8 = 12;
    let angle = (ends[1] - ends[0]).angle();
    let cap = |end: Pos2, from: f32| {
        (0..=CAP_POINTS).map(move |step| {
            end + Vec2::angled(from + TAU / 2.0 * f32::from(step) / f32::from(CAP_POINTS))
                * stroke.width
                / 2.0
        })
    };
    if ends[0].distance(ends[1]) < 0.5 {
        painter.circle_filled(ends[0], stroke.width / 2.0, stroke.color);
    } else {
        let outline =
            cap(ends[1], angle - TAU / 4.0).chain(cap(ends[0], angle + TAU / 4.0)).collect();
        painter.add(Shape::convex_polygon(outline, stroke.color, Stroke::NONE));
    }
}
