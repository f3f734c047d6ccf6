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
        on_board.or(rules.middle().last()).unwrap_or(rules.bounds().origin)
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
        let cell = next_cell(rules, at, right, up).unwrap_or(at);
        self.cell = Some(cell);
        Some(InterfaceRequest::PointAt(Pointing::Hovering(cell)).into())
    }
}

/// The cell that an arrow key leads to. That is the next cell straight ahead, across any hole in a
/// shaped board. If there is none, it is the nearest cell that lies further that way.
fn next_cell(rules: Rules, from: Cell, right: i8, up: i8) -> Option<Cell> {
    let ahead_and_aside = |cell: Cell| {
        let across = cell.column() as i8 - from.column() as i8;
        let upwards = cell.row() as i8 - from.row() as i8;
        (across * right + upwards * up, (across * up + upwards * right).abs())
    };
    let further = rules.cells().iter().filter(|&cell| ahead_and_aside(cell).0 > 0);
    further.min_by_key(|&cell| {
        let (ahead, aside) = ahead_and_aside(cell);
        (aside > 0, ahead + aside, ahead)
    })
}

#[test]
fn the_arrows_reach_every_cell_of_every_shape_that_the_game_deals() {
    use crate::{journey::*, rules::CellSet};

    let on_the_map = MAP_LEVELS.iter().map(|map_level| map_level.level().start.rules());
    let daily = FIRST_DAY.iter_days().take(400).map(|date| daily_board(date).start.rules());
    for rules in on_the_map.chain(daily).chain((0..300).map(balanced_shape)) {
        let arrows = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        let neighbours = |from| {
            arrows.into_iter().filter_map(move |(right, up)| next_cell(rules, from, right, up))
        };
        let start = CellSet::from(BoardCursor::default().cell(rules));
        let reached = (0..12)
            .fold(start, |reached, _| reached | reached.iter().flat_map(neighbours).collect());
        assert_eq!(reached, rules.cells(), "{rules}");
    }
}
