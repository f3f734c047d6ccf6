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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    #[serde(skip_serializing_if = "TextSize::is_normal")]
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

    fn is_normal(&self) -> bool {
        *self == Self::NORMAL
    }
}

/// A number from an edited file is brought within the sizes that the screen can lay out.
impl From<u16> for TextSize {
    fn from(percent: u16) -> Self {
        let [smallest, .., largest] = Self::ALL;
        Self(percent.clamp(smallest.0, largest.0))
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
