//! How large things are, for this window and the player's text size.

use bevy::prelude::Resource;
use bevy_egui::egui::{FontId, TextStyle, Ui, Vec2, vec2};

use crate::store::TextSize;

/// The least height and width of anything that can be pressed.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const ROUNDING: f32 = 12.0;
pub const FOCUS_WIDTH: f32 = 2.0;
const BODY_TEXT: f32 = 14.0;

// Each of these is a longer and a shorter side, whichever way up the window is.
/// A larger window than this is shown magnified, so that 4K is not all small print.
const LARGEST_PLAIN: Vec2 = vec2(1100.0, 820.0);
/// The text size magnifies the screen only while this much room is left: a small phone's.
const LEAST_COMFORTABLE: Vec2 = vec2(568.0, 320.0);
/// A smaller window than this is shown reduced, so that it still holds every control.
const LEAST_LAID_OUT: Vec2 = vec2(320.0, 320.0);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Magnification {
    /// Of everything: the window's logical pixels to one of egui's points.
    pub zoom: f32,
    /// Of running text, on top of that. It has room to grow on any screen, because it scrolls.
    pub prose: f32,
}

impl Default for Magnification {
    fn default() -> Self {
        Self { zoom: 1.0, prose: 1.0 }
    }
}

impl Magnification {
    pub fn of(window: Vec2, text_size: TextSize) -> Self {
        let sides = vec2(window.max_elem(), window.min_elem()).max(Vec2::splat(1.0));
        let times = |least: Vec2| (sides / least).min_elem();
        // Steps of a twentieth keep a dragged window from making new glyphs at every pixel.
        let stepped = |zoom: f32| ((zoom * 20.0 + 0.001).floor() / 20.0).max(0.25);

        let natural = stepped(times(LARGEST_PLAIN).max(1.0).min(times(LEAST_LAID_OUT)));
        let wanted = natural * f32::from(text_size.percent()) / 100.0;
        let zoom = stepped(wanted.min(times(LEAST_COMFORTABLE))).max(natural);
        Self { zoom, prose: wanted / zoom }
    }
}

pub fn body_font(prose: f32) -> FontId {
    FontId::proportional(BODY_TEXT * prose)
}

/// The size for running text that would normally have this one.
pub fn prose_size(ui: &Ui, normal: f32) -> f32 {
    normal * TextStyle::Body.resolve(ui.style()).size / BODY_TEXT
}

#[test]
fn text_takes_the_chosen_size_in_any_window_and_buttons_never_shrink_for_it() {
    for window in
        [vec2(320.0, 568.0), vec2(844.0, 390.0), vec2(1040.0, 720.0), vec2(3840.0, 2160.0)]
    {
        let normal = Magnification::of(window, TextSize::NORMAL);
        for percent in [90, 115, 130, 150] {
            let Magnification { zoom, prose } = Magnification::of(window, percent.into());
            assert!((zoom * prose / normal.zoom * 100.0 - f32::from(percent)).abs() < 0.1);
            assert!(zoom >= normal.zoom && window.min_elem() / zoom >= 319.9, "{window}");
        }
    }
}
