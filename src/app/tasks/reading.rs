//! Reads the saved games a few at a time, so that even thousands of them do not block a frame.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use crate::app::{
    frame::{FrameSet, RedrawScheduler},
    model::Saves,
};

const READING_PER_FRAME: Duration = Duration::from_millis(6);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_games.run_if(has_unread_games).in_set(FrameSet::Reconcile));
}

fn has_unread_games(saves: Res<Saves>) -> bool {
    saves.is_reading()
}

fn read_games(mut saves: ResMut<Saves>, mut redraws: ResMut<RedrawScheduler>) {
    let started = Instant::now();
    while saves.is_reading() && started.elapsed() < READING_PER_FRAME {
        saves.read_one();
    }
    redraws.request_redraw();
}
