//! The description of a button: its label, its style, and the request that it sends.

use super::icons::Icon;
use crate::{app::model::Request, text::Phrase};

#[derive(Clone)]
pub struct Action {
    pub label: Phrase,
    pub request: Request,
    pub style: ButtonStyle,
    pub is_enabled: bool,
    /// Drawn in place of the label, which a screen reader still gets.
    pub icon: Option<Icon>,
    /// If the action bar is short of space, this button moves to the "More" dialog.
    pub is_optional: bool,
    /// Draws a tick on the button. This marks an opponent that has been beaten without help.
    pub is_ticked: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    Plain,
    Primary,
    /// A switch, or one of several choices.
    Choice {
        is_on: bool,
    },
    Tab {
        is_open: bool,
    },
}

impl Action {
    pub fn new(label: impl Into<Phrase>, request: impl Into<Request>) -> Self {
        Self {
            label: label.into(),
            request: request.into(),
            style: ButtonStyle::Plain,
            is_enabled: true,
            icon: None,
            is_optional: false,
            is_ticked: false,
        }
    }

    pub fn primary(self) -> Self {
        Self { style: ButtonStyle::Primary, ..self }
    }

    pub fn chosen(self, is_on: bool) -> Self {
        Self { style: ButtonStyle::Choice { is_on }, ..self }
    }

    pub fn tab(self, is_open: bool) -> Self {
        Self { style: ButtonStyle::Tab { is_open }, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn without_icon(self) -> Self {
        Self { icon: None, ..self }
    }

    pub fn ticked(self, is_ticked: bool) -> Self {
        Self { is_ticked, ..self }
    }

    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}
