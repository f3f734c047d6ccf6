//! Finds out how the page can be installed, and gives Safari's installed app the player's progress.

use bevy::prelude::*;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{Installing, Preferences, Saves, Stage},
    },
    store::{JourneyProgress, Ladder, Progress},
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
fn update_app_address(
    saves: Res<Saves>,
    mut address: ResMut<AppAddress>,
    mut packed: Local<Option<(JourneyProgress, Progress, Ladder)>>,
) {
    // Packing takes far longer than comparing, and most requests change no progress.
    let now = Some((saves.journey().clone(), saves.progress().clone(), saves.ladder()));
    if *packed != now {
        *packed = now;
        host::set_app_address(address.0.insert(format!("?app{}", saves.progress_fragment())));
    }
}
