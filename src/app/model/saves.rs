//! Opening what was saved, trying again what could not be, and telling the player of any trouble.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    interface::Interface,
    preferences::{Preferences, StorageRisk},
    requests::{Request, SavesRequest},
    seeds::SeedSource,
    stage::Stage,
};
use crate::{
    app::frame::{Clock, FrameSet},
    rules::Rules,
    store::{Lineup, Session, Store, Trouble},
    text::{Words, phrase},
};

/// The wait between tries doubles, so that storage which stays blocked lets the screen rest.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(16);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (retry_writes, tell_of_failed_writes, tell_troubles, warn_of_short_storage)
            .in_set(FrameSet::Save),
    )
    .add_systems(Last, write_before_leaving.run_if(on_message::<AppExit>));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(Store);

/// Inserts the resources that begin from what was saved.
pub fn open_saves(app: &mut App, mut store: Store) {
    let mut seeds = SeedSource::at_random();
    let first_game =
        Session::new(seeds.game_id(), Rules::default(), Lineup::default(), seeds.seed());
    let session = store.last_game(first_game);
    app.insert_resource(Preferences { settings: store.settings(), ..default() })
        .insert_resource(Saves(store))
        .insert_resource(Stage { session, ..default() })
        .insert_resource(seeds);
}

/// Every request tries the waiting writes again. This makes one when the player does not.
fn retry_writes(
    saves: Res<Saves>,
    time: Res<Time<Real>>,
    mut timer: Local<Option<Timer>>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    if !saves.is_behind() {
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

fn write_before_leaving(mut saves: ResMut<Saves>) {
    saves.flush();
}

fn tell_of_failed_writes(
    saves: Res<Saves>,
    mut was_behind: Local<bool>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
) {
    // A game that is being migrated counts as waiting until the reading ends.
    if saves.is_reading() || saves.is_behind() == *was_behind {
        return;
    }
    *was_behind = saves.is_behind();
    if saves.is_behind() {
        interface.withdraw(Words::AlertSavedAgain);
        interface.alert(phrase(Words::AlertCannotSave));
    } else {
        interface.withdraw(Words::AlertCannotSave);
        interface.alert(phrase(Words::AlertSavedAgain));
    }
    clock.keep_awake();
}

fn tell_troubles(
    mut saves: ResMut<Saves>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
) {
    for trouble in saves.take_troubles() {
        clock.keep_awake();
        interface.alert(match trouble {
            Trouble::Damaged(name) => phrase(Words::AlertDamaged).with("name", name),
            Trouble::Newer(name) => phrase(Words::AlertNewer).with("name", name),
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
    let session = &stage.session;
    let has_game_to_lose = session.is_over() || session.lineup.has_friend();
    if preferences.system.storage_risk == Some(StorageRisk::OnQuitting)
        && has_game_to_lose
        && !*has_warned
    {
        *has_warned = true;
        interface.alert(StorageRisk::OnQuitting.phrase());
        clock.keep_awake();
    }
}
