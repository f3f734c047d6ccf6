//! The regular and bold fonts for each language.

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id, Ui};
use strum::EnumCount;

use crate::text::Language;

/// The size is rounded, because egui caches a set of glyphs for each size.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size.round(), bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

#[allow(dead_code, reason = "only the window borrows fonts")]
pub fn families() -> [FontFamily; 2] {
    [FontFamily::Proportional, bold_family()]
}

/// Whether the fonts lack a character of `text`. Those that they lack are noted for [`take_missing_characters`].
pub fn lacks_glyphs(ui: &Ui, text: &str) -> bool {
    if text.is_ascii() {
        return false;
    }
    let missing: Vec<char> = ui.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&FontFamily::Proportional);
        let known = font.characters();
        text.chars().filter(|c| *c != '\n' && !known.contains_key(c)).collect()
    });
    ui.data_mut(|data| data.get_temp_mut_or_default::<BTreeSet<char>>(Id::NULL).extend(&missing));
    !missing.is_empty()
}

#[allow(dead_code, reason = "a browser draws such text itself")]
pub fn take_missing_characters(context: &Context) -> BTreeSet<char> {
    context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

/// Replaces each run of characters that the fonts lack with the code point of its first character,
/// such as `[U+4F60…]`. Otherwise egui would draw a question mark for each of them.
pub fn escape_missing_glyphs(ui: &Ui, text: &str) -> String {
    if !lacks_glyphs(ui, text) {
        return text.into();
    }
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

/// The font files of one typeface.
#[derive(Clone, Copy)]
pub struct Typeface {
    pub regular: &'static [u8],
    pub bold: &'static [u8],
}

macro_rules! built_in {
    ($regular:literal, $bold:literal) => {
        Typeface {
            regular: include_bytes!(concat!("../../../assets/fonts/", $regular, ".otf")),
            bold: include_bytes!(concat!("../../../assets/fonts/", $bold, ".otf")),
        }
    };
}

const LATIN: Typeface = built_in!("inter-regular", "inter-semibold");
/// Has only the few characters that Settings needs to name each language in that language.
const LANGUAGE_NAMES: Typeface = built_in!("noto-names-regular", "noto-names-bold");

/// The typeface of each language that is not written in Latin letters, once the platform has installed it.
static INSTALLED: [OnceLock<Typeface>; Language::COUNT] = [const { OnceLock::new() }; _];

pub fn install_typeface(language: Language, typeface: Typeface) {
    INSTALLED[language as usize].get_or_init(|| typeface);
}

/// The desktop version calls this. The web version downloads each typeface with its language, and the linker
/// leaves these out of it.
pub fn install_built_in_typefaces() {
    install_typeface(Language::Simplified, built_in!("noto-zh-Hans-regular", "noto-zh-Hans-bold"));
    install_typeface(Language::Traditional, built_in!("noto-zh-Hant-regular", "noto-zh-Hant-bold"));
    install_typeface(Language::Russian, built_in!("inter-ru-regular", "inter-ru-bold"));
}

/// egui takes each character from the first of these typefaces that has it.
pub fn definitions(language: Language) -> FontDefinitions {
    let typefaces = [
        ("latin", Some(LATIN)),
        (language.tag(), INSTALLED[language as usize].get().copied()),
        ("language names", Some(LANGUAGE_NAMES)),
    ];
    let mut fonts = FontDefinitions::empty();
    for (name, typeface) in typefaces {
        let Some(Typeface { regular, bold }) = typeface else { continue };
        for (family, weight, bytes) in [
            (FontFamily::Proportional, "regular", regular),
            (FontFamily::Monospace, "regular", regular),
            (bold_family(), "bold", bold),
        ] {
            let font_name = format!("{name} {weight}");
            fonts.font_data.insert(font_name.clone(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(family).or_default().push(font_name);
        }
    }
    fonts
}

#[test]
fn every_character_has_a_glyph() {
    use strum::IntoEnumIterator;

    install_built_in_typefaces();
    for language in Language::iter() {
        let mut fonts =
            bevy_egui::egui::epaint::Fonts::new(Default::default(), definitions(language));
        for font in [regular(14.0), bold(14.0)] {
            let known = fonts.fonts.font(&font.family).characters().clone();
            let names: String = Language::iter().map(Language::own_name).collect();
            let texts = [language.source(), language.command_line_source(), &names, "–·…−"];
            let wanted = texts.into_iter().flat_map(str::chars).chain(' '..='~');
            let missing: String = wanted.filter(|c| *c != '\n' && !known.contains_key(c)).collect();
            assert_eq!(missing, "", "{language:?} needs scripts/fonts to be run");
        }
    }
}
