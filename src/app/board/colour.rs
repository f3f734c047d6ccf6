//! Converts the theme's egui colours to the linear colours that the shaders take.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{app::theme::Palette, store::Theme};

pub fn opaque(colour: Color32) -> LinearRgba {
    Srgba::rgb_u8(colour.r(), colour.g(), colour.b()).into()
}

/// Returns `colour` with the alpha that makes it appear `strength` of the way from the background
/// to fully opaque. The renderer blends in linear space, where the same alpha looks much stronger
/// on a dark background than on a light one, so each theme has its own curve.
pub fn translucent(colour: Color32, strength: f32, palette: &Palette) -> LinearRgba {
    let strength = strength.clamp(0.0, 1.0);
    let alpha = match palette.theme {
        Theme::Dark => strength.powf(1.8),
        Theme::Light => 1.0 - (1.0 - strength).powf(1.4),
    };
    opaque(colour).with_alpha(alpha)
}

/// Moves `colour` towards `target` by `fraction`, mixing in sRGB so that the change looks even. The
/// alpha is kept.
pub fn blend_towards(colour: &mut LinearRgba, target: Color32, fraction: f32) {
    if fraction > 0.0 {
        let target = Srgba::from(opaque(target)).with_alpha(colour.alpha);
        *colour = Srgba::from(*colour).mix(&target, fraction).into();
    }
}
