//! The clock of a game's ending, which the victory, defeat and draw effects all read.

use bevy::prelude::*;

use super::{
    SceneSet,
    motion::{Motion, between},
};
use crate::{
    app::model::{Outcome, Stage},
    rules::{CellSet, GameResult, Position},
};

/// With the last of its motes, an ending must be over in a second and a half.
const ENDING_SECONDS: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ending>().add_systems(Update, follow_outcome.in_set(SceneSet::Reset));
}

#[derive(Resource, Default)]
pub struct Ending {
    /// `None` while the game on the board goes on.
    pub outcome: Option<Outcome>,
    /// The cells of every winning line or, after a win with no line, all the winner's.
    pub winning_cells: CellSet,
    position: Option<Position>,
    seconds: f32,
    seconds_last_frame: f32,
}

impl Ending {
    /// How far the ending has come between these two of its seconds, from 0 to 1.
    pub fn between(&self, start: f32, end: f32) -> f32 {
        between(start, end, self.seconds)
    }

    /// Whether this is the frame in which the ending passes that second.
    pub fn is_passing(&self, second: f32) -> bool {
        self.seconds_last_frame < second && second <= self.seconds
    }
}

fn follow_outcome(stage: Res<Stage>, mut ending: ResMut<Ending>, mut motion: Motion) {
    let outcome = stage.outcome();
    let position = *stage.shown().position();
    if ending.outcome != outcome || ending.position != Some(position) {
        let winning_cells = match stage.result().and_then(GameResult::winner) {
            Some(winner) if position.winner().is_none() => position.cells_of(winner),
            _ => position.winning_runs().into_iter().flat_map(CellSet::iter).collect(),
        };
        *ending = Ending { outcome, winning_cells, position: Some(position), ..default() };
    }
    if outcome.is_some() {
        ending.seconds_last_frame = ending.seconds;
        motion.approach(&mut ending.seconds, ENDING_SECONDS, 1.0);
    }
}
