//! The icons on buttons and tabs.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::app::theme;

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
    Share,
    Restart,
    Lock,
    Play,
    Journey,
    Puzzles,
    Games,
    Smile,
    /// A plus in a square, as an iPhone shows it beside "Add to Home Screen".
    AddToHomeScreen,
    /// A small down arrow beside text that opens a choice.
    Unfold,
}

impl Icon {
    pub fn paint(self, ui: &Ui, centre: Pos2, colour: Color32) {
        /// An icon grows with the text, as far as it still fits the smallest button.
        const MAX_SCALE: f32 = 1.25;
        self.paint_at_scale(ui, centre, colour, theme::scaled(ui, 1.0).clamp(1.0, MAX_SCALE));
    }

    pub fn paint_at_scale(self, ui: &Ui, centre: Pos2, colour: Color32, scale: f32) {
        const WIDTH: f32 = 1.8;
        // Each pair of opposites is one drawing and its mirror image.
        let mirror = if matches!(self, Self::Redo | Self::Next) { -1.0 } else { 1.0 };
        let at = |offset: Vec2| centre + vec2(offset.x * mirror, offset.y) * scale;
        let dot = |offset: Vec2, radius: f32| {
            ui.painter().circle_filled(at(offset), radius * scale, colour)
        };
        let path = |points: &[Vec2]| {
            ui.painter().line(
                points.iter().copied().map(at).collect(),
                Stroke::new(WIDTH * scale.max(1.0), colour),
            );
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
            Self::Share => {
                path(&[
                    vec2(-3.5, -1.5),
                    vec2(-7.0, -1.5),
                    vec2(-7.0, 8.5),
                    vec2(7.0, 8.5),
                    vec2(7.0, -1.5),
                    vec2(3.5, -1.5),
                ]);
                path(&[vec2(0.0, 3.5), vec2(0.0, -8.5)]);
                path(&[vec2(-3.8, -5.0), vec2(0.0, -8.8), vec2(3.8, -5.0)]);
            }
            Self::Play => {
                for offset in [-3.0, 3.0] {
                    path(&[vec2(offset, -8.5), vec2(offset, 8.5)]);
                    path(&[vec2(-8.5, offset), vec2(8.5, offset)]);
                }
            }
            Self::Journey => {
                let top = [(-9.0, -5.5), (-3.0, -8.0), (3.0, -5.5), (9.0, -8.0)].map(Vec2::from);
                let bottom = top.map(|corner| corner + vec2(0.0, 13.5));
                let outline =
                    top.into_iter().chain(bottom.into_iter().rev()).chain([top[0], top[1]]);
                path(&outline.collect::<Vec<_>>());
                path(&[top[1], bottom[1]]);
                path(&[top[2], bottom[2]]);
            }
            Self::Restart => {
                let ring = (0..=20u8)
                    .map(|step| Vec2::angled(PI * (f32::from(step) * 0.085 - 0.85)) * 7.5);
                path(&ring.collect::<Vec<_>>());
                path(&[vec2(-7.5, -8.5), vec2(-7.5, -2.5), vec2(-1.5, -2.5)]);
            }
            Self::Lock => {
                let shackle = (0..=8u8).map(|step| {
                    vec2(0.0, -4.5) + Vec2::angled(PI * (1.0 + f32::from(step) / 8.0)) * 4.2
                });
                path(
                    &[vec2(-4.2, 0.0)]
                        .into_iter()
                        .chain(shackle)
                        .chain([vec2(4.2, 0.0)])
                        .collect::<Vec<_>>(),
                );
                let body = Rect::from_two_pos(at(vec2(-7.5, -1.5)), at(vec2(7.5, 9.0)));
                ui.painter().rect_filled(body, 2.0 * scale, colour);
            }
            Self::Puzzles => {
                let bulb = (0..=16u8).map(|step| {
                    vec2(0.0, -2.5) + Vec2::angled(PI * (0.68 + f32::from(step) * 0.1025)) * 6.0
                });
                path(
                    &[vec2(-2.8, 5.0)]
                        .into_iter()
                        .chain(bulb)
                        .chain([vec2(2.8, 5.0), vec2(-2.8, 5.0)])
                        .collect::<Vec<_>>(),
                );
                path(&[vec2(-2.2, 8.2), vec2(2.2, 8.2)]);
            }
            Self::Games => {
                for down in [-6.0, 0.0, 6.0] {
                    dot(vec2(-7.0, down), 1.6);
                    path(&[vec2(-3.0, down), vec2(8.5, down)]);
                }
            }
            Self::Smile => {
                let arc = |radius: f32, from: f32, turn: f32| {
                    path(&Vec::from_iter((0..=24u8).map(|step| {
                        Vec2::angled(PI * (from + turn * f32::from(step) / 24.0)) * radius
                    })));
                };
                arc(9.0, 0.0, 2.0);
                arc(4.8, 0.15, 0.7);
                dot(vec2(-3.2, -2.6), 1.3);
                dot(vec2(3.2, -2.6), 1.3);
            }
            Self::AddToHomeScreen => {
                path(
                    &[(0.0, -8.0), (8.0, -8.0), (8.0, 8.0), (-8.0, 8.0), (-8.0, -8.0), (0.0, -8.0)]
                        .map(Vec2::from),
                );
                path(&[vec2(-4.0, 0.0), vec2(4.0, 0.0)]);
                path(&[vec2(0.0, -4.0), vec2(0.0, 4.0)]);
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
