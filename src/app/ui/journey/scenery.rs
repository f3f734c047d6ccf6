//! The strip of landscape along the bottom of a land's panel.

use bevy_egui::egui::{CornerRadius, Shape};

use crate::{
    app::{theme::Palette, ui::prelude::*},
    journey::Land,
    store::Theme,
};

/// The room that a panel leaves for it. Only the tallest things reach higher, into the panel's padding.
pub const HEIGHT: f32 = 34.0;
/// The landscape is one small picture, repeated at about this distance.
const TILE_WIDTH: f32 = 130.0;

pub fn paint(ui: &Ui, panel: Rect, corner_radius: f32, land: Land, palette: &Palette) {
    let ground = panel.with_min_y(panel.bottom() - corner_radius);
    let tiles = (ground.width() / TILE_WIDTH).round().max(1.0);
    let width = ground.width() / tiles;
    for tile in 0..tiles as usize {
        // Every second tile is mirrored, so that the repetition does not show.
        let is_mirrored = tile % 2 == 1;
        let left = ground.left() + width * tile as f32;
        let pen = Pen {
            ui,
            origin: Pos2::new(if is_mirrored { left + width } else { left }, ground.top() + 1.0),
            width: if is_mirrored { -width } else { width },
            near: palette.scenery,
            far: palette.scenery.lerp_to_gamma(palette.background, 0.5),
            bright: match palette.theme {
                Theme::Dark => palette.scenery.lerp_to_gamma(palette.selected, 0.6),
                Theme::Light => Color32::WHITE,
            },
        };
        match land {
            Land::Garden => pen.garden(palette.star),
            Land::Shore => pen.shore(),
            Land::Castle => pen.castle(),
            Land::Canyon => pen.canyon(),
            Land::Forest => pen.forest(),
            _ => pen.summit(),
        }
    }
    let radius = corner_radius as u8;
    let corners = CornerRadius { sw: radius, se: radius, ..CornerRadius::ZERO };
    ui.painter().rect_filled(ground, corners, palette.scenery);
}

/// Draws one tile. A place is a fraction of the way across it, and a height in points above the ground.
struct Pen<'a> {
    ui: &'a Ui,
    origin: Pos2,
    width: f32,
    near: Color32,
    far: Color32,
    bright: Color32,
}

impl Pen<'_> {
    fn at(&self, (across, up): (f32, f32)) -> Pos2 {
        self.origin + vec2(across * self.width, -up)
    }

    fn polygon(&self, places: &[(f32, f32)], colour: Color32) {
        let points = places.iter().map(|&place| self.at(place)).collect();
        self.ui.painter().add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    fn block(&self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], colour: Color32) {
        let rect = Rect::from_two_pos(self.at((left, bottom)), self.at((right, top)));
        self.ui.painter().rect_filled(rect, 1.0, colour);
    }

    fn disc(&self, place: (f32, f32), radius: f32, colour: Color32) {
        self.ui.painter().circle_filled(self.at(place), radius, colour);
    }

    fn peak(&self, across: f32, half_width: f32, [bottom, top]: [f32; 2], colour: Color32) {
        self.polygon(
            &[(across - half_width, bottom), (across, top), (across + half_width, bottom)],
            colour,
        );
    }

    fn garden(&self, petal: Color32) {
        self.disc((0.31, 2.0), 14.0, self.far);
        self.disc((0.17, 0.0), 12.0, self.near);
        self.disc((0.42, -1.0), 9.0, self.near);
        for (across, height) in [(0.62, 14.0), (0.75, 21.0), (0.87, 11.0)] {
            self.block([across - 0.007, across + 0.007], [0.0, height], self.near);
            for (right, up) in [(-0.024, 0.0), (0.024, 0.0), (0.0, 3.1), (0.0, -3.1)] {
                self.disc((across + right, height + up), 2.6, self.bright);
            }
            self.disc((across, height), 1.9, petal);
        }
    }

    fn shore(&self) {
        self.polygon(&[(0.6, 11.0), (0.6, 27.0), (0.71, 11.0)], self.bright);
        self.polygon(&[(0.585, 11.0), (0.585, 22.0), (0.52, 11.0)], self.bright);
        self.polygon(&[(0.49, 9.0), (0.73, 9.0), (0.69, 2.0), (0.53, 2.0)], self.far);
        for wave in 0..6 {
            self.disc(((wave as f32 + 0.5) / 6.0, -5.0), 9.5, self.near);
        }
    }

    fn castle(&self) {
        self.block([0.0, 1.0], [0.0, 5.0], self.near);
        for merlon in 0..8 {
            let left = (merlon as f32 + 0.25) / 8.0;
            self.block([left, left + 0.0625], [0.0, 10.0], self.near);
        }
        self.block([0.38, 0.52], [0.0, 18.0], self.near);
        self.peak(0.45, 0.095, [17.0, 30.0], self.near);
        self.block([0.435, 0.465], [7.0, 14.0], self.bright);
    }

    fn canyon(&self) {
        self.polygon(&[(0.28, 0.0), (0.38, 15.0), (0.62, 15.0), (0.7, 0.0)], self.far);
        self.polygon(&[(0.03, 0.0), (0.11, 24.0), (0.29, 24.0), (0.4, 0.0)], self.near);
        self.block([0.8, 0.835], [0.0, 21.0], self.near);
        self.block([0.75, 0.885], [8.0, 11.5], self.near);
        self.block([0.75, 0.778], [8.0, 16.0], self.near);
        self.block([0.857, 0.885], [8.0, 18.0], self.near);
    }

    fn forest(&self) {
        let (far, near) = (self.far, self.near);
        let firs = [
            (0.27, 22.0, far),
            (0.63, 26.0, far),
            (0.12, 26.0, near),
            (0.45, 30.0, near),
            (0.83, 21.0, near),
        ];
        for (across, height, colour) in firs {
            self.peak(across, 0.095, [0.0, 0.7 * height], colour);
            self.peak(across, 0.065, [0.42 * height, height], colour);
        }
    }

    fn summit(&self) {
        self.peak(0.72, 0.28, [0.0, 21.0], self.far);
        self.peak(0.34, 0.32, [0.0, 30.0], self.near);
        self.polygon(&[(0.34, 30.0), (0.436, 21.0), (0.34, 17.5), (0.244, 21.0)], self.bright);
    }
}
