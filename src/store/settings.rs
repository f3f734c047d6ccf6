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
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
}
