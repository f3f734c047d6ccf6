//! Changing one setting.

use super::writer::Writer;
use crate::{
    store::{Settings, TextSize, Theme},
    text::Language,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingChange {
    Language(Language),
    /// Also switches the sound on, so that the new volume can be heard.
    Volume(u8),
    Muted(bool),
    MemoryMode(bool),
    /// Buttons and keys ask with `GameRequest::ShowHints`, which knows what is on the board.
    Hints(bool),
    ReducedMotion(Option<bool>),
    Theme(Option<Theme>),
    TextSize(TextSize),
}

impl SettingChange {
    pub(super) fn apply(self, writer: &mut Writer) {
        // Another window's choices stay saved, but do not take over this one: its Hints would count as help.
        writer.saves.change_settings(move |settings| self.make(settings));
        self.make(&mut writer.preferences.settings);
    }

    fn make(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = Some(language),
            Self::Volume(volume) => {
                settings.volume = volume;
                settings.muted = false;
            }
            Self::Muted(muted) => settings.muted = muted,
            Self::MemoryMode(is_on) => settings.memory_mode = is_on,
            Self::Hints(is_on) => settings.hints = is_on,
            Self::ReducedMotion(choice) => settings.reduced_motion = choice,
            Self::Theme(choice) => settings.theme = choice,
            Self::TextSize(size) => settings.text_size = size,
        }
    }
}
