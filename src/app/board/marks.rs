//! Keeps one entity for each mark in the position that is shown, whether it came from a move, Undo
//! or a loaded game.

use bevy::prelude::*;

use super::{SceneSet, cells::BoardCell, layer, materials::MarkAppearance, root::square_transform};
use crate::{
    app::{
        model::{Preferences, Stage},
        screen::BoardArea,
        theme::Palette,
    },
    rules::{Cell, Game, Side},
};

/// In a cell narrower than this many points, a mark is drawn bolder and is moved off centre to
/// leave room for its countdown.
const NARROW_CELL: f32 = 64.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sync_marks.in_set(SceneSet::Contents), reset_marks.in_set(SceneSet::Reset)),
    );
}

/// Identifies a mark. The ply is part of its identity, so a later mark on the same cell is a new
/// entity.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility, MarkAppearance, Countdown)]
pub struct BoardMark {
    pub cell: Cell,
    pub side: Side,
    pub ply: usize,
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Countdown {
    /// The number of plies until the mark vanishes. It is `None` if it never does, or its age is
    /// hidden.
    pub plies: Option<u8>,
    /// The number of plies that the mark had when it was placed.
    pub lifetime: Option<u8>,
}

impl Countdown {
    /// Whether its side's next move removes the mark. That is 1 ply away for the side to move, and 2 for
    /// the other.
    pub fn is_on_last_turn(self) -> bool {
        self.plies.is_some_and(|plies| plies <= 2)
    }
}

/// Added to a mark that has left the game. `effects::fade_out` runs `progress` from 0 to 1, and
/// then despawns the mark.
#[derive(Component, Default)]
pub struct FadeOut {
    pub progress: f32,
}

fn marks_in_position(game: &Game, shows_age: bool) -> Vec<(BoardMark, Countdown)> {
    let marks = game.position().marks().filter_map(|mark| {
        let ply = game.moves().iter().rposition(|&cell| cell == mark.cell)?;
        let plies = if shows_age { mark.countdown } else { None };
        let countdown = Countdown { plies, lifetime: mark.lifetime };
        Some((BoardMark { cell: mark.cell, side: mark.side, ply }, countdown))
    });
    marks.collect()
}

fn sync_marks(
    mut commands: Commands,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    cells: Query<(Entity, &BoardCell)>,
    mut marks: Query<(Entity, &BoardMark, &mut Countdown, Has<FadeOut>)>,
) {
    let mut missing = marks_in_position(stage.displayed_game(), !stage.hides_age(&preferences));
    for (entity, mark, mut countdown, is_fading) in &mut marks {
        if let Some(index) = missing.iter().position(|(wanted, _)| wanted == mark) {
            countdown.set_if_neq(missing.swap_remove(index).1);
            // Undo can bring a mark back while it is still fading out.
            if is_fading {
                commands.entity(entity).remove::<FadeOut>();
            }
        } else if !is_fading {
            commands.entity(entity).insert(FadeOut::default());
        }
    }
    for (mark, countdown) in missing {
        if let Some((cell, _)) = cells.iter().find(|(_, cell)| cell.0 == mark.cell) {
            let name = Name::new(format!("{} on {}", mark.side, mark.cell));
            commands.spawn((name, mark, countdown, ChildOf(cell)));
        }
    }
}

fn has_narrow_cells(area: &BoardArea, stage: &Stage) -> bool {
    area.grid(stage.displayed_game().rules()).cell_side() < NARROW_CELL
}

/// A mark's transform relative to its cell.
pub fn place_in_cell(area: &BoardArea, stage: &Stage) -> Transform {
    if has_narrow_cells(area, stage) {
        square_transform(Vec2::splat(0.06), 0.98, layer::MARK_IN_CELL)
    } else {
        square_transform(Vec2::ZERO, 1.0, layer::MARK_IN_CELL)
    }
}

fn reset_marks(
    area: Res<BoardArea>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut marks: Query<(&BoardMark, &mut Transform, &mut MarkAppearance)>,
) {
    let place = place_in_cell(&area, &stage);
    let weight = if has_narrow_cells(&area, &stage) { 1.25 } else { 1.0 };
    for (mark, mut transform, mut appearance) in &mut marks {
        *transform = place;
        *appearance = MarkAppearance::plain(mark.side, &palette);
        appearance.weight = weight;
    }
}
