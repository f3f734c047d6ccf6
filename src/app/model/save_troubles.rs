//! Retrying the reads and writes that failed, and telling the player of any trouble with the saves.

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
    app::frame::{Clock, FrameSet},
    store::UnusableFile,
    text::{MessageId, phrase},
};

/// The wait between tries doubles, so that storage which stays blocked lets the screen rest.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(16);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            retry_storage,
            adopt_late_settings,
            tell_of_failed_writes,
            tell_troubles,
            warn_of_short_storage,
        )
            .in_set(FrameSet::RetrySaves),
    )
    .add_systems(Last, write_before_leaving.run_if(on_message::<AppExit>));
}

/// Every request tries the failed reads and writes again. This makes a request when the player does not.
fn retry_storage(
    saves: Res<Saves>,
    time: Res<Time<Real>>,
    mut timer: Local<Option<Timer>>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    if !saves.has_unsaved_changes() && !saves.has_blocked_reads() {
        *timer = None;
        return;
    }
    let timer = timer.get_or_insert_with(|| Timer::new(FIRST_WAIT, TimerMode::Once));
    if timer.tick(time.delta()).is_finished() {
        *timer = Timer::new((2 * timer.duration()).min(LONGEST_WAIT), TimerMode::Once);
        requests.write(SavesRequest::CatchUp.into());
        clock.keep_awake();
    }
    clock.rest_at_most(timer.duration());
}

/// If the settings could not be read at the start, this applies them once they have been.
fn adopt_late_settings(
    saves: Res<Saves>,
    mut were_unread: Local<bool>,
    mut preferences: ResMut<Preferences>,
    mut clock: ResMut<Clock>,
) {
    if *were_unread && saves.has_read_settings() {
        preferences.settings = saves.settings();
        clock.keep_awake();
    }
    *were_unread = !saves.has_read_settings();
}

fn write_before_leaving(mut saves: ResMut<Saves>) {
    saves.flush();
}

fn tell_of_failed_writes(
    saves: Res<Saves>,
    mut had_unsaved_changes: Local<bool>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
) {
    // A game that is being migrated counts as waiting until the reading ends.
    if saves.is_reading() || saves.has_unsaved_changes() == *had_unsaved_changes {
        return;
    }
    *had_unsaved_changes = saves.has_unsaved_changes();
    if saves.has_unsaved_changes() {
        interface.withdraw(MessageId::AlertSavedAgain);
        interface.alert(phrase(MessageId::AlertCannotSave));
    } else {
        interface.withdraw(MessageId::AlertCannotSave);
        interface.alert(phrase(MessageId::AlertSavedAgain));
    }
    clock.keep_awake();
}

fn tell_troubles(
    mut saves: ResMut<Saves>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
) {
    for trouble in saves.take_unusable_files() {
        clock.keep_awake();
        interface.alert(match trouble {
            UnusableFile::Damaged(name) => phrase(MessageId::AlertDamaged).with("name", name),
            UnusableFile::Newer(name) => phrase(MessageId::AlertNewer).with("name", name),
        });
    }
}

/// Storage that will not outlast the day is worth one interruption, once there is a game to lose.
fn warn_of_short_storage(
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut has_warned: Local<bool>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
) {
    if preferences.system.storage_risk == Some(StorageRisk::OnQuitting)
        && stage.saved_game().is_worth_keeping()
        && !*has_warned
    {
        *has_warned = true;
        interface.alert(StorageRisk::OnQuitting.phrase());
        clock.keep_awake();
    }
}
