//! Alerts the player to problems with storage.

use bevy::prelude::*;

use super::{
    interface::Interface,
    preferences::{Preferences, StorageRisk},
    saves::Saves,
    stage::Stage,
    storage_sync::WriteTimer,
};
use crate::{
    app::frame::{FrameSet, RedrawScheduler},
    store::{UnusableFile, describe_save},
    text::{MessageId, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (alert_on_failed_writes, alert_on_unusable_files, warn_of_temporary_storage)
            .in_set(FrameSet::WriteSaves),
    );
}

fn alert_on_failed_writes(
    saves: Res<Saves>,
    write_timer: Res<WriteTimer>,
    mut has_alerted: Local<bool>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    let cannot_save = saves.cannot_save() || write_timer.is_overdue;
    if cannot_save && !*has_alerted {
        interface.remove_alert(MessageId::AlertSavedAgain);
        interface.alert(phrase(MessageId::AlertCannotSave));
    } else if *has_alerted && !cannot_save && !saves.is_writing() {
        interface.remove_alert(MessageId::AlertCannotSave);
        interface.alert(phrase(MessageId::AlertSavedAgain));
    } else {
        return;
    }
    *has_alerted = cannot_save;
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
