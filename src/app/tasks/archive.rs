//! Reads past games a few at a time, and only while the Games tab is open.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use crate::app::{
    frame::{Clock, FrameSet},
    model::{Activity, GameArchive, Saves, Stage},
};

const READING_PER_FRAME: Duration = Duration::from_millis(6);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_past_games.run_if(shows_games).in_set(FrameSet::Reconcile));
}

fn shows_games(stage: Res<Stage>) -> bool {
    matches!(stage.activity, Activity::Games)
}

fn read_past_games(saves: Res<Saves>, mut archive: ResMut<GameArchive>, mut clock: ResMut<Clock>) {
    let started = Instant::now();
    while archive.is_loading() && started.elapsed() < READING_PER_FRAME {
        archive.read_one(&saves.store);
        clock.keep_awake();
    }
}
