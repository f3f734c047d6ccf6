//! The player's results against the computer: those of the saved games, and those that came in progress links.

use std::collections::BTreeMap;

use super::{
    Store,
    ladder::{Ending, Ladder, LadderResult, LinkedResults, after},
    scores::{FirstSeatOutcome, ScoredResult},
};
use crate::{ai::Opponent, play::Seat, rules::Rules};

impl ScoredResult {
    fn against_computer(self) -> Option<(Opponent, Ending)> {
        let [Seat::Person, Seat::Computer(opponent)] = self.pairing.seats else { return None };
        let ending = match self.outcome {
            FirstSeatOutcome::Won if self.helped => Ending::WonWithHelp,
            FirstSeatOutcome::Won => Ending::Won,
            FirstSeatOutcome::Drew => Ending::Drew,
            FirstSeatOutcome::Lost => Ending::Lost,
        };
        Some((opponent, ending))
    }
}

impl Store {
    pub fn ladder(&self) -> Ladder {
        self.scores.get().linked.ladder_with(&self.ladder_results())
    }

    /// Every result that is known one by one, oldest first.
    fn ladder_results(&self) -> Vec<LadderResult> {
        let saved = self.archive.entries().filter_map(|entry| {
            let (opponent, ending) = entry.score()?.against_computer()?;
            let minutes = entry.saved_at().map_or(0, |time| time.timestamp() / 60);
            let [_, id @ ..] = entry.original_id().as_seed().to_be_bytes();
            Some(LadderResult { at: minutes.try_into().unwrap_or(0), id, opponent, ending })
        });
        let mut results: Vec<_> = saved.collect();
        let mut linked: BTreeMap<_, _> =
            self.scores.get().linked.latest.iter().map(|result| (result.game(), *result)).collect();
        for result in &results {
            linked.remove(&result.game());
        }
        results.extend(linked.into_values());
        results.sort_unstable();
        results
    }

    /// What a progress link says of the ladder, if it has room to name this many results. Its ticks are those on
    /// the boards that have names.
    pub(super) fn results_for_link(&self, named: usize) -> LinkedResults {
        let (linked, results) = (&self.scores.get().linked, self.ladder_results());
        let last_left_out = results.iter().rev().nth(named).map(|result| result.at);
        let until = last_left_out.max(linked.earlier.keys().next_back().copied());
        let latest = until.map_or(&results[..], |until| after(until, &results));
        let mut totals = linked.ladder_with(&results);
        totals.combine(&Ladder::of(latest), u32::saturating_sub);

        let won = self.archive.scored_results().filter_map(|(_, result)| {
            let (opponent, ending) = result.against_computer()?;
            (ending == Ending::Won).then_some((opponent, result.pairing.rules))
        });
        let mut beaten_unaided = linked.beaten_unaided.clone();
        for beaten in won.filter(|(_, rules)| Rules::NAMED.contains(rules)) {
            if !beaten_unaided.contains(&beaten) {
                beaten_unaided.push(beaten);
            }
        }
        LinkedResults {
            latest: latest.iter().copied().collect(),
            earlier: until.map(|until| (until, totals)).into_iter().collect(),
            beaten_unaided,
        }
    }

    /// Whether merging `incoming` would change the ladder or its ticks.
    pub(super) fn lacks_results_of(&self, incoming: &LinkedResults) -> bool {
        let (mut merged, results) = (self.scores.get().linked.clone(), self.ladder_results());
        let before = merged.ladder_with(&results);
        let is_known = |new: &LadderResult| results.iter().any(|known| known.game() == new.game());
        let has_new_result = !incoming.latest.iter().all(is_known);
        merged.merge(incoming);
        let is_unticked = |&(opponent, rules)| !self.has_beaten_unaided(opponent, rules);
        has_new_result
            || merged.ladder_with(&results) != before
            || incoming.beaten_unaided.iter().any(is_unticked)
    }

    pub fn has_beaten_unaided(&self, opponent: Opponent, rules: Rules) -> bool {
        let is_unaided_win = |result: ScoredResult| {
            result.pairing.rules == rules
                && result.against_computer() == Some((opponent, Ending::Won))
        };
        self.scores.get().linked.beaten_unaided.contains(&(opponent, rules))
            || self.archive.scored_results().any(|(_, result)| is_unaided_win(result))
    }

    pub fn has_passed_final_test(&self) -> bool {
        self.progress().beat_perfect || self.has_beaten_unaided(Opponent::Perfect, Rules::VANISHING)
    }
}
