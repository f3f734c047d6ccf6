//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// Hides every sign of a mark's age.
    pub memory_mode: bool,
    pub hints: bool,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub text_size: TextSize,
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

impl Settings {
    /// Takes another device's choices wherever none has been made here.
    pub fn fill_from(&mut self, other: Self) {
        fn fill<T: PartialEq>(own: &mut T, unchosen: T, other: T) {
            if *own == unchosen {
                *own = other;
            }
        }
        // Hints stay as they are, since switching them on would mark a game as helped.
        let Self {
            language,
            volume,
            muted,
            memory_mode,
            hints: _,
            reduced_motion,
            theme,
            text_size,
        } = other;
        let unchosen = Self::default();
        fill(&mut self.language, unchosen.language, language);
        fill(&mut self.volume, unchosen.volume, volume);
        fill(&mut self.muted, unchosen.muted, muted);
        fill(&mut self.memory_mode, unchosen.memory_mode, memory_mode);
        fill(&mut self.reduced_motion, unchosen.reduced_motion, reduced_motion);
        fill(&mut self.theme, unchosen.theme, theme);
        fill(&mut self.text_size, unchosen.text_size, text_size);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            muted: false,
            memory_mode: false,
            hints: false,
            reduced_motion: None,
            theme: None,
            text_size: TextSize::NORMAL,
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
}
