//! The running scores. They are not stored as totals, but counted from the saved games. So the write that
//! finishes a game also scores it, and writing that game again cannot score it twice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Document, Mergeable, is_default, ladder::LinkedResults};
use crate::{
    play::{Counting, GameId, Person, Seat, Session},
    rules::{Rules, Side},
};

/// Two players and a rule set. Each pairing has a running score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub seats: [Seat; 2],
    /// The rules as they are while the first seat plays X.
    pub rules: Rules,
    /// Who has the second seat, if that is a person with a face. It is `None` for [`Person::USUAL_GUEST`], who
    /// has the score of the games at one screen in which nobody had a face.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Person>,
}

impl Pairing {
    pub fn of(session: &Session) -> Self {
        let (lineup, rules) = (session.lineup, session.rules());
        let rules = if lineup.first_plays == Side::X { rules } else { rules.for_swapped_sides() };
        let is_usual_guest =
            |friend: &Person| !lineup.has_friend() && *friend == Person::USUAL_GUEST;
        let friend = lineup.person(!lineup.first_plays).filter(|friend| !is_usual_guest(friend));
        Self { seats: lineup.seats, rules, friend }
    }

    /// A friend who has changed only their face is still the same friend.
    pub(super) fn is_same(self, other: Self) -> bool {
        (self.seats, self.rules) == (other.seats, other.rules)
            && self.friend.map(Person::key) == other.friend.map(Person::key)
    }

    /// The same two computers with their seats exchanged. The player may choose them in either order,
    /// and both orders share one running score.
    pub(super) fn in_other_order(self) -> Option<Self> {
        match self.seats {
            [first @ Seat::Computer(_), second @ Seat::Computer(_)] if first != second => {
                Some(Self { seats: [second, first], ..self })
            }
            _ => None,
        }
    }

    fn key(self) -> String {
        let [first, second] = self.seats.map(Seat::name);
        let friend = self.friend.map_or(String::new(), |friend| format!(" {}", friend.key()));
        format!("{first} {second} {}{friend}", self.rules)
    }
}

/// What one finished game adds to the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredResult {
    pub pairing: Pairing,
    pub outcome: FirstSeatOutcome,
    pub helped: bool,
    /// See [`Counting::Carried`].
    pub carried: bool,
    /// The match that the game decided.
    #[serde(default, skip_serializing_if = "is_default")]
    pub decided_match: Option<GameId>,
}

/// How a game went for the player in the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstSeatOutcome {
    Won,
    Drew,
    Lost,
}

impl ScoredResult {
    pub fn of(session: &Session) -> Option<Self> {
        if session.is_side_unconfirmed {
            return None;
        }
        let carried = match session.counting {
            Counting::Scores => false,
            Counting::Carried => true,
            Counting::Imported | Counting::Replay | Counting::Branch => return None,
        };
        let outcome = match session.result?.winner() {
            Some(side) if side == session.lineup.first_plays => FirstSeatOutcome::Won,
            Some(_) => FirstSeatOutcome::Lost,
            None => FirstSeatOutcome::Drew,
        };
        Some(Self {
            pairing: Pairing::of(session),
            outcome,
            helped: session.helped,
            carried,
            decided_match: session.ends_match().then(|| session.match_id()),
        })
    }
}

/// The wins, draws and losses of the player in the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub(super) fn add(&mut self, outcome: FirstSeatOutcome) {
        let count = match outcome {
            FirstSeatOutcome::Won => &mut self.wins,
            FirstSeatOutcome::Drew => &mut self.draws,
            FirstSeatOutcome::Lost => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }

    /// Adds a tally that was counted for the other seat.
    pub(super) fn plus_opposite(self, other: Self) -> Self {
        self.combined(Self { wins: other.losses, losses: other.wins, ..other }, u32::saturating_add)
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: combine(self.wins, other.wins),
            draws: combine(self.draws, other.draws),
            losses: combine(self.losses, other.losses),
        }
    }
}

/// The contents of `scores.json`: the carried totals, the resets, and the results from progress links. Entries are only ever added to it,
/// so two copies can always be merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// Running scores that were kept as totals and not as games: by the storage that each came from, and then by pairing.
    carried: BTreeMap<GameId, BTreeMap<String, Tally>>,
    /// The key in `carried` of this device's own storage.
    home: Option<GameId>,
    /// For each pairing, the games and the carried scores that no longer count because the score was reset.
    cleared: BTreeMap<String, BTreeSet<GameId>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) linked: LinkedResults,
}

impl Scores {
    pub(super) fn with_only(linked: LinkedResults) -> Self {
        Self { linked, ..Self::default() }
    }

    pub fn tally(
        &self,
        pairing: Pairing,
        results: impl Iterator<Item = (GameId, ScoredResult)>,
    ) -> Tally {
        let key = pairing.key();
        let cleared = self.cleared.get(&key);
        let still_counts = |id: &GameId| !cleared.is_some_and(|cleared| cleared.contains(id));
        let carried = self.carried.iter().filter(|(source, _)| still_counts(source));
        let mut tally = carried
            .filter_map(|(_, tallies)| tallies.get(&key))
            .fold(Tally::default(), |sum, &tally| sum.combined(tally, u32::saturating_add));
        for (id, result) in results {
            if result.pairing.is_same(pairing) && !result.carried && still_counts(&id) {
                tally.add(result.outcome);
            }
        }
        tally
    }

    /// Resets one running score, by noting that `games` and the carried totals no longer count in it.
    pub fn reset(&mut self, pairing: Pairing, games: &[GameId]) {
        let cleared = self.cleared.entry(pairing.key()).or_default();
        cleared.extend(games.iter().chain(self.carried.keys()));
    }

    /// Merges in this storage's own totals. `name` becomes the storage's id, unless it has one already.
    pub(super) fn carry_over(&mut self, name: GameId, tallies: &BTreeMap<String, Tally>) {
        let home = *self.home.get_or_insert(name);
        self.carry(home, tallies);
    }

    fn carry(&mut self, source: GameId, tallies: &BTreeMap<String, Tally>) {
        let known = self.carried.entry(source).or_default();
        for (key, &tally) in tallies {
            let known = known.entry(key.clone()).or_default();
            *known = known.combined(tally, u32::max);
        }
    }
}

impl Mergeable for Scores {
    fn merge(&mut self, other: &Self) {
        for (&source, tallies) in &other.carried {
            self.carry(source, tallies);
        }
        for (key, ids) in &other.cleared {
            self.cleared.entry(key.clone()).or_default().extend(ids);
        }
        self.linked.merge(&other.linked);
    }
}

impl Document for Scores {
    const NAME: &'static str = "scores";
}
