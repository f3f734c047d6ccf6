//! The state of the interface, none of which is saved.

use bevy::prelude::*;

use crate::{
    rules::{Cell, Rules},
    store::{Lineup, Settings},
    text::{Language, Phrase},
};

#[derive(Resource, Default)]
pub struct Interface {
    pub dialog: Option<Dialog>,
    /// The cell that the coach has been asked about.
    pub pointed: Option<Cell>,
    pub is_pinned: bool,
    /// Stands in the status line until the board next changes.
    pub notice: Option<Notice>,
    /// Each stays until it is dismissed.
    pub alerts: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    News(Phrase),
    Refusal(Phrase),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Setup(Setup),
    Settings,
    Shortcuts,
    /// The controls that a small screen has no room for.
    More,
    /// Text that the clipboard refused.
    Copy(String),
}

/// The choices made so far for the next game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub lineup: Lineup,
    pub is_custom: bool,
}

/// The player's settings, with what the platform prefers where they leave it open.
#[derive(Resource, Default)]
pub struct Preferences {
    pub settings: Settings,
    pub system_language: Language,
    pub system_reduces_motion: bool,
}

impl Preferences {
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system_reduces_motion)
    }
}
