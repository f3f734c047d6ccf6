//! The score against each friend, at one screen and live, under any rules.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};

use super::{Store, Tally};
use crate::play::{Person, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FriendRecord {
    /// The friend as they last appeared. It is `None` for all the friends without a face, as in games by link.
    pub friend: Option<Person>,
    pub games: Tally,
    pub matches: Tally,
    last_played: Option<DateTime<Utc>>,
}

impl Store {
    /// The friend who was played last comes first.
    pub fn friends(&self) -> Vec<FriendRecord> {
        let mut records: BTreeMap<Option<String>, FriendRecord> = BTreeMap::new();
        let mut results = Vec::from_iter(
            self.archive.entries().filter_map(|entry| Some((entry.saved_at(), entry.score()?))),
        );
        results.sort_by_key(|&(when, _)| when);
        // A game that was put aside, or a second tab, can finish a match again. The first finish stands.
        let mut decided_matches = BTreeSet::new();
        for (when, result) in results {
            let friend = match result.pairing.seats[1] {
                Seat::Person => result.pairing.friend.or(Some(Person::USUAL_GUEST)),
                Seat::Friend => result.pairing.friend,
                Seat::Computer(_) => continue,
            };
            let record = records.entry(friend.map(Person::key)).or_default();
            (record.friend, record.last_played) = (friend, when);
            record.games.add(result.outcome);
            if result.decided_match.is_some_and(|id| decided_matches.insert(id)) {
                record.matches.add(result.outcome);
            }
        }
        let mut records: Vec<_> = records.into_values().collect();
        records.sort_by_key(|record| std::cmp::Reverse(record.last_played));
        records
    }
}
