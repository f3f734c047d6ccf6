//! The player's preferences.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::Document;
use crate::{play::Person, text::Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// Whether a phone vibrates when a mark is placed or vanishes. It is saved only once it is off.
    #[serde(skip_serializing_if = "is_true")]
    pub vibration: bool,
    /// Hides every sign of a mark's age.
    pub memory_mode: bool,
    pub hints: bool,
    /// `None` follows the browser's preference.
    pub reduced_motion: Option<bool>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub text_size: TextSize,
    /// The player's own face and name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    /// Whoever last had the second seat at this screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<Person>,
    /// Whether the other side's reactions are shown in a live game. It is saved only once it is off.
    #[serde(skip_serializing_if = "is_true")]
    pub reactions: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

/// The size of text, as a percentage of the normal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u16")]
pub struct TextSize(u16);

impl TextSize {
    pub const NORMAL: Self = Self(100);
    pub const ALL: [Self; 5] = [Self(90), Self::NORMAL, Self(115), Self(130), Self(150)];

    pub fn percent(self) -> u16 {
        self.0
    }

    /// The next size up, or this one if it is the largest.
    pub fn larger(self) -> Self {
        Self::ALL.into_iter().find(|size| size.0 > self.0).unwrap_or(self)
    }

    /// The next size down, or this one if it is the smallest.
    pub fn smaller(self) -> Self {
        Self::ALL.into_iter().rfind(|size| size.0 < self.0).unwrap_or(self)
    }
}

/// A number from an edited file is brought within the sizes that the screen can lay out.
impl From<u16> for TextSize {
    fn from(percent: u16) -> Self {
        let [smallest, .., largest] = Self::ALL;
        Self(percent.clamp(smallest.0, largest.0))
    }
}

fn is_true(value: &bool) -> bool {
    *value
}

impl Settings {
    /// The two people at this screen.
    pub fn people(self) -> [Person; 2] {
        let player = self.person.unwrap_or(Person::newcomer_against(self.guest));
        [player, self.guest.unwrap_or(Person::guest_of(player))]
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            muted: false,
            vibration: true,
            memory_mode: false,
            hints: false,
            reduced_motion: None,
            theme: None,
            text_size: TextSize::NORMAL,
            person: None,
            guest: None,
            reactions: true,
        }
    }
}

/// A setting that an import can change. Hints is not one, because switching it on would mark the game
/// on the board as helped. Nor is vibration, which belongs to one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language,
    Volume,
    Muted,
    MemoryMode,
    ReducedMotion,
    Theme,
    TextSize,
    Person,
    Guest,
    Reactions,
}

impl Setting {
    pub fn copy(self, from: Settings, to: &mut Settings) {
        match self {
            Self::Language => to.language = from.language,
            Self::Volume => to.volume = from.volume,
            Self::Muted => to.muted = from.muted,
            Self::MemoryMode => to.memory_mode = from.memory_mode,
            Self::ReducedMotion => to.reduced_motion = from.reduced_motion,
            Self::Theme => to.theme = from.theme,
            Self::TextSize => to.text_size = from.text_size,
            Self::Person => to.person = from.person,
            Self::Guest => to.guest = from.guest,
            Self::Reactions => to.reactions = from.reactions,
        }
    }

    fn is_default_in(self, settings: Settings) -> bool {
        let mut defaults = Settings::default();
        self.copy(settings, &mut defaults);
        defaults == Settings::default()
    }
}

/// The contents of `settings.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSettings {
    #[serde(flatten)]
    pub values: Settings,
    /// The settings that the player has changed back to their default. That is a choice too, so an import
    /// leaves them alone.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    changed_back: BTreeSet<Setting>,
}

impl SavedSettings {
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.values;
        change(&mut self.values);
        self.changed_back.extend(Setting::iter().filter(|setting| {
            !setting.is_default_in(before) && setting.is_default_in(self.values)
        }));
    }

    /// The settings for which `other` has a choice, and this device has never had one.
    pub fn to_take_from(&self, other: Settings) -> Vec<Setting> {
        let is_wanted = |setting: &Setting| {
            setting.is_default_in(self.values)
                && !self.changed_back.contains(setting)
                && !setting.is_default_in(other)
        };
        Setting::iter().filter(is_wanted).collect()
    }

    pub fn merge_imported(&mut self, other: Settings) {
        for setting in self.to_take_from(other) {
            setting.copy(other, &mut self.values);
        }
    }
}

impl Document for SavedSettings {
    const NAME: &'static str = "settings";
}
