//! Tells the game when the local date or the time zone has changed, so that it can offer the new day's board. It sets
//! no timer, because a frame is drawn anyway when the player comes back to the window or the tab.

use bevy::prelude::*;

use crate::app::{
    frame::FrameSet,
    model::{Request, StudyRequest, Today, local_day},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_date.in_set(FrameSet::RecordInput));
}

fn watch_date(today: Res<Today>, mut requests: MessageWriter<Request>) {
    let day = local_day();
    if day != today.day {
        requests.write(StudyRequest::NewDay(day).into());
    }
}
