//! Changing one setting.

use super::writer::Writer;
use crate::{
    store::{Settings, TextSize, Theme},
    text::{Language, Words},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingChange {
    Language(Language),
    /// Also switches the sound on, so that the new volume can be heard.
    Volume(u8),
    Muted(bool),
    MemoryMode(bool),
    Hints(bool),
    ReducedMotion(Option<bool>),
    Theme(Option<Theme>),
    TextSize(TextSize),
}

impl SettingChange {
    pub(super) fn apply(self, writer: &mut Writer) {
        let stage = &writer.stage;
        let is_with_friend = stage.live_on_board().is_some()
            || stage.is_playing() && !stage.session.policy().allows_hints;
        if self == Self::Hints(true) && is_with_friend {
            return writer.tell(Words::NoHelpWithFriend);
        }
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
