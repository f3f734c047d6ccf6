//! The icons that replace a button's label where space is short.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Stroke, Ui, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Previous,
    Next,
    More,
    Settings,
    Close,
    Delete,
    Help,
    /// A small down arrow beside text that opens a choice.
    Unfold,
}

impl Icon {
    pub fn paint(self, ui: &Ui, centre: Pos2, colour: Color32) {
        const WIDTH: f32 = 1.8;
        // Each pair of opposites is one drawing and its mirror image.
        let mirror = if matches!(self, Self::Redo | Self::Next) { -1.0 } else { 1.0 };
        let at = |offset: Vec2| centre + vec2(offset.x * mirror, offset.y);
        let dot =
            |offset: Vec2, radius: f32| ui.painter().circle_filled(at(offset), radius, colour);
        let path = |points: &[Vec2]| {
            ui.painter().line(points.iter().copied().map(at).collect(), Stroke::new(WIDTH, colour));
        };
        match self {
            Self::Undo | Self::Redo => {
                let bend = (0..=10u8).map(|step| {
                    vec2(2.5, 2.0) + Vec2::angled(PI * (f32::from(step) / 10.0 - 0.5)) * 5.5
                });
                let shaft = [vec2(-7.5, -3.5)].into_iter().chain(bend).chain([vec2(-3.0, 7.5)]);
                path(&shaft.collect::<Vec<_>>());
                path(&[vec2(-3.5, -8.0), vec2(-8.0, -3.5), vec2(-3.5, 1.0)]);
            }
            Self::Previous | Self::Next => {
                path(&[vec2(3.0, -7.0), vec2(-4.0, 0.0), vec2(3.0, 7.0)])
            }
            Self::Help => {
                let hook = (0..=10u8).map(|step| {
                    vec2(0.0, -3.5) + Vec2::angled(PI * (1.0 + f32::from(step) * 0.135)) * 4.2
                });
                path(&hook.chain([vec2(0.0, 1.6), vec2(0.0, 3.6)]).collect::<Vec<_>>());
                dot(vec2(0.0, 7.2), 1.3);
            }
            Self::More => {
                for right in [-7.0, 0.0, 7.0] {
                    dot(vec2(right, 0.0), 2.0);
                }
            }
            Self::Settings => {
                for (down, knob) in [(-6.0, -3.0), (0.0, 4.0), (6.0, -1.0)] {
                    path(&[vec2(-8.5, down), vec2(8.5, down)]);
                    dot(vec2(knob, down), 2.7);
                }
            }
            Self::Close => {
                path(&[vec2(-6.0, -6.0), vec2(6.0, 6.0)]);
                path(&[vec2(-6.0, 6.0), vec2(6.0, -6.0)]);
            }
            Self::Delete => {
                path(&[vec2(-7.5, -5.0), vec2(7.5, -5.0)]);
                path(&[vec2(-2.5, -5.0), vec2(-2.5, -8.0), vec2(2.5, -8.0), vec2(2.5, -5.0)]);
                path(&[vec2(-5.5, -5.0), vec2(-4.5, 8.0), vec2(4.5, 8.0), vec2(5.5, -5.0)]);
            }
            Self::Unfold => path(&[vec2(-3.5, -1.5), vec2(0.0, 2.0), vec2(3.5, -1.5)]),
        }
    }
}
