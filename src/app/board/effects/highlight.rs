//! Highlights the cell of the last move, the column whose letter was typed, and the keyboard
//! cursor's cell.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        cells::{BoardCell, highlight},
        colour::opaque,
        materials::ShapeAppearance,
    },
    input::BoardCursor,
    model::{Preferences, Stage},
    screen::UiContext,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, highlight_cells.in_set(SceneSet::Highlights));
}

fn highlight_cells(
    screen: Res<UiContext>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    cursor: Res<BoardCursor>,
    palette: Res<Palette>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let game = stage.displayed_game();
    // Highlighting the last move would reveal which mark is newest, which memory mode must hide.
    let shows_last_move = stage.result().is_none() && !stage.hides_age(&preferences);
    let has_focus = screen.board_has_focus();
    let cursor_cell = cursor.cell(game.rules());
    for (&BoardCell(cell), mut appearance) in &mut cells {
        let is_last_move = game.moves().last() == Some(&cell);
        if (is_last_move && shows_last_move) || cursor.is_in_typed_column(cell) {
            highlight(&mut appearance, &palette);
        }
        if has_focus && cell == cursor_cell {
            appearance.outline = opaque(palette.text);
            appearance.outline_width = 0.02;
        }
    }
}
