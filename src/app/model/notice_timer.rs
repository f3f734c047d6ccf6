//! Removes a notice once the player has had time to read it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    interface::{Interface, Notice},
    messages::GameEvent,
};
use crate::app::frame::{FrameSet, RedrawScheduler};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire_notice.in_set(FrameSet::Reconcile));
}

/// Returns `None` for a notice with a button, which stays until the board changes.
fn reading_time(notice: &Notice) -> Option<Duration> {
    match notice {
        Notice::Info(_) => Some(Duration::from_secs(7)),
        Notice::Refusal(_) => Some(Duration::from_secs(4)),
        Notice::ProbablyOwn(_) => None,
    }
}

fn expire_notice(
    time: Res<Time<Real>>,
    mut events: MessageReader<GameEvent>,
    mut interface: ResMut<Interface>,
    mut timed_notice: Local<Option<Notice>>,
    mut shown_at: Local<Duration>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    let refusals = events.read().filter(|event| matches!(event, GameEvent::Refused(_))).count();
    if *timed_notice != interface.notice || refusals > 0 {
        timed_notice.clone_from(&interface.notice);
        *shown_at = time.elapsed();
    }
    let Some(reading_time) = interface.notice.as_ref().and_then(reading_time) else { return };
    let time_left = (*shown_at + reading_time).saturating_sub(time.elapsed());
    if time_left.is_zero() {
        interface.notice = None;
        *timed_notice = None;
        redraws.request_redraw();
    } else {
        redraws.request_redraw_after(time_left);
    }
}
