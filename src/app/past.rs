//! Past games, read a few at a time and only while the Games tab is open.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

use super::{
    frame::{Clock, Step},
    saves::Saves,
    stage::{Activity, Stage},
};
use crate::store::{Results, SavedGame, Store};

const READING_PER_FRAME: Duration = Duration::from_millis(6);

pub fn plugin(app: &mut App) {
    app.init_resource::<Past>().add_systems(Update, read_on.in_set(Step::Follow));
}

#[derive(Resource, Default)]
pub struct Past {
    /// By name, which puts the oldest first.
    pub games: BTreeMap<String, SavedGame>,
    pub results: Results,
    /// Entries that are damaged or from a newer version.
    pub unreadable: usize,
    /// Oldest first, and taken from the end.
    unread: Vec<String>,
    /// Games that storage refused, which live only here.
    unsaved: BTreeSet<String>,
}

impl Past {
    pub fn is_loading(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Catches up with what other windows have saved or resumed.
    pub fn refresh(&mut self, store: &Store) {
        let names: BTreeSet<String> = store.game_names().into_iter().collect();
        self.games.retain(|name, game| {
            names.contains(name) || self.unsaved.contains(name) || !game.session.is_unfinished()
        });
        self.unread = names.into_iter().filter(|name| !self.games.contains_key(name)).collect();
        self.unreadable = 0;
    }

    pub fn save(&mut self, game: SavedGame, store: &mut Store) {
        if !store.save_game(&game) {
            self.unsaved.insert(game.name.clone());
        }
        self.add(game);
    }

    fn add(&mut self, game: SavedGame) {
        self.results.add(&game.session);
        self.games.insert(game.name.clone(), game);
    }
}

fn read_on(stage: Res<Stage>, saves: Res<Saves>, mut past: ResMut<Past>, mut clock: ResMut<Clock>) {
    let started = Instant::now();
    while matches!(stage.activity, Activity::Games)
        && started.elapsed() < READING_PER_FRAME
        && let Some(name) = past.unread.pop()
    {
        clock.keep_awake();
        match saves.store.load_game(&name) {
            Ok(game) => game.into_iter().for_each(|game| past.add(game)),
            Err(_) => past.unreadable += 1,
        }
    }
}
