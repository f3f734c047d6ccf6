//! Lets a screen reader choose and play the board's cells.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Action;

use super::{board_keys::BoardCursor, shortcuts::Shortcuts};
use crate::app::{
    model::{MoveRequest, Request},
    screen::{UiContext, board_id, cell_id},
};

pub fn read_cell_actions(
    screen: Res<UiContext>,
    shortcuts: Shortcuts,
    mut cursor: ResMut<BoardCursor>,
    mut requests: MessageWriter<Request>,
) {
    if !shortcuts.board_takes_keys() {
        return;
    }
    for cell in shortcuts.rules().cells().iter() {
        let is_asked = |action| {
            screen.input(|input| input.has_accesskit_action_request(cell_id(cell), action))
        };
        if is_asked(Action::Focus) {
            screen.memory_mut(|memory| memory.request_focus(board_id()));
            requests.write(cursor.move_to(cell));
        }
        if is_asked(Action::Click) {
            requests.write(MoveRequest::Place(cell).into());
        }
    }
}
