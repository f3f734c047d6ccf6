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
    rules::{Cell, Rules},
};

#[derive(Resource, Default)]
pub struct BoardCursor {
    cell: Option<Cell>,
    /// The column letter that was just typed, while its row digit is awaited. The board may have no
    /// such column.
    pub typed_column: Option<char>,
    /// A key has chosen a cell since the pointer was last pressed.
    pub is_in_use: bool,
    /// In this frame, the player has asked to hear the lines through the cursor's cell.
    pub wants_lines: bool,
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
    /// The cell that Enter plays. It is in the middle if the cursor has not moved yet or is off this
    /// board.
    pub fn cell(&self, rules: Rules) -> Cell {
        let on_board = self.cell.filter(|&cell| rules.cells().contains(cell));
        on_board.or_else(|| rules.board().middle().last()).unwrap_or(rules.bounds().origin)
    }

    pub fn is_in_typed_column(&self, cell: Cell) -> bool {
        self.typed_column.map(column_index) == Some(cell.column())
    }

    pub(super) fn type_digit(
        &mut self,
        column: Option<char>,
        digit: u8,
        rules: Rules,
    ) -> Option<Request> {
        let index = digit.checked_sub(1);
        let cell = match column {
            Some(letter) => match index.and_then(|row| Cell::new(column_index(letter), row)) {
                Some(cell) => cell,
                None => return Some(MoveRequest::PlaceUnknown(format!("{letter}{digit}")).into()),
            },
            // Without a column letter, the digits map to a 3×3 board in the layout of a number pad.
            None if rules.size() == 3 => Cell::at(index? % 3, index? / 3),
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
        rules: Rules,
    ) -> Option<Request> {
        let had_focus = screen.board_has_focus();
        screen.memory_mut(|memory| {
            memory.request_focus(board_id());
            // Otherwise egui would also move the focus to the next control in the arrow's
            // direction.
            memory.move_focus(FocusDirection::None);
        });
        let at = self.cell(rules);
        let direction = match press.key {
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
        Some(self.move_to(rules.board().next_cell(at, direction).unwrap_or(at)))
    }

    pub(super) fn move_to(&mut self, cell: Cell) -> Request {
        self.cell = Some(cell);
        InterfaceRequest::PointAt(Pointing::Hovering(cell)).into()
    }
}

#[test]
fn the_arrows_reach_every_cell_of_every_shape_that_the_game_deals() {
    use crate::{journey::*, rules::CellSet};

    let on_the_map = MAP_LEVELS.iter().map(|map_level| map_level.level().start.rules());
    let daily = FIRST_DAY.iter_days().take(400).map(|date| daily_board(date).start.rules());
    for rules in on_the_map.chain(daily).chain((0..300).map(balanced_shape)) {
        let board = &rules.board();
        let arrows = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        let neighbours =
            |from| arrows.into_iter().filter_map(move |arrow| board.next_cell(from, arrow));
        let start = CellSet::from(BoardCursor::default().cell(rules));
        let reached = (0..12)
            .fold(start, |reached, _| reached | reached.iter().flat_map(neighbours).collect());
        assert_eq!(reached, rules.cells(), "{rules}");
    }
}
