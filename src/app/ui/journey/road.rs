//! A road on the map: a smooth curve through some points, which is solid as far as the player has come and
//! dotted beyond.

use bevy_egui::egui::{Rangef, Shape, epaint::CubicBezierShape};

use crate::app::{theme::Palette, ui::prelude::*};

pub const WIDTH: f32 = 15.0;
/// The distance between the points of a leg, and so between its dots.
const STEP: f32 = 11.0;

#[derive(Default)]
pub struct Road {
    waypoints: Vec<Waypoint>,
    /// How many of the legs that are still to be added the player has travelled. It may end within a leg.
    pub travelled_ahead: f32,
}

/// A point, and the look of the leg that leads to it.
struct Waypoint {
    at: Pos2,
    surface: Color32,
    trail: Color32,
    travelled: f32,
}

/// The part of a road between two waypoints.
pub struct Leg<'a> {
    pub points: Vec<Pos2>,
    end: &'a Waypoint,
}

impl Road {
    pub fn lead_to(&mut self, at: Pos2, palette: &Palette) {
        let travelled = self.travelled_ahead.clamp(0.0, 1.0);
        self.travelled_ahead -= 1.0;
        let (surface, trail) = (palette.scenery, palette.selected);
        self.waypoints.push(Waypoint { at, surface, trail, travelled });
    }

    pub fn end(&self) -> Option<Pos2> {
        Some(self.waypoints.last()?.at)
    }

    /// The legs that come within this range of heights.
    pub fn legs(&self, heights: Rangef) -> impl Iterator<Item = Leg<'_>> {
        let at = |index: usize| self.waypoints[index.min(self.waypoints.len() - 1)].at;
        let is_in_range = move |&end: &usize| {
            Rect::from_two_pos(at(end - 1), at(end)).y_range().intersects(heights)
        };
        (1..self.waypoints.len()).filter(is_in_range).map(move |end| {
            let [before, from, to, after] = [end.saturating_sub(2), end - 1, end, end + 1].map(at);
            let reach = (0.36 * from.distance(to)).min(56.0);
            let handle = |a, b, c| direction_through(a, b, c) * reach;
            let controls =
                [from, from + handle(before, from, to), to - handle(from, to, after), to];
            let curve = CubicBezierShape::from_points_stroke(
                controls,
                false,
                Color32::TRANSPARENT,
                Stroke::NONE,
            );
            let steps = (from.distance(to) / STEP).ceil().max(2.0);
            let points = (0..=steps as usize).map(|step| curve.sample(step as f32 / steps));
            Leg { points: points.collect(), end: &self.waypoints[end] }
        })
    }
}

/// The way that the road runs at the waypoint `at`. Both of its legs share this, so they join smoothly.
fn direction_through(before: Pos2, at: Pos2, after: Pos2) -> Vec2 {
    let [arriving, leaving] = [at - before, after - at].map(Vec2::normalized);
    // A leg that runs straight down stays straight, or it would bulge out of its lane.
    if [arriving, leaving].iter().any(|way| way.y > 0.999) {
        Vec2::DOWN
    } else {
        (arriving + leaving).normalized()
    }
}

impl Leg<'_> {
    pub fn paint_surface(&self, ui: &Ui) {
        ui.painter().line(self.points.clone(), Stroke::new(WIDTH, self.end.surface));
        ui.painter().circle_filled(self.end.at, WIDTH / 2.0, self.end.surface);
    }

    pub fn paint_trail(&self, ui: &Ui) {
        let Waypoint { surface, trail, travelled, .. } = *self.end;
        let (behind, ahead) = self.points.split_at((travelled * self.points.len() as f32) as usize);
        ui.painter().add(Shape::line(behind.into(), Stroke::new(5.0, trail)));
        for &dot in ahead {
            ui.painter().circle_filled(dot, 1.7, surface.lerp_to_gamma(trail, 0.6));
        }
    }
}
