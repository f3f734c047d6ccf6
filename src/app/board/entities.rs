//! Keeps the entities in step with the game on the board, however that game came to be there.

use bevy::prelude::*;

use crate::{
    app::{frame::Step, interface::Preferences, request::Cue, stage::Stage},
    rules::{Cell, CellSet, Game, Side},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_cells, follow_marks, follow_strikes, shake_refused).chain().in_set(Step::Follow),
    );
}

#[derive(Component, Clone, Copy)]
pub struct BoardCell(pub Cell);

/// A mark is the same mark for as long as the same move made it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Look, Countdown)]
pub struct BoardMark {
    pub cell: Cell,
    pub side: Side,
    pub ply: usize,
}

/// Plies until the mark goes, where marks go and that may be shown.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Countdown(pub Option<u8>);

/// How a mark looks just now. Each part runs from 0 to 1.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub drawn: f32,
    pub dimness: f32,
    pub frailty: f32,
}

/// The mark has left the game. It dissolves as this runs from 0 to 1, and is then despawned.
#[derive(Component, Default)]
pub struct FadeOut(pub f32);

#[derive(Component, Default)]
pub struct Shake(pub f32);

/// A line through the winning marks.
#[derive(Component)]
pub struct Strike {
    pub run: CellSet,
    pub progress: f32,
}

fn follow_cells(
    mut commands: Commands,
    stage: Res<Stage>,
    cells: Query<(Entity, &BoardCell)>,
    marks: Query<Entity, With<BoardMark>>,
) {
    let wanted = stage.shown().rules().cells();
    if cells.iter().map(|(_, cell)| cell.0).collect::<CellSet>() != wanted {
        // Marks from a board of another size have nowhere to fade.
        for entity in cells.iter().map(|(entity, _)| entity).chain(&marks) {
            commands.entity(entity).despawn();
        }
        commands.spawn_batch(wanted.iter().map(BoardCell));
    }
}

fn standing_marks(game: &Game) -> Vec<(BoardMark, Countdown)> {
    let marks = game.position().marks().filter_map(|mark| {
        let ply = game.moves().iter().rposition(|&cell| cell == mark.cell)?;
        Some((BoardMark { cell: mark.cell, side: mark.side, ply }, Countdown(mark.countdown)))
    });
    marks.collect()
}

fn follow_marks(
    mut commands: Commands,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut marks: Query<(Entity, &BoardMark, &mut Countdown, Has<FadeOut>)>,
) {
    let mut missing = standing_marks(stage.shown());
    if stage.hides_age(&preferences) {
        missing.iter_mut().for_each(|(_, countdown)| countdown.0 = None);
    }
    for (entity, mark, mut countdown, is_fading) in &mut marks {
        match missing.iter().position(|(wanted, _)| wanted == mark) {
            Some(index) => {
                countdown.set_if_neq(missing.swap_remove(index).1);
                // Undo can call a mark back in mid-fade.
                if is_fading {
                    commands.entity(entity).remove::<FadeOut>();
                }
            }
            None if !is_fading => drop(commands.entity(entity).insert(FadeOut::default())),
            None => {}
        }
    }
    commands.spawn_batch(missing);
}

fn follow_strikes(mut commands: Commands, stage: Res<Stage>, strikes: Query<(Entity, &Strike)>) {
    let mut missing = stage.shown().position().winning_runs();
    for (entity, strike) in &strikes {
        match missing.iter().position(|&run| run == strike.run) {
            Some(index) => drop(missing.swap_remove(index)),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(missing.into_iter().map(|run| Strike { run, progress: 0.0 }));
}

fn shake_refused(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for cue in cues.read() {
        for (entity, _) in cells.iter().filter(|(_, cell)| *cue == Cue::Refused(cell.0)) {
            commands.entity(entity).insert(Shake::default());
        }
    }
}
