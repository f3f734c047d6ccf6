//! Colours, sizes and fonts.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, style::ScrollAnimation, vec2,
};

use super::Screen;
use crate::{ai::Value, app::interface::Preferences, rules::Side, text::Language};

pub const GROUND: Color32 = Color32::from_rgb(0x11, 0x14, 0x1b);
pub const CARD: Color32 = Color32::from_rgb(0x18, 0x1d, 0x28);
pub const CELL: Color32 = Color32::from_rgb(0x1d, 0x24, 0x31);
pub const CELL_LIT: Color32 = Color32::from_rgb(0x27, 0x30, 0x44);
pub const BUTTON: Color32 = Color32::from_rgb(0x24, 0x2b, 0x3b);
pub const BUTTON_LIT: Color32 = Color32::from_rgb(0x2b, 0x33, 0x47);
pub const TEXT: Color32 = Color32::from_rgb(0xe8, 0xec, 0xf4);
pub const MUTED: Color32 = Color32::from_rgb(0x97, 0xa3, 0xba);
pub const AMBER: Color32 = Color32::from_rgb(0xff, 0xb4, 0x54);
pub const CYAN: Color32 = Color32::from_rgb(0x4f, 0xd1, 0xe8);
pub const LOSS: Color32 = Color32::from_rgb(0xff, 0x6b, 0x78);
pub const WIN: Color32 = Color32::from_rgb(0x6f, 0xdc, 0x9a);

/// The least height and width of anything that can be pressed.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const ROUNDING: f32 = 12.0;
pub const FOCUS_WIDTH: f32 = 2.0;

/// A window larger than this is shown magnified, so that 4K is not all small print.
const LARGEST_PLAIN: egui::Vec2 = vec2(1100.0, 820.0);

pub fn side_colour(side: Side) -> Color32 {
    if side == Side::X { AMBER } else { CYAN }
}

pub fn value_colour(value: Value) -> Color32 {
    match value {
        Value::Win(_) => WIN,
        Value::Loss(_) => LOSS,
        Value::Draw | Value::Unknown => TEXT,
    }
}

/// A ground for text of this colour.
pub fn tint(colour: Color32) -> Color32 {
    CARD.lerp_to_gamma(colour, 0.15)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size.round(), FontFamily::Name("bold".into()))
}

/// Inter, then the Chinese face whose forms suit the language. English takes either.
pub fn fonts(language: Language) -> FontDefinitions {
    macro_rules! font {
        ($name:literal) => {
            ($name, include_bytes!(concat!("../../../assets/fonts/", $name, ".otf")).as_slice())
        };
    }
    let chinese = match language {
        Language::Traditional => [font!("noto-tc-regular"), font!("noto-tc-bold")],
        Language::Simplified | Language::English => {
            [font!("noto-sc-regular"), font!("noto-sc-bold")]
        }
    };
    let latin = [font!("inter-regular"), font!("inter-semibold")];
    let mut fonts = FontDefinitions::empty();
    for (family, weight) in
        [(FontFamily::Proportional, 0), (FontFamily::Monospace, 0), (bold(1.0).family, 1)]
    {
        let faces = [latin[weight], chinese[weight]];
        fonts.font_data.extend(
            faces.map(|(name, bytes)| (name.into(), Arc::new(FontData::from_static(bytes)))),
        );
        fonts.families.insert(family, faces.map(|(name, _)| name.into()).into());
    }
    fonts
}

pub fn install(context: &egui::Context) {
    context.set_fonts(fonts(Language::default()));
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A press counts however long it is held and if it slips a little. The board times its own.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 12.0;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll = egui::style::ScrollStyle {
            dormant_handle_opacity: 0.5,
            floating_width: 3.0,
            floating_allocated_width: 8.0,
            bar_width: 6.0,
            ..egui::style::ScrollStyle::floating()
        };
        style.interaction.selectable_labels = false;
        style.visuals.override_text_color = Some(TEXT);
        style.visuals.extreme_bg_color = GROUND;
        style.visuals.selection.bg_fill = BUTTON_LIT;
    });
}

pub fn follow_preferences(
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    mut applied: Local<Option<(Language, bool)>>,
) {
    let context = &screen.0;
    let wanted @ (language, reduces_motion) =
        (preferences.language(), preferences.reduces_motion());
    if applied.replace(wanted) != Some(wanted) {
        context.set_fonts(fonts(language));
        context.all_styles_mut(|style| {
            style.animation_time = if reduces_motion { 0.0 } else { 0.12 };
            style.scroll_animation =
                if reduces_motion { ScrollAnimation::none() } else { ScrollAnimation::default() };
        });
        context.request_repaint();
    }
    let window = context.content_rect().size() * context.zoom_factor();
    let zoom =
        (window.max_elem() / LARGEST_PLAIN.x).min(window.min_elem() / LARGEST_PLAIN.y).max(1.0);
    if (zoom - context.zoom_factor()).abs() > 0.05 {
        context.set_zoom_factor(zoom);
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::{Luminance, Srgba};

    use super::*;

    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] = [first, second]
            .map(|colour| Srgba::rgb_u8(colour.r(), colour.g(), colour.b()).luminance() + 0.05);
        first.max(second) / first.min(second)
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5() {
        for ink in [TEXT, MUTED, AMBER, CYAN, WIN, LOSS] {
            for ground in [GROUND, CARD, CELL, CELL_LIT, BUTTON, BUTTON_LIT, tint(ink)] {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn every_character_has_a_glyph() {
        for language in Language::ALL {
            let mut fonts = egui::epaint::Fonts::new(default(), fonts(language));
            for font in [regular(14.0), bold(14.0)] {
                let known = fonts.fonts.font(&font.family).characters().clone();
                let wanted = language.source().chars().chain(' '..='~').chain("–·…−".chars());
                let missing: String =
                    wanted.filter(|c| *c != '\n' && !known.contains_key(c)).collect();
                assert_eq!(missing, "", "{language:?} needs scripts/fonts to be run");
            }
        }
    }
}
