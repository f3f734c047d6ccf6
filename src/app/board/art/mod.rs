//! The pictures of the special cells, as egui shapes. The panels paint them, and the scene turns them
//! into meshes, so a kind of cell looks the same everywhere.

mod figures;
mod inks;

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};
pub use figures::Figure;
use figures::{Outline, Point};
pub use inks::Inks;

use crate::app::theme::Palette;

impl Figure {
    /// The shapes of the figure, from back to front, in the square `rect`.
    pub fn shapes(self, rect: Rect, palette: &Palette) -> Vec<Shape> {
        let (kind, parts) = self.parts();
        let inks = Inks::of(kind, palette);
        let unit = rect.width() / 100.0;
        let at = |(right, down): Point| rect.center() + vec2(right.into(), down.into()) * unit;
        let path = |points: &[Point]| points.iter().copied().map(at).collect::<Vec<_>>();
        let length = |hundredths: u8| f32::from(hundredths) * unit;
        let shape = |&(ink, outline)| {
            let colour = inks.colour(ink);
            let stroke = |width| Stroke::new(length(width), colour);
            match outline {
                Outline::Solid(rounding, points) => {
                    let points = round_corners(&path(points), length(rounding));
                    Shape::convex_polygon(points, colour, Stroke::NONE)
                }
                Outline::Loop(width, rounding, points) => Shape::closed_line(
                    round_corners(&path(points), length(rounding)),
                    stroke(width),
                ),
                Outline::Line(width, points) => round_line(&path(points), stroke(width)),
                Outline::Star(width, points) => {
                    let arm = |sixths: u8| {
                        let turn = Vec2::angled(f32::from(sixths) * std::f32::consts::FRAC_PI_3);
                        let turned = |point: Pos2| {
                            let offset = point - rect.center();
                            rect.center() + turn * offset.x + turn.rot90() * offset.y
                        };
                        let points: Vec<_> = path(points).into_iter().map(turned).collect();
                        round_line(&points, stroke(width))
                    };
                    Shape::Vec((0..6).map(arm).collect())
                }
                Outline::Disc(radius, centre) => {
                    Shape::circle_filled(at(centre), length(radius), colour)
                }
                Outline::Ring(width, radius, centre) => {
                    // egui strokes a circle outside its radius.
                    Shape::circle_stroke(at(centre), length(radius), stroke(width))
                }
                Outline::Glow(radius) => glow(rect.center(), length(radius), colour),
            }
        };
        parts.iter().map(shape).collect()
    }
}

/// Replaces each corner of a polygon with a curve that starts up to `reach` before it.
fn round_corners(corners: &[Pos2], reach: f32) -> Vec<Pos2> {
    const STEPS: u8 = 6;
    if reach == 0.0 {
        return corners.to_vec();
    }
    let mut points = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let [start, end] = [corners.len() - 1, 1].map(|step| {
            let neighbour = corners[(index + step) % corners.len()];
            // Two curves must not meet, because egui cannot outline a point that comes twice.
            corner.lerp(neighbour, (reach / corner.distance(neighbour)).min(0.48))
        });
        for step in 0..=STEPS {
            let along = f32::from(step) / f32::from(STEPS);
            points.push(start.lerp(corner, along).lerp(corner.lerp(end, along), along));
        }
    }
    points
}

fn round_line(points: &[Pos2], stroke: Stroke) -> Shape {
    let joints =
        points.iter().map(|&at| Shape::circle_filled(at, stroke.width / 2.0, stroke.color));
    let segments = points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke));
    Shape::Vec(joints.chain(segments).collect())
}

/// A disc that fades from `colour` at its centre to nothing at its edge.
fn glow(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    const SPOKES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for spoke in 0..SPOKES {
        let direction = Vec2::angled(std::f32::consts::TAU * spoke as f32 / SPOKES as f32);
        mesh.colored_vertex(centre + direction * radius, Color32::TRANSPARENT);
        mesh.add_triangle(0, 1 + spoke, 1 + (spoke + 1) % SPOKES);
    }
    Shape::mesh(mesh)
}
