//! Reviews a game: grades every move, and finds the move that decided the result.

use super::{grade::Verdict, reviewed_move::ReviewedMove};
use crate::{
    ai::{Estimate, Value},
    rules::{Game, GameResult, Side},
    text::{MessageId, Phrase, phrase},
};

/// The greatest height on the graph that an estimate can have. Only proved results go beyond it.
const ESTIMATE_HEIGHT: f32 = 0.8;
/// A proved win is drawn lower by this much for each further ply that it takes, up to
/// `MAX_PLIES_COUNTED`. The slowest win is then still above any estimate.
const HEIGHT_LOST_PER_PLY: f32 = 0.01;
const MAX_PLIES_COUNTED: f32 = 20.0;

/// Which side is ahead at one point of the review's graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advantage {
    /// From 1, where X has won, to −1, where O has.
    pub height: f32,
    pub is_proved: bool,
}

impl Advantage {
    fn of(value: Value, estimate: Estimate) -> Self {
        let lead = (2.0 * estimate.share_of(Side::X) - 1.0) as f32;
        let scale = match value.plies() {
            Some(plies) => {
                1.0 - (f32::from(plies) - 1.0).min(MAX_PLIES_COUNTED) * HEIGHT_LOST_PER_PLY
            }
            None => ESTIMATE_HEIGHT,
        };
        Self { height: lead * scale, is_proved: value != Value::Unknown }
    }
}

/// The review of a game. It is filled in from the last move backwards, because games are usually
/// decided near their end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The moves before this ply were dealt, and are not judged.
    first_ply: usize,
    plies: usize,
    newest_first: Vec<ReviewedMove>,
}

impl Review {
    pub async fn of(game: &Game) -> Self {
        let mut review = Self::empty(game, 0);
        for ply in (0..game.plies()).rev() {
            let hindsight = review.get(ply + 1).map(ReviewedMove::hindsight).unwrap_or_default();
            review.add(ReviewedMove::of(game, ply, hindsight).await);
        }
        review
    }

    pub fn empty(game: &Game, first_ply: usize) -> Self {
        Self {
            first_ply: first_ply.min(game.plies()),
            plies: game.plies(),
            newest_first: Vec::new(),
        }
    }

    /// Adds the review of the latest move that did not have one.
    pub fn add(&mut self, played: ReviewedMove) {
        self.newest_first.push(played);
    }

    pub fn first_ply(&self) -> usize {
        self.first_ply
    }

    pub fn plies(&self) -> usize {
        self.plies
    }

    /// How many moves have yet to be reviewed.
    pub fn moves_waiting(&self) -> usize {
        self.plies - self.first_ply - self.newest_first.len()
    }

    /// The move made after `ply` plies, once it has been reviewed.
    pub fn get(&self, ply: usize) -> Option<&ReviewedMove> {
        self.newest_first.get(self.plies.checked_sub(ply + 1)?)
    }

    /// The moves reviewed so far, in order, each with the number of plies before it.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        (self.plies - self.newest_first.len()..self.plies).zip(self.newest_first.iter().rev())
    }

    /// The advantage at the start and after each ply. An entry is `None` if its move was dealt or
    /// has not been reviewed yet.
    pub fn advantages(&self) -> Vec<Option<Advantage>> {
        let start = self.get(self.first_ply).and_then(|ReviewedMove { analysis, .. }| {
            Some(Advantage::of(analysis.value()?, analysis.estimate()?))
        });
        let after = |ply| self.get(ply).map(|played| Advantage::of(played.value, played.estimate));
        let dealt = std::iter::repeat_n(None, self.first_ply);
        dealt.chain([start]).chain((self.first_ply..self.plies).map(after)).collect()
    }

    /// The advantages as the graph draws them. An estimate swings a little towards whoever moved last,
    /// so each is averaged with its neighbours, except beside a mistake or a proved result.
    pub fn graph(&self) -> Vec<Option<Advantage>> {
        let advantages = self.advantages();
        let mut smoothed = advantages.clone();
        for (ply, around) in advantages.windows(3).enumerate() {
            let has_mistake =
                (ply..ply + 2).filter_map(|ply| self.get(ply)).any(ReviewedMove::is_costly);
            if let [Some(before), Some(own), Some(after)] = *around
                && !(has_mistake || before.is_proved || own.is_proved || after.is_proved)
            {
                let height = (before.height + 2.0 * own.height + after.height) / 4.0;
                smoothed[ply + 1] = Some(Advantage { height, ..own });
            }
        }
        smoothed
    }

    /// The ply of the move after which the proved outcome never changed again. If the outcome never
    /// changed at all, this is the first move of a won game, and `None` for a drawn one.
    pub fn deciding_ply(&self) -> Option<usize> {
        let outcome = |advantage: Option<Advantage>| {
            advantage.filter(|advantage| advantage.is_proved)?.height.partial_cmp(&0.0)
        };
        let outcomes: Vec<_> =
            self.advantages().into_iter().skip(self.first_ply).map(outcome).collect();
        let last = (*outcomes.last()?)?;
        match outcomes.iter().rposition(|&outcome| outcome != Some(last)) {
            Some(change) => Some(self.first_ply + change),
            None if last.is_eq() => None,
            None => Some(self.first_ply),
        }
    }

    /// The ply of the move that the player should look at. That is the deciding move if it was a
    /// mistake, and otherwise the loser's last mistake before it.
    pub fn turning_ply(&self) -> Option<usize> {
        let deciding = self.deciding_ply()?;
        let played = self.get(deciding)?;
        if played.is_costly() {
            return Some(deciding);
        }
        let loser = match played.value {
            Value::Win(_) => !played.side,
            Value::Loss(_) => played.side,
            Value::Draw | Value::Unknown => return Some(deciding),
        };
        let is_losers_mistake = |&(ply, earlier): &(usize, &ReviewedMove)| {
            ply < deciding && earlier.side == loser && earlier.is_costly()
        };
        if let Some((ply, _)) = self.moves().rfind(is_losers_mistake) {
            return Some(ply);
        }
        // Until the review is complete, it may still find an earlier mistake.
        if self.moves_waiting() == 0 { Some(deciding) } else { None }
    }

    /// `result` is how the game really ended, which need not follow from its moves: a lost game may have
    /// been drawn by agreement, or won on time.
    pub fn summary(&self, result: Option<GameResult>) -> Phrase {
        let Some((ply, played)) = self.turning_ply().and_then(|ply| Some((ply, self.get(ply)?)))
        else {
            let is_fair = self.plies > self.first_ply
                && self.moves().all(|(_, played)| played.value == Value::Draw);
            return phrase(if is_fair { MessageId::ReviewFair } else { MessageId::ReviewUnproved });
        };
        let id = if Some(ply) == self.deciding_ply() {
            match (played.verdict(), played.value) {
                (Verdict::Blunder, Value::Draw) => MessageId::ReviewMissedWin,
                (Verdict::Blunder, _) => MessageId::ReviewLostBy,
                (_, Value::Win(_)) => MessageId::ReviewWonAfter,
                (_, Value::Loss(_)) => MessageId::ReviewLostAfter,
                _ => MessageId::ReviewDrawnAfter,
            }
        } else {
            MessageId::ReviewTurnedOn
        };
        let has_escaped = result.is_some_and(|result| result.winner() != Some(!played.side));
        let id = match id {
            MessageId::ReviewLostBy | MessageId::ReviewLostAfter if has_escaped => {
                MessageId::ReviewUnusedWin
            }
            // The game was lost on time or given up, and not by this move.
            MessageId::ReviewLostBy if result.is_some_and(GameResult::is_early) => {
                MessageId::ReviewLosingAfter
            }
            id => id,
        };
        phrase(id).with("side", played.side).count("number", ply / 2 + 1).with("cell", played.cell)
    }
}

/// An estimate in words, for the side that it favours.
pub fn estimate_phrase(estimate: Estimate) -> Phrase {
    let side = if estimate.percent_of(Side::X) >= 50 { Side::X } else { Side::O };
    phrase(MessageId::Estimate).with("side", side).count("percent", estimate.percent_of(side))
}
