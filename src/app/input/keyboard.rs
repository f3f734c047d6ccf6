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
    let Some(press) = queue.current() else { return };
    let is_steering = board_keys::steers(press, &screen);
    let request = shortcuts.request_for(press);
    // Alt belongs to the system and the browser.
    if press.modifiers.alt || (press.is_repeat && !is_steering && !may_repeat(request.as_ref())) {
        return;
    }

    // Only the next key ends a typed name. Whatever else happens in between, the digit is its row.
    let typed_column = cursor.typed_column.take();
    let is_for_board = shortcuts.board_takes_keys() && !press.is_command();
    let size = shortcuts.board_size();
    let request = match press.digit {
        Some(digit) if is_for_board => cursor.type_digit(typed_column, digit, size),
        _ if is_for_board && is_steering => cursor.steer(press, &screen, size),
        _ if press.key == Key::Escape && typed_column.is_some() => None,
        _ if is_for_board && request.is_none() => {
            cursor.typed_column = press.letter();
            None
        }
        _ => request,
    };
    requests.write_batch(request);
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
