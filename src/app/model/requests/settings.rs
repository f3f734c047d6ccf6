//! Requests that change one setting.

use super::context::RequestContext;
use crate::{
    app::model::interface::Who,
    play::Person,
    store::{Settings, TextSize, Theme},
    text::Language,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingChange {
    Language(Language),
    /// Also switches the sound on, so that the new volume can be heard.
    Volume(u8),
    Muted(bool),
    Vibration(bool),
    MemoryMode(bool),
    /// Buttons and keys send `GameRequest::ShowHints` instead, which depends on the kind of game
    /// that is on the board.
    Hints(bool),
    ReducedMotion(Option<bool>),
    Theme(Option<Theme>),
    TextSize(TextSize),
    Person(Who, Person),
    Reactions(bool),
}

impl SettingChange {
    pub(super) fn apply(self, context: &mut RequestContext) {
        if let Self::Language(language) = self {
            context.preferences.awaited_language = (!language.is_available()).then_some(language);
            if !language.is_available() {
                return;
            }
        }
        // The change is made separately to the saved settings and to this window's. Another
        // window's changes stay saved but do not apply here, because its Hints setting would count
        // as help in this window's game.
        context.saves.change_settings(move |settings| self.apply_to(settings));
        self.apply_to(&mut context.preferences.settings);
    }

    fn apply_to(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = Some(language),
            Self::Volume(volume) => {
                settings.volume = volume;
                settings.muted = false;
            }
            Self::Muted(muted) => settings.muted = muted,
            Self::Vibration(is_on) => settings.vibration = is_on,
            Self::MemoryMode(is_on) => settings.memory_mode = is_on,
            Self::Hints(is_on) => settings.hints = is_on,
            Self::ReducedMotion(choice) => settings.reduced_motion = choice,
            Self::Theme(choice) => settings.theme = choice,
            Self::TextSize(size) => settings.text_size = size,
            Self::Person(Who::Player, person) => settings.person = Some(person),
            Self::Person(Who::Guest, person) => settings.guest = Some(person),
            Self::Reactions(is_on) => settings.reactions = is_on,
        }
    }
}
