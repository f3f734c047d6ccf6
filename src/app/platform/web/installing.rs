//! Finds out how the page can be installed, and gives Safari's installed app the player's progress.

use bevy::prelude::*;

use super::host;
use crate::app::{
    frame::FrameSet,
    model::{Installing, Preferences, Saves, Stage},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<AppAddress>().add_systems(PreUpdate, read_way_to_install);
    if host::has_app_own_storage() {
        let update = update_app_address.run_if(resource_changed::<Stage>);
        app.add_systems(Update, update.in_set(FrameSet::WriteSaves));
    }
}

/// The query and the fragment at which the installed app should open, if it will have storage of its own.
#[derive(Resource, Default)]
pub struct AppAddress(pub Option<String>);

fn read_way_to_install(mut preferences: ResMut<Preferences>) {
    preferences.system.installing = match host::way_to_install().as_deref() {
        Some("prompt") => Installing::ByPrompt,
        Some("share-sheet") => Installing::ByShareSheet,
        Some(_) => Installing::ByMenu,
        None => Installing::Impossible,
    };
}

/// The player can install the page at any time, from the browser's own menu.
fn update_app_address(saves: Res<Saves>, mut address: ResMut<AppAddress>) {
    let tail = format!("?app{}", saves.progress_fragment());
    if address.0.as_ref() != Some(&tail) {
        host::set_app_address(&tail);
        address.0 = Some(tail);
    }
}
