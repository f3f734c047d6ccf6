//! The saves of format 1, which lie beside the current format's folder. They are copied, and never changed.
//!
//! Some of them may have been copied, played on or deleted before. The ids are derived from the files, so
//! that those are recognised.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, de::DeserializeOwned};

use super::{Files, Reader, finish_jobs, write_once};
use crate::{
    play::{Counting, GameId, Lineup, Seat, Session},
    rules::{Game, Side, Timeline},
    store::{
        Progress, Store, UnusableFile,
        archive::Archive,
        backend::{Contents, Write},
        entry::{Entry, Tombstone},
        format::{self, decode, document_name, encode},
        scores::Tally,
        settings::SavedSettings,
    },
};

const VERSION: u64 = 1;
/// This file exists, in the current format's folder, once everything has been copied.
const DONE_FILE: &str = "migrated.json";

pub struct Format1 {
    games: Files,
    current: Option<OldGame>,
    scores: Option<OldScores>,
    progress: Option<Progress>,
    settings: Option<SavedSettings>,
    /// The documents that have no file which can be read.
    damaged: Vec<String>,
    /// Whether storage allowed every read.
    is_whole: bool,
}

#[derive(Deserialize)]
struct OldScores {
    scores: BTreeMap<String, Tally>,
}

impl Format1 {
    pub async fn find(reader: &mut Reader<'_>) -> Option<Self> {
        if !reader.read([format::path(DONE_FILE)]).await.is_empty() {
            return None;
        }
        let mut damaged = Vec::new();
        let saves = Self {
            games: reader.read_folder("games").await,
            current: read_document(reader, "current", &mut damaged).await,
            scores: read_document(reader, "scores", &mut damaged).await,
            progress: read_document(reader, "progress", &mut damaged).await,
            settings: read_document(reader, "settings", &mut damaged).await,
            is_whole: !reader.was_blocked,
            damaged,
        };
        (!saves.is_empty()).then_some(saves)
    }

    fn is_empty(&self) -> bool {
        let Self { games, current, scores, progress, settings, damaged, .. } = self;
        let has_document =
            current.is_some() || scores.is_some() || progress.is_some() || settings.is_some();
        games.is_empty() && damaged.is_empty() && !has_document
    }

    /// Returns the write that notes the migration as done, unless some file could not be read.
    pub async fn merge_into(self, store: &mut Store) -> Option<Write> {
        let has_played_since = store.last_game.get().game.is_some();
        if !has_played_since {
            store
                .storage
                .unusable_files
                .extend(self.damaged.into_iter().map(UnusableFile::Damaged));
        }
        if let Some(OldScores { scores }) = self.scores {
            let name = storage_name(&self.games, &scores);
            store.scores.change_unless_no_effect(&mut store.storage, move |own| {
                own.carry_over(name, &scores)
            });
        }
        let settings_file = store.storage.locate::<SavedSettings>();
        if let Some(old) = self.settings
            && settings_file.is_ok_and(|file| file.content.is_none())
        {
            store
                .settings
                .change_unless_no_effect(&mut store.storage, move |own| own.clone_from(&old));
        }
        store.progress.merge_copy(&mut store.storage, self.progress);

        if let Some(old) = self.current {
            let session = copy_current_game(&mut store.archive, old, &self.games);
            if !has_played_since {
                store.set_last_game(&session);
            }
        }
        for (name, text) in self.games.into_iter().rev() {
            match decode(&text, VERSION) {
                Ok(old) => copy_past_game(&mut store.archive, old, &name),
                Err(_) => copy_damaged_game(store, text, &name).await,
            }
        }
        let done = encode(&serde_json::json!({ "from": VERSION }));
        self.is_whole.then(|| write_once(format::path(DONE_FILE), Contents::Missing, done))
    }
}

/// A document went on in `NAME-2.json` if `NAME.json` was damaged, and so on.
async fn read_document<T: DeserializeOwned>(
    reader: &mut Reader<'_>,
    stem: &str,
    damaged: &mut Vec<String>,
) -> Option<T> {
    let mut number = 1;
    while let Some((_, text)) = reader.read([document_name(stem, number)]).await.pop_first() {
        if let Ok(document) = decode(&text, VERSION) {
            return Some(document);
        }
        number += 1;
    }
    if number > 1 {
        damaged.push(document_name(stem, 1));
    }
    None
}

/// An id for this storage. It is derived from the contents, so two tabs that migrate at once agree on it.
fn storage_name(games: &Files, scores: &BTreeMap<String, Tally>) -> GameId {
    let oldest_game = games.keys().next().cloned().unwrap_or_default();
    let counts = scores
        .iter()
        .map(|(key, Tally { wins, draws, losses })| format!(" {key} {wins} {draws} {losses}"));
    GameId::derived_from(&(oldest_game + &counts.collect::<String>()))
}

#[derive(Deserialize)]
struct OldGame {
    /// Only the files in `games` have a time.
    saved_at: Option<DateTime<Utc>>,
    #[serde(flatten)]
    timeline: Timeline,
    players: [Seat; 2],
    first_plays: Side,
    seed: u32,
    helped: bool,
    imported: bool,
    /// Every ending that the game has had, since Undo could lead to another. Only the first was scored.
    endings: Vec<Game>,
}

impl OldGame {
    /// The id of a game that had not ended. It does not depend on the later moves, or on the game's file.
    /// Each game had a random seed to tell it apart, except for imported games, which go by their first move.
    fn id_while_playing(&self) -> GameId {
        let game = self.timeline.whole();
        let [first, second] = self.players.map(|seat| seat.name());
        let origin = if self.imported { game.truncated(1) } else { game.truncated(0) };
        let earlier_endings = self.endings.iter().filter(|&ending| ending != game).count();
        let (side, seed) = (self.first_plays, self.seed);
        GameId::derived_from(&format!("{first} {second} {side} {seed} {earlier_endings} {origin}"))
    }

    fn into_session(self, id: GameId) -> Session {
        let game = self.timeline.whole().clone();
        let counting = match self.endings.first() {
            _ if self.imported => Counting::Imported,
            Some(first) if *first != game => Counting::Replay,
            _ if game.is_over() => Counting::Carried,
            _ => Counting::Scores,
        };
        Session {
            saved_at: self.saved_at.unwrap_or_else(Utc::now),
            timeline: self.timeline,
            counting,
            seed: self.seed,
            helped: self.helped,
            ..Session::from_game(id, game, Lineup::new(self.players, self.first_plays))
        }
    }
}

/// Returns the game of `current.json` with its new id. A finished game was also written to a file in `games`,
/// and is copied from there.
fn copy_current_game(archive: &mut Archive, old: OldGame, games: &Files) -> Session {
    let is_same_game = |text: &str| {
        decode::<OldGame>(text, VERSION).is_ok_and(|past| {
            past.seed == old.seed && past.timeline.whole() == old.timeline.whole()
        })
    };
    if old.timeline.whole().is_over()
        && let Some((name, _)) = games.iter().rfind(|(_, text)| is_same_game(text))
    {
        return old.into_session(GameId::derived_from(name));
    }
    let id = old.id_while_playing();
    let session = old.into_session(id);
    if !session.is_untouched() {
        archive.merge_in(Entry::Game(session.clone()));
    }
    session
}

fn copy_past_game(archive: &mut Archive, old: OldGame, name: &str) {
    let (id_of_file, id_while_playing) = (GameId::derived_from(name), old.id_while_playing());
    // Imported games with the same first move share the second id, so they go by their files.
    let is_imported = old.imported;
    if !old.timeline.whole().is_over() {
        let id = if is_imported { id_of_file } else { id_while_playing };
        archive.merge_in(Entry::Game(old.into_session(id)));
        return;
    }
    let session = old.into_session(id_of_file);
    // The game may have been copied before it ended. It must still be listed and scored only once.
    match archive.entry(id_while_playing).filter(|_| !is_imported).cloned() {
        Some(Entry::Game(copy)) if session.has_been_through(copy.timeline.whole()) => {
            if copy.is_over() {
                return mark_as_carried(archive, copy);
            }
            archive.merge_in(Entry::deleting(&copy));
        }
        Some(Entry::Deleted(Tombstone { score: Some(score), .. })) if score.carried => return,
        _ => {}
    }
    if archive.entry(id_of_file).is_none() {
        archive.merge_in(Entry::Game(session));
    }
}

/// The result of this game is in the totals of format 1, so the game itself must not score.
fn mark_as_carried(archive: &mut Archive, game: Session) {
    if game.counting == Counting::Scores {
        let revision = game.revision.saturating_add(1);
        archive.merge_in(Entry::Game(Session { counting: Counting::Carried, revision, ..game }));
    }
}

/// The file is copied as it is, so that Games and an export go on reporting it like any other damaged game.
async fn copy_damaged_game(store: &mut Store, text: String, name: &str) {
    let id = GameId::derived_from(name);
    if store.archive.entry(id).is_none() {
        store.storage.jobs.write(write_once(Archive::file_name(id), Contents::Missing, text));
        finish_jobs(store).await;
        store.archive.sync(&mut store.storage, id);
    }
}
