//! Pictures that are tables of simple shapes, such as the keepers and the scenery. A table takes far less
//! room in the download than the calls that would draw it.

use bevy_egui::egui::{Painter, Shape};

use super::prelude::*;
use crate::app::theme::rgb;

/// A picture, from its back to its front.
pub type Drawing = &'static [Part];

/// A shape and its colour, as `0xrrggbb`. A picture is 100 units across. Its points are measured from its
/// centre, with y pointing down.
pub enum Part {
    /// The centre and the radius.
    Disc(u32, [i8; 3]),
    /// The left, top, right and bottom, and the radius of the corners.
    Block(u32, [i8; 5]),
    /// The x and y of each corner in turn. It must be convex.
    Polygon(u32, &'static [i8]),
    /// The width, and then the x and y of each point in turn.
    Line(u32, i8, &'static [i8]),
    /// These parts, and their mirror image.
    Pair(Drawing),
}

/// Where a drawing goes, and how it is tinted.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// The points in a unit. A negative x mirrors the drawing.
    scale: Vec2,
    haze: (Color32, f32),
}

impl<'a> Canvas<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, size: f32) -> Self {
        Self { painter, centre, scale: Vec2::splat(size / 100.0), haze: (Color32::BLACK, 0.0) }
    }

    /// Blends every colour this `fraction` of the way towards `colour`.
    pub fn hazy(self, colour: Color32, fraction: f32) -> Self {
        Self { haze: (colour, fraction), ..self }
    }

    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        Self { scale: self.scale * vec2(if is_mirrored { -1.0 } else { 1.0 }, 1.0), ..self }
    }

    pub fn draw(self, drawing: Drawing) {
        let at = |x: i8, y: i8| self.centre + vec2(x.into(), y.into()) * self.scale;
        let points =
            |numbers: &[i8]| numbers.as_chunks().0.iter().map(|&[x, y]| at(x, y)).collect();
        let length = |units: i8| f32::from(units) * self.scale.y;
        let colour = |hex| rgb(hex).lerp_to_gamma(self.haze.0, self.haze.1);
        for part in drawing {
            self.painter.add(match *part {
                Part::Disc(hex, [x, y, radius]) => {
                    Shape::circle_filled(at(x, y), length(radius), colour(hex))
                }
                Part::Block(hex, [left, top, right, bottom, radius]) => {
                    let rect = Rect::from_two_pos(at(left, top), at(right, bottom));
                    Shape::rect_filled(rect, length(radius), colour(hex))
                }
                Part::Polygon(hex, corners) => {
                    Shape::convex_polygon(points(corners), colour(hex), Stroke::NONE)
                }
                Part::Line(hex, width, path) => {
                    Shape::line(points(path), Stroke::new(length(width), colour(hex)))
                }
                Part::Pair(half) => {
                    self.draw(half);
                    self.mirrored_if(true).draw(half);
                    continue;
                }
            });
        }
    }
}
