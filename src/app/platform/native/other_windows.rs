//! A window is not told when another one saves, so it looks as the player comes back to it.

use bevy::{prelude::*, window::WindowFocused};

use crate::app::{
    frame::FrameSet,
    model::{Request, SavesRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, look_on_return.in_set(FrameSet::RecordInput));
}

fn look_on_return(
    mut focus: MessageReader<WindowFocused>,
    mut entries: MessageReader<CursorEntered>,
    mut requests: MessageWriter<Request>,
) {
    if focus.read().last().is_some_and(|change| change.focused) {
        requests.write(SavesRequest::Refresh.into());
    }
    // The board must be current before a click is aimed at it.
    if entries.read().count() > 0 {
        requests.write(SavesRequest::CatchUp.into());
    }
}
