//! A judgement on every move of a game.

use serde::{Deserialize, Serialize};

use super::{
    grade::{Grade, Verdict},
    why::Why,
};
use crate::{
    ai::{Analysis, Estimate, ExactValues, Hindsight, PlayedMove, Value, analysis_serde, pause},
    rules::{Cell, CellSet, Game, Side},
    text::{MessageId, Phrase, phrase},
};

/// How far from the middle of the graph the surest estimate stands. Proofs take the rest.
const ESTIMATE_HEIGHT: f32 = 0.7;
/// In percent.
const STILL_WINNING: u16 = 90;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    pub side: Side,
    pub cell: Cell,
    pub value: Value,
    pub grade: Grade,
    /// Whether the grade rests on a proof.
    pub is_proved: bool,
    /// After the move.
    pub estimate: Estimate,
    /// The position before the move.
    #[serde(with = "analysis_serde")]
    pub analysis: Analysis,
}

impl Reviewed {
    /// Judges the move that `game` made after `ply` plies.
    pub async fn of(game: &Game, ply: usize, hindsight: Hindsight) -> Self {
        pause().await;
        let (side, cell) = (Side::after(ply), game.moves()[ply]);
        let (analysis, guess) =
            Analysis::with_played_move(&game.truncated(ply), Some(PlayedMove { cell, hindsight }))
                .await;
        let value = match (analysis.value_of(cell), hindsight) {
            (Some(Value::Unknown), Hindsight::Exact(win @ Value::Win(_))) => win,
            (value, _) => value.unwrap_or(Value::Unknown),
        };
        let estimate = Estimate::of_value(side, value).or(guess).unwrap_or(Estimate::EVEN);
        let best = analysis.estimate().unwrap_or(estimate);
        let (grade, is_proved) = match Grade::proved(value, analysis.value().unwrap_or(value)) {
            // The win seems still to be there, only too far off to be proved.
            Some(Grade::MissedWin) if estimate.percent_of(side) >= STILL_WINNING => {
                (Grade::Inaccuracy, false)
            }
            Some(grade) => (grade, true),
            None if value.is_win() || analysis.suggestion() == Some(cell) => (Grade::Best, false),
            None => {
                let points = best.percent_of(side).saturating_sub(estimate.percent_of(side));
                (Grade::estimated(points).max(Grade::Good), false)
            }
        };
        Self { side, cell, value, grade, is_proved, estimate, analysis }
    }

    /// What this says of the move before it.
    pub fn hindsight(&self) -> Hindsight {
        match self.analysis.value() {
            Some(value @ (Value::Win(_) | Value::Loss(_))) => {
                Hindsight::Exact(value.for_previous_mover())
            }
            _ if self.value.is_win() => Hindsight::Loses,
            _ => Hindsight::Nothing,
        }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.value, self.analysis.value().unwrap_or(Value::Unknown))
    }

    /// Whether it is worth a dot on the graph, and a second try.
    pub fn is_costly(&self) -> bool {
        self.grade >= Grade::Mistake
    }

    /// The move to have played instead, if this one fell short.
    pub fn better(&self) -> Option<Cell> {
        self.analysis.suggestion().filter(|_| self.grade >= Grade::Inaccuracy)
    }

    /// The proved best moves or else the suggestion, if this one fell short.
    pub fn all_better(&self) -> Vec<Cell> {
        let others = self.analysis.best().into_iter().filter(|&cell| Some(cell) != self.better());
        self.better().map(|first| [first].into_iter().chain(others).collect()).unwrap_or_default()
    }

    /// The moves that would have kept the outcome.
    pub fn keepers(&self) -> CellSet {
        let best = self.analysis.value();
        self.analysis.cells_where(|value| best.is_some_and(|best| value.has_outcome_of(best)))
    }

    /// The reason for the move or, where it fell short and has no proof to show, for the better one.
    pub async fn why(&self, before: &Game) -> Why {
        let cell = self.better().filter(|_| self.value == Value::Unknown).unwrap_or(self.cell);
        let value =
            self.analysis.value_of(cell).filter(|_| cell != self.cell).unwrap_or(self.value);
        Why::of(before, cell, value, ExactValues::of(before).await.as_ref()).await
    }
}

/// Who is winning, from 1 for X to −1 for O.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub height: f32,
    pub is_proved: bool,
}

impl Standing {
    /// The slowest win still stands well clear of a draw.
    fn of(side: Side, value: Value, estimate: Estimate) -> Self {
        let lead = (2.0 * estimate.share_of(Side::X) - 1.0) as f32;
        let scale = match value.plies() {
            Some(plies) => 1.0 - (f32::from(plies) - 1.0).min(20.0) * 0.03,
            None => ESTIMATE_HEIGHT,
        };
        // Most of a game is spent near the middle, so small leads are drawn larger.
        Self {
            height: lead.abs().sqrt().copysign(lead) * scale,
            is_proved: Estimate::of_value(side, value).is_some(),
        }
    }
}

/// It fills in from the last move backwards, since games are decided near their end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The moves before this ply were dealt, and are not judged.
    first_ply: usize,
    plies: usize,
    last_first: Vec<Reviewed>,
}

impl Review {
    pub async fn of(game: &Game) -> Self {
        let mut review = Self::blank(game, 0);
        for ply in (0..game.plies()).rev() {
            let hindsight = review.get(ply + 1).map(Reviewed::hindsight).unwrap_or_default();
            review.add(Reviewed::of(game, ply, hindsight).await);
        }
        review
    }

    pub fn blank(game: &Game, first_ply: usize) -> Self {
        Self { first_ply: first_ply.min(game.plies()), plies: game.plies(), last_first: Vec::new() }
    }

    /// Records the latest of the moves that were waiting.
    pub fn add(&mut self, played: Reviewed) {
        self.last_first.push(played);
    }

    pub fn first_ply(&self) -> usize {
        self.first_ply
    }

    pub fn plies(&self) -> usize {
        self.plies
    }

    /// How many moves, have yet to be reviewed.
    pub fn moves_waiting(&self) -> usize {
        self.plies - self.first_ply - self.last_first.len()
    }

    /// The move made after `ply` plies, once it has been reviewed.
    pub fn get(&self, ply: usize) -> Option<&Reviewed> {
        self.last_first.get(self.plies.checked_sub(ply + 1)?)
    }

    /// The moves reviewed so far, in order, each with the number of plies before it.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, &Reviewed)> {
        (self.plies - self.last_first.len()..self.plies).zip(self.last_first.iter().rev())
    }

    /// At the start and after each ply. It is `None` where the review has yet to come.
    pub fn standings(&self) -> Vec<Option<Standing>> {
        let start = self.get(self.first_ply).and_then(|Reviewed { analysis, .. }| {
            Some(Standing::of(Side::after(self.first_ply), analysis.value()?, analysis.estimate()?))
        });
        let after = |ply| {
            self.get(ply).map(|played| Standing::of(played.side, played.value, played.estimate))
        };
        let dealt = std::iter::repeat_n(None, self.first_ply);
        dealt.chain([start]).chain((self.first_ply..self.plies).map(after)).collect()
    }

    /// The ply of the move after which the proved outcome never changed again, if it ever did or if
    /// the game was won from its first move.
    pub fn deciding_ply(&self) -> Option<usize> {
        let outcome = |standing: Option<Standing>| {
            standing.filter(|standing| standing.is_proved)?.height.partial_cmp(&0.0)
        };
        let outcomes: Vec<_> =
            self.standings().into_iter().skip(self.first_ply).map(outcome).collect();
        let last = (*outcomes.last()?)?;
        let change = outcomes.iter().rposition(|&outcome| outcome != Some(last));
        Some(self.first_ply + change.or(last.is_ne().then_some(0))?)
    }

    /// The move to look at: the one that decided if that was a slip, or else the loser's last slip.
    pub fn turning_ply(&self) -> Option<usize> {
        let deciding = self.deciding_ply()?;
        let played = self.get(deciding)?;
        let loser = match played.value {
            _ if played.is_costly() => return Some(deciding),
            Value::Win(_) => !played.side,
            Value::Loss(_) => played.side,
            Value::Draw | Value::Unknown => return Some(deciding),
        };
        let is_slip = |&(ply, slip): &(usize, &Reviewed)| {
            ply < deciding && slip.side == loser && slip.is_costly()
        };
        let slip = self.moves().rfind(is_slip).map(|(ply, _)| ply);
        slip.or((self.moves_waiting() == 0).then_some(deciding))
    }

    pub fn summary(&self) -> Phrase {
        let Some((ply, played)) = self.turning_ply().and_then(|ply| Some((ply, self.get(ply)?)))
        else {
            let is_level = self.plies > self.first_ply
                && self.moves().all(|(_, played)| played.value == Value::Draw);
            return phrase(if is_level {
                MessageId::ReviewLevel
            } else {
                MessageId::ReviewUnproved
            });
        };
        let id = match (played.verdict(), played.value) {
            _ if Some(ply) != self.deciding_ply() => MessageId::ReviewTurnedOn,
            (Verdict::Blunder, Value::Draw) => MessageId::ReviewMissedWin,
            (Verdict::Blunder, _) => MessageId::ReviewLostBy,
            (_, Value::Win(_)) if ply == 0 && played.is_proved => MessageId::ReviewWonBy,
            (_, Value::Win(_)) => MessageId::ReviewWonAfter,
            (_, Value::Loss(_)) => MessageId::ReviewLostAfter,
            _ => MessageId::ReviewDrawnAfter,
        };
        phrase(id).with("side", played.side).count("number", ply / 2 + 1).with("cell", played.cell)
    }
}

/// An estimate in words, for the side that it favours.
pub fn estimate_phrase(estimate: Estimate) -> Phrase {
    let side = if estimate.percent_of(Side::X) >= 50 { Side::X } else { Side::O };
    phrase(MessageId::Estimate).with("side", side).count("percent", estimate.percent_of(side))
}
