//! Tells the game when the local date changes, so that it can offer the new day's board.

use bevy::prelude::*;
use chrono::{Local, NaiveTime, TimeDelta};

use crate::app::{
    frame::{FrameSet, RedrawScheduler},
    model::{LevelRequest, Request, Today},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_date.in_set(FrameSet::RecordInput));
}

fn watch_date(
    today: Res<Today>,
    mut redraws: ResMut<RedrawScheduler>,
    mut requests: MessageWriter<Request>,
) {
    let now = Local::now().naive_local();
    if now.date() != today.date {
        requests.write(LevelRequest::NewDay(now.date()).into());
    }
    let until_midnight = TimeDelta::days(1) - (now.time() - NaiveTime::MIN);
    redraws.request_redraw_after(until_midnight.to_std().unwrap_or_default());
}
