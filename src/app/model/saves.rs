//! Wraps the store as a Bevy resource, and loads the saved settings and game at start-up.

use bevy::prelude::*;

use super::{
    daily::{Today, local_day},
    interface::Interface,
    preferences::Preferences,
    seeds::SeedSource,
    stage::Stage,
};
use crate::{
    play::{Lineup, Session},
    rules::Rules,
    store::Store,
};

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(Store);

/// Inserts the resources whose initial values come from the saves.
pub fn open_saves(app: &mut App, mut store: Store) {
    let mut seeds = SeedSource::at_random();
    let first_game =
        Session::new(seeds.game_id(), Rules::default(), Lineup::default(), seeds.seed());
    let session = store.last_game(first_game);
    app.insert_resource(Preferences { settings: store.settings(), ..default() })
        .insert_resource(Interface { offers_todays_board: store.has_been_played(), ..default() })
        .insert_resource(Today::of(local_day()))
        .insert_resource(Saves(store))
        .insert_resource(Stage::new(session))
        .insert_resource(seeds);
}
