//! What is kept under a game's id, and how two copies of it become one.

use serde::{Deserialize, Serialize};

use super::{Counting, GameId, Session, scores::Point};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Entry {
    Game(Session),
    /// What a deleted game leaves: its part in the score, and word to other tabs that it is gone.
    Deleted {
        id: GameId,
        revision: u32,
        point: Option<Point>,
    },
}

/// Two copies of one entry, put together with no move lost.
pub struct Merged {
    /// What the id now holds.
    pub entry: Entry,
    /// The other copy under an id of its own, if the two went different ways.
    pub branch: Option<Session>,
}

impl Entry {
    pub fn deleting(session: &Session) -> Self {
        let revision = session.revision.saturating_add(1);
        Self::Deleted { id: session.id, revision, point: Point::of(session) }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Game(session) => session.id,
            Self::Deleted { id, .. } => *id,
        }
    }

    pub fn moved_to(mut self, new_id: GameId) -> Self {
        let (Self::Game(Session { id, .. }) | Self::Deleted { id, .. }) = &mut self;
        *id = new_id;
        self
    }

    pub fn revision(&self) -> u32 {
        match self {
            Self::Game(session) => session.revision,
            Self::Deleted { revision, .. } => *revision,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Game(session) => Some(session),
            Self::Deleted { .. } => None,
        }
    }

    pub fn point(&self) -> Option<Point> {
        match self {
            Self::Game(session) => Point::of(session),
            Self::Deleted { point, .. } => *point,
        }
    }

    /// As [`Session::checked`].
    pub fn checked(self) -> Option<Self> {
        match self {
            Self::Game(session) => session.checked().map(Self::Game),
            Self::Deleted { .. } => Some(self),
        }
    }

    /// Merging the same copy again changes nothing. In a tie `self` stays, so that two tabs cannot
    /// go on correcting each other.
    pub fn merge(self, other: Self) -> Merged {
        let entry = match (self, other) {
            (Self::Game(own), Self::Game(other)) => return merge_games(own, other),
            // Whoever deleted an unfinished game had not seen it end, and the other way round.
            (own, other) if own.point().is_some() != other.point().is_some() => {
                if own.point().is_some() { own } else { other }
            }
            (own, other) if other.revision() > own.revision() => other,
            (own, _) => own,
        };
        Merged { entry, branch: None }
    }
}

fn merge_games(own: Session, other: Session) -> Merged {
    let (later, earlier) =
        if other.revision > own.revision { (&other, &own) } else { (&own, &other) };
    let (kept, branch) = if supersedes(later, earlier) {
        (combine(later, earlier), None)
    } else if supersedes(earlier, later) {
        (combine(earlier, later), None)
    } else if other.is_over() && !own.is_over() {
        // The id goes with the first ending, which is the one that scores.
        let branch = as_branch(own, other.timeline.whole());
        (other, Some(branch))
    } else {
        let branch = as_branch(other, own.timeline.whole());
        (own, Some(branch))
    };
    Merged { entry: Entry::Game(kept), branch }
}

/// Whether `session` holds all that `other` does.
fn supersedes(session: &Session, other: &Session) -> bool {
    if other.is_over() {
        stand_alike(session, other)
    } else {
        session.has_passed(other.timeline.whole())
    }
}

fn stand_alike(one: &Session, other: &Session) -> bool {
    one.timeline.whole() == other.timeline.whole() && one.result == other.result
}

fn combine(winner: &Session, loser: &Session) -> Session {
    let mut combined = winner.clone();
    combined.revision = winner.revision.max(loser.revision);
    combined.sent |= loser.sent && stand_alike(winner, loser);
    // A copy that fell behind cannot have helped a game to its end.
    combined.helped |= loser.helped && !winner.is_over();
    for line in &loser.taken_back {
        combined.note_taken_back(line.clone());
    }
    combined
}

/// Its id follows from where it leaves `trunk`, so that a later copy of it finds the same branch.
fn as_branch(session: Session, trunk: &Game) -> Session {
    let line = session.timeline.whole();
    let in_common =
        line.moves().iter().zip(trunk.moves()).take_while(|(own, other)| own == other).count();
    let id = GameId::derived_from(&format!("{} {}", session.id, line.truncated(in_common + 1)));
    session.unscored_under(id)
}

impl Session {
    /// This game as a second version of itself.
    pub(super) fn unscored_under(self, id: GameId) -> Self {
        let counting = match self.counting {
            Counting::Scores | Counting::Carried => Counting::Branch,
            unscored => unscored,
        };
        Self { id, counting, ..self }
    }
}

/// A tab keeps its game in its history too, which outlasts a reload even where storage does not.
#[cfg(any(test, target_family = "wasm"))]
impl Session {
    pub fn to_text(&self) -> String {
        super::storage::encode(&Entry::Game(self.clone()))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        super::storage::Format::CURRENT.decode::<Entry>(text).ok()?.checked()?.session().cloned()
    }
}
