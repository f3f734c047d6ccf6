//! What is saved under one game id, and how two copies of it are merged.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::scores::ScoredResult;
use crate::{
    play::{Counting, GameId, KnownSeats, Session},
    rules::Game,
};

/// The contents of one file in `games`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Entry {
    Game(Session),
    Deleted(Tombstone),
}

/// What a deleted game leaves behind. It keeps the game's result in the score, and tells other windows
/// that the game is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tombstone {
    pub id: GameId,
    pub revision: u32,
    #[serde(rename = "point")]
    pub score: Option<ScoredResult>,
    /// As [`Session::version_of`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version_of: Option<GameId>,
    /// The [`ending_hash`] of the game, by which a copy of it from another device is recognised.
    /// A saved file may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<GameId>,
    /// When the game was last saved, which keeps its result in its place in a progress link. A saved file may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_at: Option<DateTime<Utc>>,
}

/// The result of merging two copies of one entry. No move of either is lost.
pub struct Merged {
    /// What the id now holds.
    pub entry: Entry,
    /// If the two copies had different moves, this is the second one, under an id of its own.
    pub branch: Option<Session>,
}

impl Entry {
    /// The tombstone that replaces `session` when it is deleted.
    pub fn deleting(session: &Session) -> Self {
        Self::Deleted(Tombstone {
            id: session.id,
            revision: session.revision.saturating_add(1),
            score: ScoredResult::of(session),
            version_of: session.version_of,
            ending: ending_hash(session),
            saved_at: Some(session.saved_at),
        })
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Game(Session { id, .. }) | Self::Deleted(Tombstone { id, .. }) => *id,
        }
    }

    /// As [`Session::original_id`].
    pub fn original_id(&self) -> GameId {
        match self {
            Self::Game(session) => session.original_id(),
            Self::Deleted(tombstone) => tombstone.version_of.unwrap_or(tombstone.id),
        }
    }

    /// The same entry under another id. It remembers its original id.
    pub fn moved_to(mut self, new_id: GameId) -> Self {
        let original_id = self.original_id();
        let (Self::Game(Session { id, version_of, .. })
        | Self::Deleted(Tombstone { id, version_of, .. })) = &mut self;
        *id = new_id;
        *version_of = (new_id != original_id).then_some(original_id);
        self
    }

    pub fn revision(&self) -> u32 {
        match self {
            Self::Game(Session { revision, .. }) | Self::Deleted(Tombstone { revision, .. }) => {
                *revision
            }
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Game(session) => Some(session),
            Self::Deleted(_) => None,
        }
    }

    pub fn saved_at(&self) -> Option<DateTime<Utc>> {
        match self {
            Self::Game(session) => Some(session.saved_at),
            Self::Deleted(tombstone) => tombstone.saved_at,
        }
    }

    pub fn score(&self) -> Option<ScoredResult> {
        match self {
            Self::Game(session) => ScoredResult::of(session),
            Self::Deleted(tombstone) => tombstone.score,
        }
    }

    /// As [`Session::checked`].
    pub fn checked(self) -> Option<Self> {
        match self {
            Self::Game(session) => session.checked().map(Self::Game),
            Self::Deleted(_) => Some(self),
        }
    }

    /// Merges two windows' copies of one entry. Merging the same copy again changes nothing. In a tie
    /// `self` is kept, so that two tabs cannot keep overwriting each other.
    pub fn merge(self, other: Self) -> Merged {
        let entry = match (self, other) {
            (Self::Game(own), Self::Game(other)) => return merge_games(own, other),
            // One copy is a tombstone. If only one has a score, the other never saw the game end.
            (own, other) if own.score().is_some() != other.score().is_some() => {
                if own.score().is_some() { own } else { other }
            }
            (own, other) if other.revision() > own.revision() => other,
            (own, _) => own,
        };
        Merged { entry, branch: None }
    }
}

/// A hash of the moves and the result of a finished game.
pub fn ending_hash(session: &Session) -> Option<GameId> {
    let winner = session.result?.winner().map_or("nobody".into(), |side| side.to_string());
    Some(GameId::derived_from(&format!("{} won by {winner}", session.timeline.whole())))
}

fn merge_games(own: Session, other: Session) -> Merged {
    if let Some(combined) = combine(&own, &other) {
        return Merged { entry: Entry::Game(combined), branch: None };
    }
    // The id stays with the copy that can score, and of two such, with the one that finished first.
    let priority =
        |session: &Session| (session.known_seats() != KnownSeats::None, session.is_over());
    let (kept, second) =
        if priority(&other) > priority(&own) { (other, own) } else { (own, other) };
    let branch = as_branch(second, kept.timeline.whole());
    Merged { entry: Entry::Game(kept), branch: Some(branch) }
}

/// Makes one game of two copies, if one of them contains all the moves of the other.
pub fn combine(own: &Session, other: &Session) -> Option<Session> {
    let priority = |session: &Session| (session.known_seats(), session.revision);
    let (preferred, second) =
        if priority(other) > priority(own) { (other, own) } else { (own, other) };
    if supersedes(preferred, second) {
        Some(replace_copy(preferred, second))
    } else if supersedes(second, preferred) {
        Some(replace_copy(second, preferred))
    } else {
        None
    }
}

/// Whether `session` can replace `other` without losing a move or a result.
fn supersedes(session: &Session, other: &Session) -> bool {
    if is_copy_from_link(session, other) {
        false
    } else if other.is_over() {
        have_same_moves_and_result(session, other)
    } else {
        session.has_been_through(other.timeline.whole())
    }
}

/// Whether `copy` came from a shared link to `game`. Anybody can play on in such a copy, so it has no say
/// in the game that the player really played.
fn is_copy_from_link(copy: &Session, game: &Session) -> bool {
    copy.known_seats() == KnownSeats::None && game.known_seats() != KnownSeats::None
}

pub fn have_same_moves_and_result(one: &Session, other: &Session) -> bool {
    one.timeline.whole() == other.timeline.whole() && one.result == other.result
}

/// Returns `newer`, with whatever only `older` knew about the game.
fn replace_copy(newer: &Session, older: &Session) -> Session {
    let mut combined = newer.clone();
    combined.revision = newer.revision.max(older.revision);
    if is_copy_from_link(older, newer) {
        return combined;
    }
    if older.known_seats() > newer.known_seats() {
        combined.lineup = older.lineup;
        combined.is_side_unconfirmed = false;
    }
    combined.sent |= older.sent && have_same_moves_and_result(newer, older);
    if older.is_over() {
        keep_first_finish(&mut combined, older);
    } else if !newer.is_over() {
        combined.helped |= older.helped;
    }
    for line in &older.taken_back {
        combined.remember_taken_back(line.clone());
    }
    combined
}

/// Both copies have the same ending. Whatever either of them earned by it still stands.
fn keep_first_finish(combined: &mut Session, other: &Session) {
    combined.saved_at = combined.saved_at.min(other.saved_at);
    let rank = |session: &Session| (counting_priority(session), !session.helped);
    if rank(other) > rank(combined) {
        combined.counting = other.counting;
        combined.helped = other.helped;
    }
}

/// Of two copies with the same ending, the one with the higher number says how the game counts.
fn counting_priority(session: &Session) -> u8 {
    match session.counting {
        // A carried result is already in a running score, so `Scores` would count it twice.
        Counting::Carried => 3,
        Counting::Scores if !session.is_side_unconfirmed => 2,
        Counting::Imported | Counting::Replay | Counting::Branch => 1,
        // This copy has not scored yet, so it must not undo an import that made the game a branch.
        Counting::Scores => 0,
    }
}

/// The branch's id is derived from the move at which it leaves `trunk`, so that a later copy of the same
/// branch gets the same id.
fn as_branch(session: Session, trunk: &Game) -> Session {
    let line = session.timeline.whole();
    let in_common =
        line.moves().iter().zip(trunk.moves()).take_while(|(own, other)| own == other).count();
    let id = GameId::derived_from(&format!("{} {}", session.id, line.truncated(in_common + 1)));
    Session { id, version_of: None, ..session.into_branch() }
}

/// A tab also keeps its game in the browser's history, which survives a reload even if storage is blocked.
#[cfg(any(test, target_family = "wasm"))]
impl Session {
    pub fn to_text(&self) -> String {
        super::format::encode(&Entry::Game(self.clone()))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let entry: Entry = super::format::decode(text, super::format::VERSION).ok()?;
        entry.checked()?.session().cloned()
    }
}
