//! Removes a notice once the player has had time to read it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    interface::{Interface, Notice},
    messages::GameEvent,
};
use crate::{
    app::frame::{FrameSet, RedrawScheduler},
    text::Language,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire_notice.in_set(FrameSet::Reconcile));
}

fn reading_time(notice: &Notice) -> Duration {
    const TIME_TO_NOTICE: Duration = Duration::from_millis(2500);
    const TIME_PER_LETTER: Duration = Duration::from_millis(60);
    let (Notice::Info(text) | Notice::Refusal(text)) = notice;
    // A message takes about as long to read in any language.
    let letters = Language::English.translate(text.clone()).len();
    TIME_TO_NOTICE + TIME_PER_LETTER * letters as u32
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
    let Some(reading_time) = interface.notice.as_ref().map(reading_time) else { return };
    let time_left = (*shown_at + reading_time).saturating_sub(time.elapsed());
    if time_left.is_zero() {
        interface.notice = None;
        *timed_notice = None;
        redraws.request_redraw();
    } else {
        redraws.request_redraw_after(time_left);
    }
}
