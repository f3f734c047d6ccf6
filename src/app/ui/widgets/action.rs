//! The description of a button: its label, its style, and the request that it sends.

use std::time::Duration;

use super::icons::Icon;
use crate::{
    app::model::{GameRequest, HistoryRequest, LiveRequest, Request, StudyRequest},
    text::{MessageId, Phrase},
};

#[derive(Clone)]
pub struct Action {
    pub label: Phrase,
    pub request: Request,
    pub style: ButtonStyle,
    pub is_enabled: bool,
    /// Drawn in place of the label, which a screen reader still gets.
    pub icon: Option<Icon>,
    pub placement: Placement,
    pub guard: Option<PressGuard>,
    /// What a screen reader says in place of the label.
    pub spoken_name: Option<Phrase>,
    /// The name of the choice that this button is an option of, for screen readers.
    pub group: Option<MessageId>,
}

/// A button that a friend's action put on the screen, perhaps just as the player was reaching for
/// another. The action bar therefore disables it at first.
#[derive(Clone, Copy)]
pub struct PressGuard {
    /// A button with the same label and another number is a new button.
    pub number: u32,
    pub disabled_for: Duration,
}

/// Where the action bar puts an action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Bar,
    /// It moves to the "More" dialog if the bar is short of space.
    BarIfRoom,
    MoreDialog,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    Plain,
    Primary,
    /// It has no background until the pointer is over it.
    Quiet,
    /// One of several options, or a button that stays pressed.
    Choice {
        is_on: bool,
    },
    /// Like `Choice`, with no background unless it is the chosen one.
    QuietChoice {
        is_on: bool,
    },
    /// A label with an on and off switch at its end.
    Switch {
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
            placement: Placement::Bar,
            guard: None,
            spoken_name: None,
            group: None,
        }
    }

    pub fn primary(self) -> Self {
        Self { style: ButtonStyle::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { style: ButtonStyle::Quiet, ..self }
    }

    pub fn chosen(self, is_on: bool) -> Self {
        Self { style: ButtonStyle::Choice { is_on }, ..self }
    }

    pub fn quietly_chosen(self, is_on: bool) -> Self {
        Self { style: ButtonStyle::QuietChoice { is_on }, ..self }
    }

    pub fn switch(self, is_on: bool) -> Self {
        Self { style: ButtonStyle::Switch { is_on }, ..self }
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

    pub fn spoken_as(self, name: Phrase) -> Self {
        Self { spoken_name: Some(name), ..self }
    }

    pub fn optional(self) -> Self {
        Self { placement: Placement::BarIfRoom, ..self }
    }

    pub fn in_more(self) -> Self {
        Self { placement: Placement::MoreDialog, ..self }
    }

    /// The same action beside a more urgent one: it is not bright, and leaves the bar if need be.
    pub fn giving_way(self) -> Self {
        let style =
            if self.style == ButtonStyle::Primary { ButtonStyle::Plain } else { self.style };
        let placement = match self.placement {
            Placement::Bar | Placement::BarIfRoom => Placement::BarIfRoom,
            Placement::MoreDialog => Placement::MoreDialog,
        };
        Self { style, placement, ..self }
    }

    pub fn guarded(self, guard: PressGuard) -> Self {
        Self { guard: Some(guard), ..self }
    }

    pub fn in_group(self, group: MessageId) -> Self {
        Self { group: Some(group), ..self }
    }

    /// Whether this switch, option or tab is the selected one. It is `None` for any other button.
    pub fn is_selected(&self) -> Option<bool> {
        match self.style {
            ButtonStyle::Choice { is_on }
            | ButtonStyle::QuietChoice { is_on }
            | ButtonStyle::Switch { is_on } => Some(is_on),
            ButtonStyle::Tab { is_open } => Some(is_open),
            ButtonStyle::Plain | ButtonStyle::Primary | ButtonStyle::Quiet => None,
        }
    }

    /// Whether a double tap counts twice. Two quick Undos or digits are deliberate, but a second new
    /// game or skipped puzzle is an accident.
    pub fn may_repeat(&self) -> bool {
        matches!(
            self.request,
            Request::History(HistoryRequest::Undo | HistoryRequest::Redo)
                | Request::Live(LiveRequest::Digit(_))
                | Request::Setting(_)
        )
    }

    /// Whether the player's next step after this button is to make a move.
    pub fn leads_to_board(&self) -> bool {
        matches!(
            self.request,
            Request::Game(
                GameRequest::New
                    | GameRequest::Start(..)
                    | GameRequest::StartFrom(..)
                    | GameRequest::StartChosen(_)
                    | GameRequest::TryShared
                    | GameRequest::RetryUnaided
                    | GameRequest::FinalTest
            ) | Request::History(HistoryRequest::PlayOn)
                | Request::Study(
                    StudyRequest::Next
                        | StudyRequest::TakeBack
                        | StudyRequest::Restart
                        | StudyRequest::Blunders
                        | StudyRequest::NewRun
                        | StudyRequest::AnotherBoard(_)
                        | StudyRequest::RetryMiss(_)
                )
        )
    }
}
