//! Results against the computer, in the form that a progress link carries and that merges without double counting.
//!
//! A link has no room for every game. It names its latest results one by one, so that each is counted once however
//! it arrives, and has only totals for the earlier ones. Those may include games that are saved here too, so for
//! that earlier time the larger count stands.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::{ai::Opponent, rules::Rules};

/// A link names no more results than this one by one.
pub const MOST_NAMED_RESULTS: usize = 120;

/// Minutes since 1970. A time that is not known counts as 0.
type Minute = u32;
/// The last bytes of a game's id.
type ShortId = [u8; 3];

/// Links hold the position of a variant, so a new one must go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    WonWithHelp,
    Drew,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LadderResult {
    pub at: Minute,
    pub id: ShortId,
    pub opponent: Opponent,
    pub ending: Ending,
}

impl LadderResult {
    /// What the game is recognised by. Its time is not a part of that, because two devices may disagree on it.
    pub(super) fn game(&self) -> (ShortId, Opponent, Ending) {
        (self.id, self.opponent, self.ending)
    }
}

/// How many games against each opponent have ended in each way, under any rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder(BTreeMap<Opponent, [u32; 4]>);

impl Ladder {
    pub fn count(&self, opponent: Opponent, ending: Ending) -> u32 {
        self.0.get(&opponent).map_or(0, |counts| counts[ending as usize])
    }

    pub fn wins(&self, opponent: Opponent) -> u32 {
        self.count(opponent, Ending::Won).saturating_add(self.count(opponent, Ending::WonWithHelp))
    }

    pub fn has_win(&self) -> bool {
        self.0.keys().any(|&opponent| self.wins(opponent) > 0)
    }

    pub fn games(&self) -> u32 {
        self.0.values().flatten().fold(0, |sum, &count| sum.saturating_add(count))
    }

    pub(super) fn of(results: &[LadderResult]) -> Self {
        let mut ladder = Self::default();
        for result in results {
            ladder.0.entry(result.opponent).or_default()[result.ending as usize] += 1;
        }
        ladder
    }

    pub(super) fn combine(&mut self, other: &Self, combine: fn(u32, u32) -> u32) {
        for (&opponent, counts) in &other.0 {
            for (own, &count) in self.0.entry(opponent).or_default().iter_mut().zip(counts) {
                *own = combine(*own, count);
            }
        }
    }
}

/// What progress links have brought.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkedResults {
    pub(super) latest: BTreeSet<LadderResult>,
    /// The totals of all the results up to and including each of these times.
    pub(super) earlier: BTreeMap<Minute, Ladder>,
    pub(super) beaten_unaided: Vec<(Opponent, Rules)>,
}

impl LinkedResults {
    pub fn merge(&mut self, other: &Self) {
        self.latest.extend(&other.latest);
        for (&until, totals) in &other.earlier {
            self.earlier.entry(until).or_default().combine(totals, u32::max);
        }
        for beaten in &other.beaten_unaided {
            if !self.beaten_unaided.contains(beaten) {
                self.beaten_unaided.push(*beaten);
            }
        }
    }

    /// Refuses more than a link can hold. Times from a clock that ran fast are moved back to end at `now`, or
    /// the games that are played until then would be taken for ones that the totals include.
    pub fn checked(mut self, now: DateTime<Utc>) -> Option<Self> {
        const A_DAY: Minute = 24 * 60;
        let most_ticks = Opponent::ALL.len() * Rules::NAMED.len();
        if self.latest.len() > MOST_NAMED_RESULTS
            || self.earlier.len() > 1
            || self.beaten_unaided.len() > most_ticks
        {
            return None;
        }
        let last =
            self.latest.iter().map(|result| result.at).chain(self.earlier.keys().copied()).max();
        let ahead =
            last.unwrap_or(0).saturating_sub((now.timestamp() / 60).try_into().unwrap_or(0));
        if ahead > A_DAY {
            let back = |minute: Minute| minute.saturating_sub(ahead);
            self.latest = self
                .latest
                .iter()
                .map(|&result| LadderResult { at: back(result.at), ..result })
                .collect();
            self.earlier =
                self.earlier.into_iter().map(|(until, totals)| (back(until), totals)).collect();
        }
        Some(self)
    }

    pub fn ladder(&self) -> Ladder {
        self.ladder_with(&Vec::from_iter(self.latest.iter().copied()))
    }

    /// `results` are all that are known one by one, oldest first.
    pub(super) fn ladder_with(&self, results: &[LadderResult]) -> Ladder {
        let mut ladder = Ladder::of(results);
        for (&until, totals) in &self.earlier {
            let mut with_later = Ladder::of(after(until, results));
            with_later.combine(totals, u32::saturating_add);
            ladder.combine(&with_later, u32::max);
        }
        ladder
    }
}

pub fn after(minute: Minute, results: &[LadderResult]) -> &[LadderResult] {
    &results[results.partition_point(|result| result.at <= minute)..]
}

#[test]
fn results_are_refused_if_they_are_more_than_a_link_holds() {
    let (opponent, ending) = (Opponent::Gentle, Ending::Won);
    let results = |latest: usize, totals: Minute, ticks| LinkedResults {
        latest: (0..latest as Minute)
            .map(|at| LadderResult { at, id: [0; 3], opponent, ending })
            .collect(),
        earlier: (0..totals).map(|until| (until, Ladder::default())).collect(),
        beaten_unaided: vec![(opponent, Rules::VANISHING); ticks],
    };
    let most = MOST_NAMED_RESULTS;
    let samples =
        [results(most, 1, 8), results(most + 1, 1, 8), results(most, 2, 8), results(most, 1, 1000)];
    assert_eq!(
        samples.map(|sample| sample.checked(Utc::now()).is_some()),
        [true, false, false, false]
    );
}
