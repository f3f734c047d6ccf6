//! Tells the game when the local date has changed, so that it can offer the new day's board. It sets
//! no timer, because a frame is drawn anyway when the player comes back to the window or the tab.

use bevy::prelude::*;
use chrono::Local;

use crate::app::{
    frame::FrameSet,
    model::{LevelRequest, Request, Today},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_date.in_set(FrameSet::RecordInput));
}

fn watch_date(today: Res<Today>, mut requests: MessageWriter<Request>) {
    let date = Local::now().date_naive();
    if date != today.date {
        requests.write(LevelRequest::NewDay(date).into());
    }
}
