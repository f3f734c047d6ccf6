//! A loss is quiet: a thin line is drawn slowly, the rest of the board sinks into shade, and the
//! player's marks lose their colour.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        cells::BoardCell,
        colour::{opaque, shift},
        ending::Ending,
        marks::{BoardMark, FadeOut},
        materials::{MarkAppearance, ShapeAppearance},
        motion::grow,
        strike::Strike,
    },
    model::Outcome,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_strike, shade_cells, drain_marks).run_if(is_defeat).in_set(SceneSet::Effects),
    );
}

fn is_defeat(ending: Res<Ending>) -> bool {
    matches!(ending.outcome, Some(Outcome::Defeat { .. }))
}

fn dusk(ending: &Ending) -> f32 {
    EaseFunction::SineInOut.sample_clamped(ending.between(0.3, 1.3))
}

fn draw_strike(ending: Res<Ending>, palette: Res<Palette>, mut strikes: Query<&mut Strike>) {
    for mut strike in &mut strikes {
        strike.drawn = EaseFunction::SineInOut.sample_clamped(ending.between(0.3, 1.1));
        strike.width = 0.02;
        strike.colour = opaque(palette.muted);
    }
}

fn shade_cells(
    ending: Res<Ending>,
    palette: Res<Palette>,
    mut cells: Query<(&BoardCell, &mut Transform, &mut ShapeAppearance)>,
) {
    for (cell, mut transform, mut appearance) in &mut cells {
        if !ending.winning_cells.contains(cell.0) {
            shift(&mut appearance.fill, palette.board, 0.55 * dusk(&ending));
            grow(&mut transform, 1.0 - 0.05 * dusk(&ending));
        }
    }
}

fn drain_marks(
    ending: Res<Ending>,
    palette: Res<Palette>,
    mut marks: Query<(&BoardMark, &mut MarkAppearance), Without<FadeOut>>,
) {
    for (mark, mut appearance) in &mut marks {
        if ending.outcome == Some(Outcome::Defeat { winner: !mark.side }) {
            shift(&mut appearance.colour, palette.muted, 0.85 * dusk(&ending));
        }
        if !ending.winning_cells.contains(mark.cell) {
            appearance.age = appearance.age.max(0.7 * dusk(&ending));
        }
    }
}
