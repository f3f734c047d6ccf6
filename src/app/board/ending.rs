//! Tracks how the game ended and how long ago. The victory, defeat and draw effects all read this.

use bevy::prelude::*;

use super::{
    SceneSet,
    motion::{Motion, progress_between},
};
use crate::{
    app::model::{Feat, Outcome, Stage},
    rules::{CellSet, Position},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<EndAnimation>()
        .add_systems(Update, update_end_animation.in_set(SceneSet::Reset));
}

#[derive(Resource, Default)]
pub struct EndAnimation {
    /// `None` while the game on the board is still in progress.
    pub outcome: Option<Outcome>,
    /// How much there is to celebrate. It is the least unless the outcome is a victory.
    pub feat: Feat,
    /// The cells of every winning line. After a win without a line, such as by resignation, all the
    /// winner's cells.
    pub winning_cells: CellSet,
    position: Option<Position>,
    seconds: f32,
    seconds_last_frame: f32,
}

impl EndAnimation {
    /// The length of the animation in seconds. The last particles go a little later.
    fn duration(&self) -> f32 {
        match self.feat {
            Feat::Practice | Feat::Win => 1.3,
            Feat::Great => 1.6,
            Feat::Greatest => 2.8,
        }
    }

    /// The progress from `start` to `end`, from 0 to 1. Both are in seconds since the game ended.
    pub fn progress(&self, start: f32, end: f32) -> f32 {
        progress_between(start, end, self.seconds)
    }

    /// Whether the animation reached the time `second` in this frame. It is true for one frame only.
    pub fn just_reached(&self, second: f32) -> bool {
        self.seconds_last_frame < second && second <= self.seconds
    }
}

fn update_end_animation(stage: Res<Stage>, mut ending: ResMut<EndAnimation>, mut motion: Motion) {
    let outcome = stage.outcome();
    let position = *stage.displayed_game().position();
    if ending.outcome != outcome || ending.position != Some(position) {
        let winning_cells = match outcome {
            Some(Outcome::Victory { winner } | Outcome::Defeat { winner })
                if position.winner().is_none() =>
            {
                position.cells_of(winner)
            }
            _ => position.winning_runs().into_iter().flat_map(CellSet::iter).collect(),
        };
        let is_victory = matches!(outcome, Some(Outcome::Victory { .. }));
        let feat = if is_victory { stage.feat() } else { Feat::default() };
        *ending =
            EndAnimation { outcome, feat, winning_cells, position: Some(position), ..default() };
    }
    if outcome.is_some() {
        ending.seconds_last_frame = ending.seconds;
        let duration = ending.duration();
        motion.approach(&mut ending.seconds, duration, 1.0);
    }
}
