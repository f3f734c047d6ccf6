//! The standard sizes, and the zoom for the window's size and the player's text size.

use bevy::prelude::Resource;
use bevy_egui::egui::{FontId, TextStyle, Ui, Vec2, vec2};

use crate::store::TextSize;

/// The minimum height and width of anything that can be pressed.
pub const MIN_TOUCH_SIZE: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const CORNER_RADIUS: f32 = 12.0;
pub const FOCUS_WIDTH: f32 = 2.0;
const BODY_TEXT: f32 = 14.0;

// Each of these window sizes is the longer side and then the shorter, in either orientation.
/// A window larger than this is zoomed in, so that text is not tiny on a 4K screen.
const LARGEST_UNZOOMED: Vec2 = vec2(1100.0, 820.0);
/// A larger text size zooms the whole screen only while this much room remains, which is a small
/// phone's screen.
const SMALLEST_AFTER_TEXT_ZOOM: Vec2 = vec2(568.0, 320.0);
/// A window smaller than this is zoomed out, so that every control still fits.
const SMALLEST_UNZOOMED: Vec2 = vec2(320.0, 320.0);

/// The zoom changes in steps, so that resizing a window does not rasterise new glyphs at every
/// pixel.
const ZOOM_STEPS_PER_UNIT: f32 = 20.0;
const MIN_ZOOM: f32 = 0.25;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct UiZoom {
    /// The scale of everything, in logical pixels per egui point.
    pub zoom: f32,
    /// An extra scale for text and for the height of buttons. It supplies the part of the chosen text
    /// size for which a small screen has no room to zoom.
    pub text_scale: f32,
}

impl Default for UiZoom {
    fn default() -> Self {
        Self { zoom: 1.0, text_scale: 1.0 }
    }
}

impl UiZoom {
    pub fn of(window: Vec2, text_size: TextSize) -> Self {
        let sides = vec2(window.max_elem(), window.min_elem()).max(Vec2::splat(1.0));
        let zoom_to_fit = |size: Vec2| (sides / size).min_elem();

        let window_zoom = round_down_to_step(
            zoom_to_fit(LARGEST_UNZOOMED).max(1.0).min(zoom_to_fit(SMALLEST_UNZOOMED)),
        );
        let wanted = window_zoom * f32::from(text_size.percent()) / 100.0;
        let zoom =
            round_down_to_step(wanted.min(zoom_to_fit(SMALLEST_AFTER_TEXT_ZOOM))).max(window_zoom);
        Self { zoom, text_scale: wanted / zoom }
    }
}

fn round_down_to_step(zoom: f32) -> f32 {
    // The small addition stops a rounding error from pushing an exact step down to the one below.
    ((zoom * ZOOM_STEPS_PER_UNIT + 0.001).floor() / ZOOM_STEPS_PER_UNIT).max(MIN_ZOOM)
}

pub fn body_font(text_scale: f32) -> FontId {
    FontId::proportional(BODY_TEXT * text_scale)
}

/// Multiplies a font size, or the height of something that holds text, by [`UiZoom::text_scale`].
pub fn scaled(ui: &Ui, normal: f32) -> f32 {
    normal * TextStyle::Body.resolve(ui.style()).size / BODY_TEXT
}

/// The text scale, and then smaller ones down to the normal size, for text that may not fit as large as it is wanted.
pub fn scales_to_try(ui: &Ui) -> Vec<f32> {
    let wanted = scaled(ui, 1.0);
    if wanted > 1.0 { vec![wanted, wanted.midpoint(1.0), 1.0] } else { vec![wanted] }
}

/// The height of a button or of a row in a list. It grows with the text on it, but the space above
/// and below that text does not.
pub fn row_height(text_scale: f32) -> f32 {
    const TEXT_HEIGHT: f32 = 24.0;
    (MIN_TOUCH_SIZE + TEXT_HEIGHT * (text_scale - 1.0).max(0.0)).round()
}

/// [`row_height`] at the text scale of this `ui`.
pub fn button_height(ui: &Ui) -> f32 {
    row_height(scaled(ui, 1.0))
}

#[test]
fn text_takes_the_chosen_size_in_any_window_and_buttons_never_shrink_for_it() {
    for window in
        [vec2(320.0, 568.0), vec2(844.0, 390.0), vec2(1040.0, 720.0), vec2(3840.0, 2160.0)]
    {
        let normal = UiZoom::of(window, TextSize::NORMAL);
        for percent in [90, 115, 130, 150] {
            let UiZoom { zoom, text_scale } = UiZoom::of(window, percent.into());
            assert!((zoom * text_scale / normal.zoom * 100.0 - f32::from(percent)).abs() < 0.1);
            assert!(zoom >= normal.zoom && window.min_elem() / zoom >= 319.9, "{window}");
        }
    }
}
