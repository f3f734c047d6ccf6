//! Takes in storage's replies at the start of each frame, hands it the frame's changes at the end, and retries
//! whatever it has refused. No frame waits for it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    preferences::Preferences,
    requests::{Request, SavesRequest},
    saves::Saves,
};
use crate::app::frame::{FrameSet, RedrawScheduler};

/// The delay between retries doubles each time, so that the app can stay idle if storage remains
/// blocked.
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(1);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(16);
/// A write that takes longer than this, as when another window keeps the lock, is reported to the player.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.init_resource::<WriteTimer>().add_systems(
        Update,
        (
            (take_replies, apply_late_settings).chain().in_set(FrameSet::ReadSaves),
            (retry_on_timer, start_jobs).chain().in_set(FrameSet::WriteSaves),
        ),
    );
}

#[derive(Resource, Default)]
pub struct WriteTimer {
    /// When the writes that are under way began.
    began_at: Option<Duration>,
    pub is_overdue: bool,
}

fn take_replies(
    time: Res<Time<Real>>,
    redraws: Res<RedrawScheduler>,
    mut saves: ResMut<Saves>,
    mut write_timer: ResMut<WriteTimer>,
    mut requests: MessageWriter<Request>,
) {
    if saves.poll(&redraws.waker.clone().into()) {
        requests.write(SavesRequest::CatchUp.into());
    }
    let began_at = write_timer.began_at.filter(|_| saves.is_writing());
    let is_overdue = began_at.is_some_and(|then| time.elapsed() >= then + WRITE_PATIENCE);
    *write_timer = WriteTimer { began_at, is_overdue };
}

fn start_jobs(
    time: Res<Time<Real>>,
    mut saves: ResMut<Saves>,
    mut write_timer: ResMut<WriteTimer>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    saves.start_jobs();
    if saves.is_busy() {
        redraws.mark_wake_pending();
    }
    if saves.is_writing() && !write_timer.is_overdue {
        let began_at = *write_timer.began_at.get_or_insert(time.elapsed());
        redraws.request_redraw_after((began_at + WRITE_PATIENCE).saturating_sub(time.elapsed()));
    }
}

/// Whatever the player does also retries the failed reads and writes. This is for when they do nothing.
fn retry_on_timer(
    time: Res<Time<Real>>,
    mut saves: ResMut<Saves>,
    mut timer: Local<Option<Timer>>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    if !saves.needs_retry() {
        *timer = None;
        return;
    }
    let timer = timer.get_or_insert_with(|| Timer::new(FIRST_RETRY_DELAY, TimerMode::Once));
    if timer.tick(time.delta()).is_finished() {
        *timer = Timer::new((2 * timer.duration()).min(MAX_RETRY_DELAY), TimerMode::Once);
        saves.retry();
    }
    redraws.request_redraw_after(timer.remaining());
}

/// If the settings could not be read at the start, this applies them once they have been.
fn apply_late_settings(
    saves: Res<Saves>,
    mut were_unread: Local<bool>,
    mut preferences: ResMut<Preferences>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    if *were_unread && saves.has_read_settings() {
        preferences.settings = saves.settings();
        redraws.request_redraw();
    }
    *were_unread = !saves.has_read_settings();
}
