//! The three strikes of a puzzle run: a ring for each that is left, and a cross for each miss.

use bevy_egui::egui::{Id, Rect, Stroke, Ui, Vec2, vec2};

use crate::{
    app::ui::{view::View, widgets},
    coach::puzzle_run::PuzzleRun,
    text::{MessageId, phrase},
};

const RADIUS: f32 = 9.0;
const SPACING: f32 = 22.0;
pub const WIDTH: f32 = SPACING * PuzzleRun::STRIKES as f32 + 8.0;

pub fn show(ui: &mut Ui, view: &View, rect: Rect, run: &PuzzleRun) {
    let (palette, misses) = (&view.palette, run.misses.len());
    let arrival = widgets::arrival(ui, Id::new(("strikes", run.seed)), misses, 0.6);
    for index in 0..PuzzleRun::STRIKES {
        let centre = rect.center() + vec2((index as f32 - 1.0) * SPACING, 0.0);
        if index >= misses {
            ui.painter().circle_stroke(centre, RADIUS - 1.5, Stroke::new(1.5, palette.muted));
            continue;
        }
        let scale = if index + 1 == misses { widgets::landing_scale(arrival) } else { 1.0 };
        widgets::cross(ui, Rect::from_center_size(centre, Vec2::splat(2.0 * RADIUS * scale)));
    }
    let name = phrase(MessageId::RunStrikes).count("misses", misses);
    widgets::name_for_screen_readers(ui, rect, &view.translate(name));
}
