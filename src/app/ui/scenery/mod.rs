//! The scenery of the lands: a horizon, and things that are scattered over the ground. The map and the
//! levels share it.

mod props;

use bevy_egui::egui::{Mesh, Painter, pos2};
use props::*;

use super::{
    drawing::{Canvas, Drawing},
    prelude::*,
};
use crate::{app::theme::Palette, journey::Land, store::Theme};

/// The heights of a skyline at even steps, in hundredths of its greatest. It repeats.
type Ridge = &'static [u8];

const HILLS: Ridge = &[30, 48, 64, 74, 76, 68, 52, 36, 26, 28, 38, 46, 48, 42, 30, 22];
const SEA: Ridge = &[34, 22, 20, 22];
const CLIFFS: Ridge = &[15, 15, 85, 85, 85, 85, 20, 20, 20, 55, 55, 55, 15];
const PEAKS: Ridge = &[20, 60, 100, 65, 30, 55, 80, 50, 20, 45];
const PLAIN: Ridge = &[30, 34, 36, 36, 34, 30, 27, 26, 27];

/// One land's scenery, in one theme.
pub struct Scenery<'a> {
    painter: &'a Painter,
    palette: Palette,
    ridge: Ridge,
    landmark: Drawing,
    /// These may stand in the gaps of a board, so none of them looks like a special cell.
    props: [Drawing; 2],
    /// It runs from 0 to 1 as the land lights up, once it has been completed.
    light: f32,
}

impl<'a> Scenery<'a> {
    pub fn new(ui: &'a Ui, land: Land, light: f32) -> Self {
        let (ridge, landmark, props) = match land {
            Land::Garden => (HILLS, APPLE_TREE, [FLOWERS, BUSH]),
            Land::Shore => (SEA, LIGHTHOUSE, [BOAT, WAVES]),
            Land::Castle => (HILLS, KEEP, [BANNER, BATTLEMENT]),
            Land::Canyon => (CLIFFS, MESA, [CACTUS, ROCKS]),
            Land::Forest => (HILLS, FIR, [FIR, TOADSTOOL]),
            Land::Summit => (PEAKS, PEAK, [PEAK, ROCKS]),
            Land::Amber => (HILLS, HIVE, [GOLDEN_TREE, TOADSTOOL]),
            Land::Bell => (PLAIN, BELFRY, [BLOSSOM, CYPRESS]),
            Land::Ice => (PEAKS, ICEBERG, [CRYSTALS, DUNE]),
            Land::Lanterns => (SEA, LANTERN_GATE, [REEDS, LOTUS]),
            Land::Homes => (HILLS, WINDMILL, [COTTAGE, BUSH]),
            Land::Crossroads => (PLAIN, FINGERPOST, [TENT, CYPRESS]),
            Land::Courtyard => (PLAIN, FOUNTAIN, [ARCH, TOPIARY]),
        };
        let palette = Palette::in_land(ui.palette().theme, land);
        Self { painter: ui.painter(), palette, ridge, landmark, props, light }
    }

    /// A skyline that fades into the `ground` beneath `rect`, with a row of props. The landmark is at
    /// `landmark_x`.
    pub fn horizon(&self, rect: Rect, ground: Color32, landmark_x: f32, is_free: IsFree) {
        if !self.painter.clip_rect().intersects(rect) {
            return;
        }
        self.ridge(rect, ground);
        let height = rect.height();
        let spacing = 0.85 * height;
        let slot_at = |x: f32| ((x - landmark_x) / spacing) as i32;
        for slot in slot_at(rect.left())..=slot_at(rect.right()) {
            let [choice, shift, growth] = noise(slot, 0);
            let size = height * (0.5 + 0.22 * growth);
            let x = landmark_x + spacing * (slot as f32 + 0.3 * (shift - 0.5));
            let place = square(pos2(x, rect.bottom() - 0.1 * height - size / 2.0), size);
            if slot == 0 {
                let place = square(pos2(landmark_x, rect.center().y), 0.94 * height);
                self.prop(self.landmark, place, false, 0.0);
            } else if choice < 0.85 && rect.contains_rect(place) && is_free(place) {
                self.prop(self.props[slot.rem_euclid(2) as usize], place, shift < 0.5, 0.0);
            }
        }
    }

    /// The landmark between two props, on a patch of ground.
    pub fn vignette(&self, rect: Rect) {
        let height = rect.height().min(rect.width() / 2.2);
        let foot = rect.center_bottom() - vec2(0.0, 0.12 * height);
        let patch = Rect::from_center_size(foot, vec2(2.2, 0.16) * height);
        self.painter.rect_filled(patch, patch.height(), self.palette.ground());
        let [left, right] = self.props;
        for (drawing, across, size) in
            [(left, -0.72, 0.55), (right, 0.72, 0.5), (self.landmark, 0.0, 0.86)]
        {
            let place = square(foot + vec2(across, -size / 2.0) * height, size * height);
            self.prop(drawing, place, false, 0.0);
        }
    }

    /// Props over `area`, wherever there is room, on a rough lattice that has `site` as one of its squares.
    pub fn scatter(&self, area: Rect, site: Rect, density: f32, is_free: IsFree) {
        let pitch = site.width();
        let visible = area.intersect(self.painter.clip_rect());
        let [first, last] =
            [visible.min, visible.max].map(|corner| ((corner - site.min) / pitch).floor());
        for row in first.y as i32..=last.y as i32 {
            for column in first.x as i32..=last.x as i32 {
                let [choice, across, down] = noise(column, row);
                let steps = vec2(column as f32, row as f32) + 0.2 * vec2(across - 0.5, down - 0.5);
                let place = square(site.center() + steps * pitch, pitch * (0.52 + 0.14 * down));
                if choice < density && area.contains_rect(place) && is_free(place) {
                    let prop = self.props[(row + column).rem_euclid(2) as usize];
                    self.prop(prop, place, across < 0.5, 0.12);
                }
            }
        }
    }

    fn ridge(&self, rect: Rect, ground: Color32) {
        let colour = self.palette.scenery.lerp_to_gamma(ground, 0.15);
        let steps = (rect.width() / (0.36 * rect.height())).ceil() as usize;
        let skyline = self.ridge.iter().cycle().take(steps + 1).enumerate().map(|(step, &up)| {
            rect.lerp_inside(vec2(step as f32 / steps as f32, 0.75 - 0.005 * f32::from(up)))
        });
        let skyline: Vec<Pos2> = skyline.collect();
        let mut mesh = Mesh::default();
        for (index, &top) in (0..).step_by(2).zip(&skyline) {
            mesh.colored_vertex(top, colour);
            mesh.colored_vertex(pos2(top.x, rect.bottom()), ground);
            if index > 0 {
                mesh.add_triangle(index - 2, index - 1, index);
                mesh.add_triangle(index - 1, index, index + 1);
            }
        }
        self.painter.add(mesh);
        // egui does not smooth the edges of a mesh.
        self.painter.line(skyline, Stroke::new(1.5, colour));
    }

    /// A lit prop has its full colours and a spark above it. It jumps as the light comes.
    fn prop(&self, drawing: Drawing, place: Rect, is_mirrored: bool, extra_haze: f32) {
        let usual_haze = if self.palette.theme == Theme::Dark { 0.32 } else { 0.24 };
        // The light sweeps from left to right.
        let delay = (place.left() / self.painter.clip_rect().right()).clamp(0.0, 1.0);
        let light = (3.0 * self.light - 2.0 * delay).clamp(0.0, 1.0);
        let swell = 4.0 * light * (1.0 - light);
        let size = place.width();
        Canvas::new(self.painter, place.center() - vec2(0.0, 0.15 * size * swell), size)
            .hazy(self.palette.scenery, usual_haze * (1.0 - light) + extra_haze)
            .mirrored_if(is_mirrored)
            .draw(drawing);
        if light > 0.0 {
            let spark = place.lerp_inside(vec2(if is_mirrored { 0.1 } else { 0.9 }, 0.12));
            Canvas::new(self.painter, spark, size.min(50.0) * (0.22 * light + 0.4 * swell))
                .hazy(self.palette.star, 1.0)
                .draw(SPARK);
        }
    }
}

/// Says whether a prop may stand in a rectangle.
pub type IsFree<'a> = &'a dyn Fn(Rect) -> bool;

/// Three numbers from 0 to 1 that look random, and are the same in every frame.
fn noise(column: i32, row: i32) -> [f32; 3] {
    let mut bits = (column.wrapping_mul(7919) ^ row.wrapping_mul(104_729) ^ 0x5bd1) as u32;
    std::array::from_fn(|_| {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
        bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
        f32::from((bits >> 24) as u8) / 256.0
    })
}
