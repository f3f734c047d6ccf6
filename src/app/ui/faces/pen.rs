//! Draws the game's own shapes at any size: cells, dots, rings, crosses and strikes.

use std::f32::consts::TAU;

use bevy_egui::egui::{Painter, Shape};

use crate::app::ui::prelude::*;

/// Every length that it is given is a fraction of the picture's width, and every point is measured
/// from the picture's centre, with y pointing down.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub centre: Pos2,
    /// The picture's width in points.
    pub size: f32,
    pub colour: Color32,
}

impl Pen<'_> {
    const LINE_WIDTH: f32 = 0.05;

    pub fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { centre: self.at(offset), ..self }
    }

    fn at(self, point: Vec2) -> Pos2 {
        self.centre + point * self.size
    }

    pub fn cell(self, centre: Vec2, size: Vec2, rounding: f32) {
        let rect = Rect::from_center_size(self.at(centre), size * self.size);
        self.painter.rect_filled(rect, rounding * self.size, self.colour);
    }

    pub fn dot(self, centre: Vec2, radius: f32) {
        self.painter.circle_filled(self.at(centre), radius * self.size, self.colour);
    }

    pub fn ring(self, centre: Vec2, radius: f32) {
        let stroke = Stroke::new(0.8 * Self::LINE_WIDTH * self.size, self.colour);
        // egui strokes a circle outside its radius.
        self.painter.circle_stroke(
            self.at(centre),
            radius * self.size - stroke.width / 2.0,
            stroke,
        );
    }

    pub fn cross(self, centre: Vec2, reach: f32) {
        for arm in [vec2(reach, reach), vec2(-reach, reach)] {
            self.strike(centre - arm, centre + arm);
        }
    }

    pub fn strike(self, from: Vec2, to: Vec2) {
        self.path(&[from, to]);
    }

    /// Part of a ring. The angles are in turns, clockwise from the right.
    pub fn arc(self, centre: Vec2, radius: f32, from: f32, to: f32) {
        self.path(&arc_points(centre, radius, from, to));
    }

    /// The lower half of a disc.
    pub fn bowl(self, centre: Vec2, radius: f32) {
        self.filled(&arc_points(centre, radius, 0.0, 0.5));
    }

    /// The outline must be convex, and run clockwise.
    pub fn filled(self, outline: &[Vec2]) {
        let points = outline.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(points, self.colour, Stroke::NONE));
    }

    /// A line with round ends.
    fn path(self, points: &[Vec2]) {
        let stroke = Stroke::new(Self::LINE_WIDTH * self.size, self.colour);
        self.painter.line(points.iter().map(|&point| self.at(point)).collect(), stroke);
        for &end in points.first().into_iter().chain(points.last()) {
            self.dot(end, Self::LINE_WIDTH / 2.0);
        }
    }
}

fn arc_points(centre: Vec2, radius: f32, from: f32, to: f32) -> [Vec2; 11] {
    std::array::from_fn(|step| {
        let turns = from + (to - from) * step as f32 / 10.0;
        centre + Vec2::angled(turns * TAU) * radius
    })
}
