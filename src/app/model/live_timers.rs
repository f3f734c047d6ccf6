//! Wakes the idle app when a live game's countdowns need it, and warns a player whose time is short.

use std::time::Duration;

use bevy::prelude::*;
use chrono::Utc;

use super::{
    live::{BackgroundRooms, CALL_OFF_WARNING, ConnectionId, LOW_TIME},
    messages::GameEvent,
    stage::Stage,
};
use crate::{
    app::frame::{FrameSet, RedrawScheduler},
    protocol::PositionId,
    rules::Side,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (schedule_redraws, warn_of_low_time).in_set(FrameSet::Reconcile));
}

/// Schedules a frame for when the text of a countdown changes, for when a countdown appears, for when
/// a reaction ends, and for when the player may claim the win.
fn schedule_redraws(
    stage: Res<Stage>,
    background: Res<BackgroundRooms>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    /// This makes sure that the frame comes after the change, and not just before it.
    const MARGIN: Duration = Duration::from_millis(5);
    let mut wake_after = |wait: Duration| redraws.request_redraw_after(wait + MARGIN);
    let is_ahead = |wait: &Duration| !wait.is_zero();
    let mut shown_countdown =
        stage.live_reminder(&background).and_then(|reminder| reminder.time_to_move);
    if let Some(live) = stage.live_game() {
        let (client, now) = (&live.client, Utc::now());
        let running = client.state().and_then(|state| state.running);
        shown_countdown =
            running.and_then(|side| client.time_left(side, now)).or(live.call_off_countdown());
        let until_countdown =
            client.call_off_in(now).map(|wait| wait.saturating_sub(CALL_OFF_WARNING));
        let [x, o] =
            [Side::X, Side::O].map(|side| client.reaction(side, now).map(|(_, left)| left));
        [client.claim_in(now), until_countdown, x, o]
            .into_iter()
            .flatten()
            .filter(is_ahead)
            .for_each(&mut wake_after);
    }
    if let Some(time_left) = shown_countdown.filter(is_ahead) {
        wake_after(Duration::new(0, time_left.subsec_nanos()));
    }
}

/// The warning comes at most once in each turn.
fn warn_of_low_time(
    stage: Res<Stage>,
    mut warned_at: Local<Option<(ConnectionId, PositionId)>>,
    mut events: MessageWriter<GameEvent>,
) {
    if let Some(live) = stage.live_room()
        && let Some(state) = live.client.state()
        && live.client.time_to_move(Utc::now()).is_some_and(|time_left| time_left <= LOW_TIME)
    {
        let turn = Some((live.connection_id.clone(), state.position_id()));
        if *warned_at != turn {
            *warned_at = turn;
            events.write(GameEvent::LowOnTime);
        }
    }
}
