//! Stars, and the short animations with which a reward arrives.

use std::{f32::consts::TAU, fmt::Debug};

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::{app::theme::HasPalette, journey::Stars};

/// Runs from 0 to 1 in the `seconds` after `value` has changed from what was last shown under `id`.
/// It is 1 for a value that is shown for the first time, and with reduced motion.
pub fn arrival<T>(ui: &Ui, id: Id, value: T, seconds: f32) -> f32
where
    T: Copy + Debug + PartialEq + Send + Sync + 'static,
{
    let now = ui.input(|input| input.time);
    let changed_at = ui.data_mut(|data| {
        let (shown, changed_at) =
            data.get_temp_mut_or(id.with("arrival"), (value, f64::NEG_INFINITY));
        if std::mem::replace(shown, value) != value {
            *changed_at = now;
        }
        *changed_at
    });
    let progress = (now - changed_at) as f32 / seconds;
    if progress >= 1.0 || ui.style().animation_time == 0.0 {
        return 1.0;
    }
    ui.ctx().request_repaint();
    progress
}

/// The size of something that drops into place during the first part of its arrival.
pub fn landing_scale(arrival: f32) -> f32 {
    1.0 + 0.9 * (1.0 - 2.5 * arrival).max(0.0).powi(2)
}

/// A ring of dots that flies out to `radius` and shrinks to nothing.
pub fn burst(ui: &Ui, centre: Pos2, radius: f32, arrival: f32, colour: Color32) {
    const DOTS: u8 = 14;
    if arrival >= 1.0 {
        return;
    }
    let flown = 1.0 - (1.0 - arrival).powi(3);
    for dot in 0..DOTS {
        let reach = if dot % 2 == 0 { radius } else { 0.75 * radius };
        let place = centre + Vec2::angled(TAU * f32::from(dot) / f32::from(DOTS)) * reach * flown;
        ui.painter().circle_filled(place, 4.0 * (1.0 - arrival), colour);
    }
}

/// Three stars across `row`. The earned ones are filled, and land one after another.
pub fn stars(ui: &Ui, row: Rect, earned: Stars, arrival: f32) {
    /// How much of the arrival passes between one star and the next.
    const DELAY: f32 = 0.2;
    let palette = ui.palette();
    let radius = row.width() / 6.2;
    for index in 0..Stars::THREE.count() {
        let centre = row.center() + vec2((index as f32 - 1.0) * row.width() / 3.0, 0.08 * radius);
        let own_arrival = (arrival - DELAY * index as f32) / (1.0 - 2.0 * DELAY);
        if index < earned.count() && own_arrival > 0.0 {
            burst(ui, centre, 2.4 * radius, own_arrival + f32::EPSILON, palette.star);
            star(ui, centre, radius * landing_scale(own_arrival), palette.star);
        } else {
            let outline = Stroke::new(1.2, palette.muted.gamma_multiply(0.75));
            ui.painter().add(Shape::closed_line(corners(centre, radius - 1.5).into(), outline));
        }
    }
}

/// The golden seal of a completed land. It drops into place as it arrives.
pub fn seal(ui: &Ui, centre: Pos2, radius: f32, arrival: f32) {
    const SCALLOPS: u8 = 12;
    let palette = ui.palette();
    burst(ui, centre, 2.6 * radius, arrival, palette.star);
    let radius = radius * landing_scale(arrival);
    for scallop in 0..SCALLOPS {
        let outwards = Vec2::angled(TAU * f32::from(scallop) / f32::from(SCALLOPS));
        ui.painter().circle_filled(centre + 0.76 * radius * outwards, 0.24 * radius, palette.star);
    }
    ui.painter().circle_filled(centre, 0.8 * radius, palette.star);
    ui.painter().circle_filled(centre, 0.66 * radius, palette.on_primary);
    star(ui, centre, 0.52 * radius, palette.star);
}

pub fn star(ui: &Ui, centre: Pos2, radius: f32, colour: Color32) {
    // egui fills only convex shapes. Each point of the star is a kite that reaches past the centre, so
    // that they overlap and no seam shows.
    let corners = corners(centre, radius);
    for tip in (0..corners.len()).step_by(2) {
        let behind_centre = centre + 0.3 * (centre - corners[tip]);
        let kite = vec![corners[(tip + 9) % 10], corners[tip], corners[tip + 1], behind_centre];
        ui.painter().add(Shape::convex_polygon(kite, colour, Stroke::NONE));
    }
}

/// A star's points and the notches between them, clockwise from the top.
fn corners(centre: Pos2, radius: f32) -> [Pos2; 10] {
    std::array::from_fn(|index| {
        let reach = if index % 2 == 0 { radius } else { 0.5 * radius };
        centre + Vec2::angled(TAU * (index as f32 / 10.0 - 0.25)) * reach
    })
}
