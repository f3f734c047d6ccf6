//! Maps keyboard shortcuts to requests.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Key;

use super::key_press::KeyPress;
use crate::{
    app::model::{
        Activity, Coach, DemoRequest, Dialog, GameRequest, HistoryRequest, Interface,
        InterfaceRequest, LiveRequest, MoveRequest, NavigationRequest, Preferences, Request,
        SettingChange, Setup, ShareRequest, Stage, StudyRequest,
    },
    rules::Rules,
    store::TextSize,
};

#[derive(SystemParam)]
pub struct Shortcuts<'w> {
    stage: Res<'w, Stage>,
    interface: Res<'w, Interface>,
    preferences: Res<'w, Preferences>,
    coach: Res<'w, Coach>,
}

impl Shortcuts<'_> {
    pub fn board_takes_keys(&self) -> bool {
        self.stage.has_board() && self.interface.dialog.is_none()
    }

    pub fn rules(&self) -> Rules {
        self.stage.displayed_game().rules()
    }

    pub fn request_for(&self, press: KeyPress) -> Option<Request> {
        if let Some(request) = self.global_shortcut(press) {
            Some(request)
        } else if self.interface.dialog.is_some() {
            None
        } else if press.is_command() {
            self.command_shortcut(press)
        } else {
            self.plain_shortcut(press.key)
        }
    }

    /// In a browser, pasting and full screen are left to the browser's own shortcuts, which need no
    /// permission.
    fn is_window(&self) -> bool {
        !self.preferences.system.is_browser
    }

    /// The shortcuts that work even while a dialog is open.
    fn global_shortcut(&self, press: KeyPress) -> Option<Request> {
        let text_size = self.preferences.settings.text_size;
        let is_typing_code = matches!(self.interface.dialog, Some(Dialog::Code(_)));
        let takes_text = is_typing_code
            || matches!(self.interface.dialog, Some(Dialog::Server(_) | Dialog::Name(..)));
        let resize = |size| SettingChange::TextSize(size).into();
        if press.is_command() {
            match press.key {
                Key::Plus | Key::Equals => return Some(resize(text_size.larger())),
                Key::Minus => return Some(resize(text_size.smaller())),
                _ => {}
            }
            if press.digit == Some(0) {
                return Some(resize(TextSize::NORMAL));
            }
        }
        if is_typing_code && press.digit.is_some() {
            return Some(LiveRequest::Digit(press.digit).into());
        }
        Some(match press.key {
            Key::Backspace if is_typing_code => LiveRequest::Digit(None).into(),
            Key::V if press.is_command() && takes_text && self.is_window() => {
                ShareRequest::Paste.into()
            }
            Key::F11 if self.is_window() => InterfaceRequest::ToggleFullScreen.into(),
            Key::Escape if self.has_something_to_close() => NavigationRequest::Back.into(),
            Key::Escape => InterfaceRequest::ReleaseKeyboard.into(),
            _ => return None,
        })
    }

    /// Esc does not close an exercise, because pressing it by accident would lose the player's
    /// place.
    fn has_something_to_close(&self) -> bool {
        self.interface.dialog.is_some()
            || self.stage.has_stoppable_demo()
            || self.stage.review().is_some()
            || matches!(self.stage.activity(), Activity::Record { .. })
    }

    fn command_shortcut(&self, press: KeyPress) -> Option<Request> {
        Some(match press.key {
            Key::Z if press.modifiers.shift => HistoryRequest::Redo.into(),
            Key::Z => HistoryRequest::Undo.into(),
            Key::Y => HistoryRequest::Redo.into(),
            Key::C if self.stage.has_board() => ShareRequest::Share.into(),
            Key::V if self.is_window() => ShareRequest::Paste.into(),
            _ => return None,
        })
    }

    fn plain_shortcut(&self, key: Key) -> Option<Request> {
        let settings = self.preferences.settings;
        Some(match key {
            Key::U | Key::Backspace => HistoryRequest::Undo.into(),
            Key::R => HistoryRequest::Redo.into(),
            Key::Home => HistoryRequest::Jump(0).into(),
            Key::End => HistoryRequest::JUMP_TO_END.into(),
            Key::N if self.stage.exercise().is_some() => StudyRequest::Next.into(),
            Key::N => GameRequest::New.into(),
            Key::P => MoveRequest::PlayForMe.into(),
            Key::K => GameRequest::TogglePause.into(),
            Key::V => NavigationRequest::Review.into(),
            Key::H if self.stage.level().is_some() => StudyRequest::Hint.into(),
            Key::H => GameRequest::ShowHints(!self.stage.shows_hints(&self.preferences)).into(),
            Key::M => SettingChange::Muted(!settings.muted).into(),
            Key::W => {
                let pointed = self.interface.pointing.cell();
                DemoRequest::show(self.coach.explanation(&self.stage, pointed)?, &self.stage).into()
            }
            Key::O => {
                Dialog::Setup(Setup::of(self.stage.local_game()?, self.preferences.settings)).into()
            }
            Key::S => Dialog::Settings.into(),
            Key::Questionmark | Key::Slash | Key::F1 => {
                Dialog::Shortcuts { is_from_settings: false }.into()
            }
            _ => return None,
        })
    }
}
