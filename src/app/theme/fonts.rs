//! The two weights of type.

use std::sync::Arc;

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontId, Ui};

use crate::text::Language;

/// Sizes are rounded, since egui keeps a set of glyphs for each.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size.round(), bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// `text`, with each run of characters that the fonts lack given by its first one's number, such as
/// `[U+4F60…]`. egui would draw a question mark for each.
pub fn legible(ui: &Ui, text: &str) -> String {
    let characters: Vec<(char, bool)> = ui.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&FontFamily::Proportional);
        let known = font.characters();
        text.chars().map(|c| (c, known.contains_key(&c))).collect()
    });
    let runs = characters.chunk_by(|(_, one), (_, next)| one == next);
    runs.map(|run| match run {
        [(first, false)] => format!("[U+{:04X}]", u32::from(*first)),
        [(first, false), ..] => format!("[U+{:04X}…]", u32::from(*first)),
        drawable => drawable.iter().map(|&(c, _)| c).collect(),
    })
    .collect()
}

macro_rules! font {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../../../assets/fonts/", $name, ".otf")).as_slice())
    };
}

/// Inter, then the Chinese face whose forms suit the language. Any other takes either.
pub fn definitions(language: Language) -> FontDefinitions {
    let (chinese_regular, chinese_bold) = match language {
        Language::Traditional => (font!("noto-tc-regular"), font!("noto-tc-bold")),
        _ => (font!("noto-sc-regular"), font!("noto-sc-bold")),
    };
    let regular_faces = [font!("inter-regular"), chinese_regular];
    let bold_faces = [font!("inter-semibold"), chinese_bold];

    let mut fonts = FontDefinitions::empty();
    for (family, faces) in [
        (FontFamily::Proportional, regular_faces),
        (FontFamily::Monospace, regular_faces),
        (bold_family(), bold_faces),
    ] {
        for (name, bytes) in faces {
            fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(family.clone()).or_default().push(name.into());
        }
    }
    fonts
}

#[test]
fn every_character_has_a_glyph() {
    for language in Language::ALL {
        let mut fonts =
            bevy_egui::egui::epaint::Fonts::new(Default::default(), definitions(language));
        for font in [regular(14.0), bold(14.0)] {
            let known = fonts.fonts.font(&font.family).characters().clone();
            let names = Language::ALL.map(Language::own_name).concat();
            let texts = [language.source(), &names, "–·…−"];
            let wanted = texts.into_iter().flat_map(str::chars).chain(' '..='~');
            let missing: String = wanted.filter(|c| *c != '\n' && !known.contains_key(c)).collect();
            assert_eq!(missing, "", "{language:?} needs scripts/fonts to be run");
        }
    }
}
