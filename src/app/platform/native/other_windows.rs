//! Picks up what other windows of the game have saved. Nothing notifies a window of that, so it
//! checks the saves when the player returns to it.

use bevy::{prelude::*, window::WindowFocused};

use crate::app::{
    frame::FrameSet,
    model::{Request, SavesRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, refresh_on_return.in_set(FrameSet::RecordInput));
}

fn refresh_on_return(
    mut focus: MessageReader<WindowFocused>,
    mut entries: MessageReader<CursorEntered>,
    mut requests: MessageWriter<Request>,
) {
    if focus.read().last().is_some_and(|change| change.focused) {
        requests.write(SavesRequest::Refresh.into());
    }
    // The board is updated as soon as the pointer enters, so that the player does not click on a
    // stale position.
    if entries.read().count() > 0 {
        requests.write(SavesRequest::RefreshGame.into());
    }
}
