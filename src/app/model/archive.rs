//! Past games, as far as they have been read from storage.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::store::{Results, SavedGame, Store};

#[derive(Resource, Default)]
pub struct GameArchive {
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

impl GameArchive {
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

    /// Reads the newest game that has not been read yet.
    pub fn read_one(&mut self, store: &Store) {
        let Some(name) = self.unread.pop() else { return };
        match store.load_game(&name) {
            Ok(Some(game)) => self.add(game),
            Ok(None) => {}
            Err(_) => self.unreadable += 1,
        }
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
