//! The score against each friend, at one screen and live, under any rules.

use std::collections::BTreeMap;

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
        for entry in self.archive.entries() {
            let Some(result) = entry.score() else { continue };
            let when = entry.session().map(|session| session.saved_at);
            let friend = match result.pairing.seats[1] {
                Seat::Person => result.pairing.friend.or(Some(Person::USUAL_GUEST)),
                Seat::Friend => result.pairing.friend,
                Seat::Computer(_) => continue,
            };
            let record = records.entry(friend.map(Person::key)).or_default();
            if when >= record.last_played {
                (record.friend, record.last_played) = (friend, when);
            }
            record.games.add(result.outcome);
            if result.ends_match {
                record.matches.add(result.outcome);
            }
        }
        let mut records: Vec<_> = records.into_values().collect();
        records.sort_by_key(|record| std::cmp::Reverse(record.last_played));
        records
    }
}
