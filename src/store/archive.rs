//! Past games, one entry each: windows never write to the same entry, one bad entry costs no
//! other, and nothing is read until the player looks.

use std::collections::BTreeMap;

use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::{Session, Store, Trouble, lineup::Tally};
use crate::{ai::Opponent, rules::Status};

const FOLDER: &str = "games";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(skip)]
    pub name: String,
    pub saved_at: DateTime<Utc>,
    #[serde(flatten)]
    pub session: Session,
}

impl SavedGame {
    /// `unique` is a random number that keeps apart two games saved in the same instant.
    pub fn new(session: Session, now: DateTime<Utc>, unique: u32) -> Self {
        let name = format!("{FOLDER}/{:013}-{unique:08x}.json", now.timestamp_millis());
        Self { name, saved_at: now.trunc_subsecs(0), session }
    }
}

impl Store {
    pub fn save_game(&mut self, game: &SavedGame) -> bool {
        self.write(&game.name, game)
    }

    /// The names of all saved games, newest first.
    pub fn game_names(&self) -> Vec<String> {
        let mut names = self.backend.list(FOLDER).unwrap_or_default();
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }

    /// `Ok(None)` if another window has taken the game back to play on.
    pub fn load_game(&self, name: &str) -> Result<Option<SavedGame>, Trouble> {
        Ok(self.read(name)?.map(|game| SavedGame { name: name.into(), ..game }))
    }

    /// Drops an unfinished game that is in progress again, unless that could not be saved.
    pub fn forget_game(&mut self, name: &str) {
        if self.unsaved.is_empty() {
            // If this fails the game is listed twice, which loses nothing.
            let _ = self.backend.remove(name);
        }
    }
}

/// How the player has done against each opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(pub BTreeMap<Opponent, RivalRecord>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RivalRecord {
    pub tally: Tally,
    pub helped_wins: u32,
}

impl Results {
    pub fn add(&mut self, session: &Session) {
        if let Some(rival) = session.lineup.rival().filter(|_| session.scores()) {
            let status = session.timeline.whole().status();
            let record = self.0.entry(rival).or_default();
            record.tally.add(session.lineup, status);
            record.helped_wins +=
                u32::from(session.helped && status == Status::Won(session.lineup.first_plays));
        }
    }
}
