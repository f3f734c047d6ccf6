//! The animation for a lost game, which is deliberately subdued. The win line is drawn slowly, the
//! other cells darken, and the player's marks turn grey.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        cells::BoardCell,
        colour::{blend_towards, opaque},
        ending::EndAnimation,
        marks::{BoardMark, FadeOut},
        materials::{MarkAppearance, ShapeAppearance},
        motion::grow,
        win_line::WinLine,
    },
    model::Outcome,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_win_line, darken_cells, grey_out_marks).run_if(is_defeat).in_set(SceneSet::Effects),
    );
}

fn is_defeat(ending: Res<EndAnimation>) -> bool {
    matches!(ending.outcome, Some(Outcome::Defeat { .. }))
}

/// How far the board has dimmed, from 0 to 1.
fn dimming(ending: &EndAnimation) -> f32 {
    EaseFunction::SineInOut.sample_clamped(ending.progress(0.3, 1.3))
}

fn draw_win_line(
    ending: Res<EndAnimation>,
    palette: Res<Palette>,
    mut win_lines: Query<&mut WinLine>,
) {
    let Some(Outcome::Defeat { winner }) = ending.outcome else { return };
    for mut win_line in &mut win_lines {
        win_line.drawn_fraction = EaseFunction::SineInOut.sample_clamped(ending.progress(0.3, 1.1));
        win_line.width = 0.14;
        win_line.colour = opaque(palette.side(winner).mark);
        win_line.edge_colour = opaque(palette.cell);
    }
}

fn darken_cells(
    ending: Res<EndAnimation>,
    palette: Res<Palette>,
    mut cells: Query<(&BoardCell, &mut Transform, &mut ShapeAppearance)>,
) {
    for (cell, mut transform, mut appearance) in &mut cells {
        if !ending.winning_cells.contains(cell.0) {
            blend_towards(&mut appearance.fill, palette.board, 0.55 * dimming(&ending));
            grow(&mut transform, 1.0 - 0.05 * dimming(&ending));
        }
    }
}

fn grey_out_marks(
    ending: Res<EndAnimation>,
    palette: Res<Palette>,
    mut marks: Query<(&BoardMark, &mut MarkAppearance), Without<FadeOut>>,
) {
    for (mark, mut appearance) in &mut marks {
        if ending.outcome == Some(Outcome::Defeat { winner: !mark.side }) {
            blend_towards(&mut appearance.colour, palette.muted, 0.85 * dimming(&ending));
        }
        if !ending.winning_cells.contains(mark.cell) {
            appearance.age = appearance.age.max(0.7 * dimming(&ending));
        }
    }
}
