//! Chooses a cell with the keyboard: by a number pad digit, by a name such as `b2`, or with the
//! arrow keys.

use bevy::prelude::*;
use bevy_egui::egui::{FocusDirection, Key};

use super::key_press::KeyPress;
use crate::{
    app::{
        model::{InterfaceRequest, MoveRequest, Pointing, Request},
        screen::{UiContext, board_id},
    },
    rules::Cell,
};

#[derive(Resource, Default)]
pub struct BoardCursor {
    cell: Option<Cell>,
    /// The column letter that was just typed, while its row digit is awaited. The board may have no
    /// such column.
    pub typed_column: Option<char>,
}

/// Whether `press` is an arrow, Enter or Space that is meant for the board, because no other
/// control has the focus.
pub fn is_cursor_key(press: KeyPress, screen: &UiContext) -> bool {
    let is_arrow_or_confirm = matches!(
        press.key,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Enter | Key::Space
    );
    let focused = screen.memory(|memory| memory.focused());
    is_arrow_or_confirm && press.digit.is_none() && focused.is_none_or(|id| id == board_id())
}

fn column_index(letter: char) -> u8 {
    letter as u8 - b'a'
}

impl BoardCursor {
    /// The cell that Enter plays. It is the centre if the cursor has not moved yet or is off a
    /// board of this size.
    pub fn cell(&self, size: u8) -> Cell {
        match self.cell {
            Some(cell) if cell.column() < size && cell.row() < size => cell,
            _ => Cell::at(size / 2, size / 2),
        }
    }

    pub fn is_in_typed_column(&self, cell: Cell) -> bool {
        self.typed_column.map(column_index) == Some(cell.column())
    }

    pub(super) fn type_digit(
        &mut self,
        column: Option<char>,
        digit: u8,
        size: u8,
    ) -> Option<Request> {
        let index = digit.checked_sub(1);
        let cell = match column {
            Some(letter) => match index.and_then(|row| Cell::new(column_index(letter), row)) {
                Some(cell) => cell,
                None => return Some(MoveRequest::PlaceUnknown(format!("{letter}{digit}")).into()),
            },
            // Without a column letter, the digits map to a 3×3 board in the layout of a number pad.
            None if size == 3 => Cell::at(index? % 3, index? / 3),
            None => return None,
        };
        self.cell = Some(cell);
        Some(MoveRequest::Place(cell).into())
    }

    /// Moves the cursor for an arrow key, or plays its cell for Enter or Space.
    pub(super) fn handle_cursor_key(
        &mut self,
        press: KeyPress,
        screen: &UiContext,
        size: u8,
    ) -> Option<Request> {
        let had_focus = screen.board_has_focus();
        screen.memory_mut(|memory| {
            memory.request_focus(board_id());
            // Otherwise egui would also move the focus to the next control in the arrow's
            // direction.
            memory.move_focus(FocusDirection::None);
        });
        let at = self.cell(size);
        let (right, up) = match press.key {
            Key::ArrowLeft => (-1, 0),
            Key::ArrowRight => (1, 0),
            Key::ArrowUp => (0, 1),
            Key::ArrowDown => (0, -1),
            _ => {
                if press.is_repeat {
                    return None;
                }
                if had_focus {
                    return Some(MoveRequest::Place(at).into());
                }
                // The cursor is hidden until the board has the focus, so the first press only
                // reveals it.
                (0, 0)
            }
        };
        let step = |from: u8, by: i8| from.saturating_add_signed(by).min(size - 1);
        let cell = Cell::at(step(at.column(), right), step(at.row(), up));
        self.cell = Some(cell);
        Some(InterfaceRequest::PointAt(Pointing::Hovering(cell)).into())
    }
}
