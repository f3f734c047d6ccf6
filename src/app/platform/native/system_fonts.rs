//! Borrows fonts from the system for the characters that the game's own lack, such as those of a typed name.

use std::{collections::HashSet, sync::LazyLock};

use bevy::prelude::*;
use bevy_egui::egui::{
    FontData,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontdb::{Database, Style, Weight};

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::Preferences,
        screen::UiContext,
        theme,
    },
    text::Language,
};

/// The system's fonts are listed only once a character needs one.
static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

pub fn plugin(app: &mut App) {
    app.add_systems(Update, borrow_font.in_set(FrameSet::RunPlatformCommands));
}

/// It looks for one character in each frame, because the font that has it usually has the others too.
fn borrow_font(
    screen: Res<UiContext>,
    preferences: Res<Preferences>,
    // A change of language replaces all the fonts, so each character is then looked for again.
    mut looked_for: Local<(Language, HashSet<char>)>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    if looked_for.0 != preferences.language() {
        *looked_for = (preferences.language(), HashSet::new());
    }
    let mut missing = theme::take_missing_characters(&screen).into_iter();
    let Some(character) = missing.find(|&character| looked_for.1.insert(character)) else { return };
    if let Some((name, font)) = font_with(character) {
        let last_of = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        screen.add_font(FontInsert::new(&name, font, theme::families().map(last_of).into()));
    }
    redraws.request_redraw();
}

/// The plainest font that can draw `character`. One that holds only coloured pictures of it cannot.
fn font_with(character: char) -> Option<(String, FontData)> {
    let mut faces: Vec<_> = FONTS.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != Style::Normal,
            face.weight != Weight::NORMAL,
            !face.post_script_name.contains("Sans"),
        )
    });
    faces.into_iter().find_map(|face| {
        let font = FONTS.with_face_data(face.id, |bytes, index| {
            let parsed = ttf_parser::Face::parse(bytes, index).ok()?;
            parsed.glyph_bounding_box(parsed.glyph_index(character)?)?;
            Some(FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        });
        Some((face.post_script_name.clone(), font??))
    })
}
