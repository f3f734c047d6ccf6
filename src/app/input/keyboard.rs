//! Sends this frame's key to the board or to the shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::{
    board_keys::{self, BoardCursor},
    key_queue::KeyQueue,
    shortcuts::Shortcuts,
};
use crate::app::{
    frame::Clock,
    model::{HistoryRequest, Request, SettingChange},
    screen::Screen,
};

pub fn read_key(
    queue: Res<KeyQueue>,
    screen: Res<Screen>,
    shortcuts: Shortcuts,
    mut cursor: ResMut<BoardCursor>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    if queue.is_busy() {
        clock.keep_awake();
    }
    if !shortcuts.board_takes_keys() {
        cursor.typed_column = None;
    }
    let Some(press) = queue.current() else { return };
    let is_steering = board_keys::steers(press, &screen);
    let shortcut = shortcuts.request_for(press);
    // Alt belongs to the system and the browser.
    if press.modifiers.alt || (press.is_repeat && !is_steering && !may_repeat(shortcut.as_ref())) {
        return;
    }

    // Only the next key ends a typed name. Whatever the game does in between, the digit is its row.
    let typed_column = cursor.typed_column.take();
    let size = shortcuts.board_size();
    if !shortcuts.board_takes_keys() || press.is_command() {
        requests.write_batch(shortcut);
    } else if let Some(digit) = press.digit {
        requests.write_batch(cursor.type_digit(typed_column, digit, size));
    } else if let Some(letter) = press.column_letter() {
        cursor.typed_column = Some(letter);
    } else if is_steering {
        requests.write_batch(cursor.steer(press, &screen, size));
    } else {
        let only_drops_column = press.key == Key::Escape && typed_column.is_some();
        if !only_drops_column {
            requests.write_batch(shortcut);
        }
    }
}

/// A held key may run through the history or the text sizes, but does nothing else twice.
fn may_repeat(request: Option<&Request>) -> bool {
    matches!(
        request,
        Some(
            Request::History(HistoryRequest::Undo | HistoryRequest::Redo)
                | Request::Setting(SettingChange::TextSize(_))
        )
    )
}
