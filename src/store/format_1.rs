//! Migrating the saves of format 1. Their files are never changed, because a tab of the old build may
//! still be using them. Whatever that tab adds is migrated the next time that they are read.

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

/// The old build wrote a finished game both to `current.json` and to a file in `games`. This is how many
/// of the newest files are searched for that second copy.
const RECENT_GAMES: usize = 50;

#[derive(Deserialize)]
pub struct OldGame {
    /// Only the files in `games` have a time.
    saved_at: Option<DateTime<Utc>>,
    #[serde(flatten)]
    timeline: Timeline,
    #[serde(flatten)]
    lineup: Lineup,
    seed: u32,
    helped: bool,
    imported: bool,
    /// Every ending that the game has had, since Undo could lead to another. Only the first was scored.
    endings: Vec<Game>,
}

#[derive(Deserialize)]
pub struct OldScores {
    pub scores: BTreeMap<String, Tally>,
}

impl OldGame {
    /// An id that stays the same while the old build plays on, or moves the game between its files.
    /// Each game had a random seed to tell it apart, except for imported games, which go by their first move.
    fn id_while_playing(&self) -> GameId {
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
            ..Session::from_game(id, game, self.lineup)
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

/// Migrates one file in `games`, and returns whether it could be read.
pub fn migrate_past_game(storage: &mut Storage, archive: &mut Archive, name: &str) -> bool {
    let Some(old) = read(storage, name) else { return false };
    let id_while_playing = old.id_while_playing();
    if !old.timeline.whole().is_over() {
        // The old build removes this file when it resumes the game, so the game is copied.
        let id = if old.imported { GameId::derived_from(name) } else { id_while_playing };
        copy_to_archive(storage, archive, old.into_session(id, Utc::now()));
        return true;
    }
    let session = old.into_session(GameId::derived_from(name), Utc::now());
    // The old tab may have finished, and scored, a game that had been copied while it was in play.
    match archive.entry(id_while_playing).cloned() {
        // Imported games with the same first move share that id. None of them scores, so nothing is counted twice.
        _ if session.counting == Counting::Imported => {}
        Some(Entry::Game(copy)) if session.has_been_through(copy.timeline.whole()) => {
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
    // A finished game's file never changes, so it is not copied. A copy would double the space that it takes.
    archive.add_without_saving(session);
    true
}

/// Migrates the game in `current.json`, and returns it with its new id.
pub fn migrate_current_game(storage: &mut Storage, archive: &mut Archive, old: OldGame) -> Session {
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
    let id = old.id_while_playing();
    let session = old.into_session(id, Utc::now());
    if !session.is_untouched() {
        copy_to_archive(storage, archive, session.clone());
    }
    session
}

fn copy_to_archive(storage: &mut Storage, archive: &mut Archive, session: Session) {
    archive.sync(storage, session.id);
    let id = archive.merge_in(Entry::Game(session));
    archive.sync(storage, id);
}

/// An id for this storage. It is derived from the contents, so two tabs that migrate at once agree on it.
pub fn storage_name(storage: &Storage, scores: &OldScores) -> GameId {
    let oldest_game = game_names(storage).into_iter().flatten().next().unwrap_or_default();
    let counts = scores
        .scores
        .iter()
        .map(|(key, Tally { wins, draws, losses })| format!(" {key} {wins} {draws} {losses}"));
    GameId::derived_from(&(oldest_game + &counts.collect::<String>()))
}
