//! The theme's colours as the shaders take them.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{app::theme::Palette, store::Theme};

pub fn opaque(colour: Color32) -> LinearRgba {
    Srgba::rgb_u8(colour.r(), colour.g(), colour.b()).into()
}

/// A colour that looks `strength` of the way from the board's ground to itself. The renderer blends
/// light, in which a faint colour on a dark ground looks far stronger than on a pale one.
pub fn translucent(colour: Color32, strength: f32, palette: &Palette) -> LinearRgba {
    let strength = strength.clamp(0.0, 1.0);
    let alpha = match palette.theme {
        Theme::Dark => strength.powf(1.8),
        Theme::Light => 1.0 - (1.0 - strength).powf(1.4),
    };
    opaque(colour).with_alpha(alpha)
}

/// Moves `colour` this share of the way to `target`, as the eye sees it.
pub fn shift(colour: &mut LinearRgba, target: Color32, share: f32) {
    if share > 0.0 {
        let target = Srgba::from(opaque(target)).with_alpha(colour.alpha);
        *colour = Srgba::from(*colour).mix(&target, share).into();
    }
}
