//! The saves of format 1. They are read and never changed, since a tab of the old build may still be
//! using them, and whatever that tab adds is taken in the next time that they are read.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::Deserialize;

use super::{
    archive::Archive,
    entry::{Entry, Tombstone},
    scores::Tally,
    storage::{Blocked, Format, Storage},
};
use crate::{
    play::{Counting, GameId, Lineup, Session},
    rules::{Game, Timeline},
};

pub const GAMES_FOLDER: &str = "games";

/// How far back the copy of a finished `current.json` is looked for. It is nearly always the newest.
const RECENT_GAMES: usize = 50;

#[derive(Deserialize)]
pub struct OldGame {
    /// `current.json` has none.
    saved_at: Option<DateTime<Utc>>,
    #[serde(flatten)]
    timeline: Timeline,
    #[serde(flatten)]
    lineup: Lineup,
    seed: u32,
    helped: bool,
    imported: bool,
    /// The ways in which it has finished. Only the first was scored.
    endings: Vec<Game>,
}

#[derive(Deserialize)]
pub struct OldScores {
    pub scores: BTreeMap<String, Tally>,
}

impl OldGame {
    /// An id that stays the same while the old build plays on, or moves the game between its files.
    /// Each of its games drew a seed, except those that were imported.
    fn id_in_play(&self) -> GameId {
        let game = self.timeline.whole();
        let [first, second] = self.lineup.seats.map(|seat| seat.name());
        let origin = if self.imported { game.truncated(1) } else { game.truncated(0) };
        let earlier_endings = self.endings.iter().filter(|&ending| ending != game).count();
        let (side, seed) = (self.lineup.first_plays, self.seed);
        GameId::derived_from(&format!("{first} {second} {side} {seed} {earlier_endings} {origin}"))
    }

    fn into_session(self, id: GameId, now: DateTime<Utc>) -> Session {
        let game = self.timeline.whole().clone();
        let counting = match self.endings.first() {
            _ if self.imported => Counting::Imported,
            Some(first) if *first != game => Counting::Replay,
            _ if game.is_over() => Counting::Carried,
            _ => Counting::Scores,
        };
        Session {
            saved_at: self.saved_at.unwrap_or(now),
            timeline: self.timeline,
            counting,
            seed: self.seed,
            helped: self.helped,
            ..Session::holding(id, game, self.lineup)
        }
    }
}

/// The names of the past games, oldest first.
pub fn game_names(storage: &Storage) -> Result<Vec<String>, Blocked> {
    storage.list(GAMES_FOLDER)
}

fn read(storage: &Storage, name: &str) -> Option<OldGame> {
    storage.read(Format::One, name).ok()?
}

/// Takes in one past game, and says whether it could be read.
pub fn adopt_past_game(storage: &mut Storage, archive: &mut Archive, name: &str) -> bool {
    let Some(old) = read(storage, name) else { return false };
    let id_in_play = old.id_in_play();
    if !old.timeline.whole().is_over() {
        // The old build removes this file when it resumes the game, so the game is copied.
        let id = if old.imported { GameId::derived_from(name) } else { id_in_play };
        copy(storage, archive, old.into_session(id, Utc::now()));
        return true;
    }
    let session = old.into_session(GameId::derived_from(name), Utc::now());
    // The old tab may have finished, and scored, a game that had been copied while it was in play.
    match archive.entry(id_in_play).cloned() {
        // Imported games that began alike share that id, and none of them scores.
        _ if session.counting == Counting::Imported => {}
        Some(Entry::Game(copy)) if session.has_passed(copy.timeline.whole()) => {
            if !copy.is_over() {
                archive.merge_in(Entry::deleting(&copy));
            } else {
                if copy.counting == Counting::Scores {
                    let revision = copy.revision.saturating_add(1);
                    archive.merge_in(Entry::Game(Session {
                        counting: Counting::Carried,
                        revision,
                        ..copy
                    }));
                }
                return true;
            }
        }
        Some(Entry::Deleted(Tombstone { score: Some(score), .. })) if score.carried => return true,
        _ => {}
    }
    // A finished game's file never changes, and a copy would double the room that it takes.
    archive.add_without_saving(session);
    true
}

/// Takes in what `current.json` holds, and returns it under its id.
pub fn adopt_current(storage: &mut Storage, archive: &mut Archive, old: OldGame) -> Session {
    let is_its_copy = |name: &String| {
        read(storage, name).is_some_and(|past| {
            past.seed == old.seed && past.timeline.whole() == old.timeline.whole()
        })
    };
    if old.timeline.whole().is_over()
        && let Some(name) =
            game_names(storage).into_iter().flatten().rev().take(RECENT_GAMES).find(is_its_copy)
    {
        return old.into_session(GameId::derived_from(&name), Utc::now());
    }
    let id = old.id_in_play();
    let session = old.into_session(id, Utc::now());
    if !session.is_blank() {
        copy(storage, archive, session.clone());
    }
    session
}

fn copy(storage: &mut Storage, archive: &mut Archive, session: Session) {
    archive.sync(storage, session.id);
    let id = archive.merge_in(Entry::Game(session));
    archive.sync(storage, id);
}

/// A name for this storage that two tabs, migrating at once, both arrive at.
pub fn storage_name(storage: &Storage, scores: &OldScores) -> GameId {
    let oldest_game = game_names(storage).into_iter().flatten().next().unwrap_or_default();
    let counts = scores
        .scores
        .iter()
        .map(|(key, Tally { wins, draws, losses })| format!(" {key} {wins} {draws} {losses}"));
    GameId::derived_from(&(oldest_game + &counts.collect::<String>()))
}
