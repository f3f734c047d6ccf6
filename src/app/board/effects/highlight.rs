//! Cells that stand out: the last move's, a typed column's, and the one under the keyboard's cursor.

use bevy::prelude::*;

use crate::app::{
    board::{SceneSet, cells::BoardCell, colour::opaque, materials::ShapeAppearance},
    input::BoardCursor,
    model::{Preferences, Stage},
    screen::Screen,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, highlight_cells.in_set(SceneSet::Highlights));
}

fn highlight_cells(
    screen: Res<Screen>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    cursor: Res<BoardCursor>,
    palette: Res<Palette>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let game = stage.shown();
    // The last move is the newest mark, so it would give an age away.
    let shows_last_move = stage.result().is_none() && !stage.hides_age(&preferences);
    let focused = screen.board_has_focus().then(|| cursor.cell(game.rules().size()));
    for (&BoardCell(cell), mut appearance) in &mut cells {
        let is_last_move = game.moves().last() == Some(&cell);
        if (is_last_move && shows_last_move) || cursor.is_in_typed_column(cell) {
            appearance.fill = opaque(palette.cell_lit);
        }
        if focused == Some(cell) {
            appearance.outline = opaque(palette.text);
            appearance.outline_width = 0.02;
        }
    }
}
