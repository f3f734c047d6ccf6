//! The stars of each land, as a ring round its keeper.

use std::f32::consts::TAU;

use crate::{
    app::ui::{
        faces::{self, Mood},
        prelude::*,
    },
    journey::{Land, Stars},
};

const RING_RADIUS: f32 = 23.0;

pub fn show(ui: &mut Ui, view: &View) {
    let (palette, earned) = (&view.palette, &view.saves.journey().stars);
    let columns = ((ui.available_width() + GAP) / (theme::scaled(ui, 48.0) + GAP)) as usize;
    let height = 2.0 * RING_RADIUS + theme::scaled(ui, 20.0);
    let places = widgets::grid(ui, Land::along_path().count(), columns.min(7), height);
    for (land, (_, rect)) in Land::along_path().zip(places) {
        let (stars, all) = (earned.in_land(land), land.levels().count() * Stars::THREE.count());
        let centre = rect.center_top() + vec2(0.0, RING_RADIUS + 2.0);
        let arc = |share: f32, colour| {
            let at = |step: u8| {
                centre + Vec2::angled(TAU * (share * f32::from(step) / 40.0 - 0.25)) * RING_RADIUS
            };
            ui.painter().line((0..=40).map(at).collect(), Stroke::new(4.0, colour));
        };
        arc(1.0, palette.button);
        if stars > 0 {
            arc(stars as f32 / all as f32, palette.star);
        }
        if stars > 0 || earned.is_land_open(land) {
            let mood = if earned.has_completed(land) { Mood::Gracious } else { Mood::Resting };
            faces::still(ui, square(centre - vec2(0.0, 1.0), 30.0), land, mood);
        } else {
            Icon::Lock.paint_at_scale(ui, centre, palette.muted, 0.9);
        }
        let spoken = phrase(MessageId::RecordLand)
            .nest("land", land.title())
            .count("stars", stars)
            .count("all", all);
        widgets::name_for_screen_readers(ui, rect, &view.translate(spoken));
        let colour = if stars > 0 { palette.text } else { palette.muted };
        FittedText::regular(format!("{stars}/{all}"), 12.0, colour)
            .bold_if(stars == all)
            .centre(ui, rect.with_min_y(centre.y + RING_RADIUS + 2.0));
    }
}
