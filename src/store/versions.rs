//! The versions of one game that a device holds, and how a copy from another device joins them.
//!
//! Nearly every game has one version. It has more if two devices played on from the same position in
//! different ways. Each result was a real one on its own device, so an import keeps them all. The first
//! version has the game's own id, and each later one has the [successor](GameId::successor) of the id
//! before it.

use super::{
    entry::{Entry, Tombstone, combine, ending_hash},
    scores::ScoredResult,
};
use crate::play::{Counting, GameId, KnownSeats, Session};

#[derive(Clone)]
pub struct Versions {
    pub entries: Vec<Entry>,
    /// The id that one more version would get.
    pub free_id: GameId,
}

impl Versions {
    /// Whether one of the versions was scored and then deleted.
    pub fn has_deleted_score(&self) -> bool {
        self.tombstones().any(|tombstone| tombstone.score.is_some())
    }

    /// A new version takes the place of a deleted one that had no score, if there is such a place.
    pub fn id_for_new_game(&self) -> GameId {
        let unscored = self.tombstones().find(|tombstone| tombstone.score.is_none());
        unscored.map_or(self.free_id, |tombstone| tombstone.id)
    }

    /// Merges in an entry of an export, and returns the entries that this added or changed.
    pub fn changes_from(&self, incoming: &Entry) -> Vec<Entry> {
        let mut merged = self.clone();
        match incoming {
            Entry::Game(session) => merged.add_game(session),
            Entry::Deleted(tombstone) => merged.add_tombstone(*tombstone),
        }
        merged.prevent_scoring_twice();
        merged.share_confirmed_side();
        merged.entries.retain(|entry| !self.entries.contains(entry));
        merged.entries
    }

    fn tombstones(&self) -> impl Iterator<Item = &Tombstone> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Deleted(tombstone) => Some(tombstone),
            Entry::Game(_) => None,
        })
    }

    fn games(&self) -> impl Iterator<Item = &Session> {
        self.entries.iter().filter_map(Entry::session)
    }

    fn add_game(&mut self, incoming: &Session) {
        let mut session = incoming.clone();
        let is_its_tombstone = |tombstone: &&Tombstone| has_scored(tombstone, incoming);
        let id =
            if let Some(&Tombstone { id, score, .. }) = self.tombstones().find(is_its_tombstone) {
                // The game comes back with the score that it had here.
                session.helped &= score.is_none_or(|score| score.helped);
                if score.is_some_and(|score| score.carried) {
                    session.counting = Counting::Carried;
                }
                id
            } else if let Some((own, combined)) = self.best_match(incoming) {
                session = combined;
                own.id
            } else {
                self.id_for_new_game()
            };
        if let Some(tombstone) = self.tombstones().find(|tombstone| tombstone.id == id) {
            session.revision = session.revision.max(tombstone.revision.saturating_add(1));
        }
        session.version_of = Some(incoming.original_id());
        self.put(Entry::Game(session).moved_to(id));
    }

    /// The version that `incoming` is a copy of, and the game that the two make together.
    fn best_match(&self, incoming: &Session) -> Option<(&Session, Session)> {
        let matches = self
            .games()
            .filter(|own| could_have_same_players(own, incoming))
            .filter_map(|own| Some((own, combine(own, incoming)?)));
        // Moving an unfinished version on to an ending that another version has would score it twice.
        matches.min_by_key(|(own, _)| {
            let has_other_moves = own.timeline.whole() != incoming.timeline.whole();
            (ScoredResult::of(own).is_none(), has_other_moves, own.lineup != incoming.lineup)
        })
    }

    /// A tombstone from another device deletes nothing here. It only brings its score.
    fn add_tombstone(&mut self, incoming: Tombstone) {
        let is_score_known = |entry: &Entry| match entry {
            Entry::Game(session) => has_scored(&incoming, session),
            Entry::Deleted(own) => is_same_score(&incoming, own.score, own.ending),
        };
        let brings_new_score = incoming.score.is_some() && !self.entries.iter().any(is_score_known);
        if brings_new_score || self.entries.is_empty() {
            self.put(Entry::Deleted(incoming).moved_to(self.free_id));
        }
    }

    fn put(&mut self, entry: Entry) {
        match self.entries.iter_mut().find(|own| own.id() == entry.id()) {
            Some(own) => *own = entry,
            None => self.entries.push(entry),
        }
    }

    /// A tombstone has no moves to compare, so any version that has yet to score may be an earlier copy of
    /// the deleted game. Such a version becomes a branch, which can be played but does not score.
    fn prevent_scoring_twice(&mut self) {
        let scored = self.tombstones().filter(|tombstone| tombstone.score.is_some());
        let deleted_endings: Vec<Option<GameId>> = scored.map(|deleted| deleted.ending).collect();
        self.change_games(|session| {
            let could_be_deleted_game = |ending: &Option<GameId>| {
                !session.is_over() || ending.is_none() || *ending == ending_hash(session)
            };
            if ScoredResult::of(session).is_none()
                && deleted_endings.iter().any(could_be_deleted_game)
            {
                *session = session.clone().into_branch();
            }
        });
    }

    /// If the player's side is certain in one version of a game with a friend, it holds for the others.
    fn share_confirmed_side(&mut self) {
        let is_certain = |session: &&Session| {
            session.lineup.has_friend() && session.known_seats() == KnownSeats::Certain
        };
        let Some(side) = self.games().find(is_certain).map(|game| game.lineup.first_plays) else {
            return;
        };
        self.change_games(|session| session.confirm_side(side));
    }

    fn change_games(&mut self, change: impl Fn(&mut Session)) {
        for entry in &mut self.entries {
            let Entry::Game(session) = entry else { continue };
            let before = session.clone();
            change(session);
            if *session != before {
                session.revision = session.revision.saturating_add(1);
            }
        }
    }
}

/// The two players of a game by link have the same id and moves, but each has a game of their own.
fn could_have_same_players(one: &Session, other: &Session) -> bool {
    match one.known_seats().min(other.known_seats()) {
        KnownSeats::None => true,
        KnownSeats::Guessed => one.lineup.seats == other.lineup.seats,
        KnownSeats::Certain => one.lineup == other.lineup,
    }
}

/// Whether the score that `tombstone` keeps is the score of `session`.
fn has_scored(tombstone: &Tombstone, session: &Session) -> bool {
    is_same_score(tombstone, ScoredResult::of(session), ending_hash(session))
}

fn is_same_score(
    tombstone: &Tombstone,
    score: Option<ScoredResult>,
    ending: Option<GameId>,
) -> bool {
    let (Some(own), Some(other)) = (tombstone.score, score) else { return false };
    let have_different_endings =
        matches!((tombstone.ending, ending), (Some(own), Some(other)) if own != other);
    own.pairing == other.pairing && own.outcome == other.outcome && !have_different_endings
}
