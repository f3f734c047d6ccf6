//! Retries failed reads and writes of the saves, and alerts the player to problems with storage.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    interface::Interface,
    preferences::{Preferences, StorageRisk},
    requests::{Request, SavesRequest},
    saves::Saves,
    stage::Stage,
};
use crate::{
    app::frame::{FrameSet, RedrawScheduler},
    store::{UnusableFile, describe_save},
    text::{MessageId, phrase},
};

/// The delay between retries doubles each time, so that the app can stay idle if storage remains
/// blocked.
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(1);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(16);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            retry_storage,
            apply_late_settings,
            alert_on_failed_writes,
            alert_on_unusable_files,
            warn_of_temporary_storage,
        )
            .in_set(FrameSet::RetrySaves),
    )
    .add_systems(Last, flush_on_exit.run_if(on_message::<AppExit>));
}

/// Applying any request retries the failed reads and writes. This system sends a request on a
/// timer, in case the player does nothing.
fn retry_storage(
    saves: Res<Saves>,
    time: Res<Time<Real>>,
    mut timer: Local<Option<Timer>>,
    mut redraws: ResMut<RedrawScheduler>,
    mut requests: MessageWriter<Request>,
) {
    if !saves.has_unsaved_changes() && !saves.has_blocked_reads() {
        *timer = None;
        return;
    }
    let timer = timer.get_or_insert_with(|| Timer::new(FIRST_RETRY_DELAY, TimerMode::Once));
    if timer.tick(time.delta()).is_finished() {
        *timer = Timer::new((2 * timer.duration()).min(MAX_RETRY_DELAY), TimerMode::Once);
        requests.write(SavesRequest::CatchUp.into());
        redraws.request_redraw();
    }
    redraws.request_redraw_after(timer.duration());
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

fn flush_on_exit(mut saves: ResMut<Saves>) {
    saves.flush();
}

fn alert_on_failed_writes(
    saves: Res<Saves>,
    mut had_unsaved_changes: Local<bool>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    // A game that is being migrated counts as unsaved until the reading ends, but that is not a
    // failure.
    if saves.is_reading() || saves.has_unsaved_changes() == *had_unsaved_changes {
        return;
    }
    *had_unsaved_changes = saves.has_unsaved_changes();
    if saves.has_unsaved_changes() {
        interface.remove_alert(MessageId::AlertSavedAgain);
        interface.alert(phrase(MessageId::AlertCannotSave));
    } else {
        interface.remove_alert(MessageId::AlertCannotSave);
        interface.alert(phrase(MessageId::AlertSavedAgain));
    }
    redraws.request_redraw();
}

fn alert_on_unusable_files(
    mut saves: ResMut<Saves>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    for file in saves.take_unusable_files() {
        redraws.request_redraw();
        let (message_id, path) = match file {
            UnusableFile::Damaged(path) => (MessageId::AlertDamaged, path),
            UnusableFile::Newer(path) => (MessageId::AlertNewer, path),
        };
        interface.alert(phrase(message_id).nest("contents", describe_save(&path)));
    }
}

/// If the browser will delete the saves when it quits, warns the player once, as soon as there is a
/// game to lose.
fn warn_of_temporary_storage(
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut has_warned: Local<bool>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    if preferences.system.storage_risk == Some(StorageRisk::OnQuitting)
        && stage.saved_game().is_worth_keeping()
        && !*has_warned
    {
        *has_warned = true;
        interface.alert(StorageRisk::OnQuitting.phrase());
        redraws.request_redraw();
    }
}
