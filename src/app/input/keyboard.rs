//! Routes this frame's key press to the board's cursor or to the shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::{
    board_keys::{self, BoardCursor},
    key_queue::KeyQueue,
    shortcuts::Shortcuts,
};
use crate::app::{
    frame::RedrawScheduler,
    model::{HistoryRequest, Request, SettingChange},
    screen::UiContext,
};

pub fn read_key(
    queue: Res<KeyQueue>,
    screen: Res<UiContext>,
    shortcuts: Shortcuts,
    mut cursor: ResMut<BoardCursor>,
    mut redraws: ResMut<RedrawScheduler>,
    mut requests: MessageWriter<Request>,
) {
    if queue.is_busy() {
        redraws.request_redraw();
    }
    let has_clicked = screen.input(|input| input.pointer.any_pressed());
    cursor.is_in_use = !has_clicked && (cursor.is_in_use || screen.board_has_focus());
    if !shortcuts.board_takes_keys() || has_clicked {
        cursor.typed_column = None;
    }
    cursor.wants_lines = false;
    let Some(press) = queue.current() else { return };
    // Combinations with Alt are left to the system and the browser.
    if press.modifiers.alt {
        return;
    }
    let is_cursor_key = board_keys::is_cursor_key(press, &screen);
    let shortcut = shortcuts.request_for(press);
    if press.is_repeat && !is_cursor_key && !may_repeat(shortcut.as_ref()) {
        return;
    }

    // A typed column lasts until the next key or click, so that a digit still completes it if the
    // computer moves in between.
    let typed_column = cursor.typed_column.take();
    let rules = shortcuts.rules();
    if !shortcuts.board_takes_keys() || press.is_command() {
        requests.write_batch(shortcut);
    } else if let Some(digit) = press.digit {
        requests.write_batch(cursor.type_digit(typed_column, digit, rules));
    } else if let Some(letter) = press.column_letter() {
        cursor.typed_column = Some(letter);
        cursor.is_in_use = true;
    } else if press.key == Key::L {
        cursor.wants_lines = true;
    } else if is_cursor_key {
        cursor.is_in_use = true;
        requests.write_batch(cursor.handle_cursor_key(press, &screen, rules));
    } else {
        let only_drops_column = press.key == Key::Escape && typed_column.is_some();
        if !only_drops_column {
            requests.write_batch(shortcut);
        }
    }
}

/// Whether holding a key repeats this request. Only undo, redo and changing the text size repeat.
fn may_repeat(request: Option<&Request>) -> bool {
    matches!(
        request,
        Some(
            Request::History(HistoryRequest::Undo | HistoryRequest::Redo)
                | Request::Setting(SettingChange::TextSize(_))
        )
    )
}
