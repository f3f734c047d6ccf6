//! A verdict on every move of a game.

use serde::Serialize;

use crate::{
    ai::{Analysis, Value, pause},
    rules::{Cell, CellSet, Game, Side},
    text::{Phrase, Words, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No move has a better value.
    Best,
    /// The same outcome, but a slower win or a faster loss.
    Inaccuracy,
    /// A worse outcome.
    Blunder,
    /// Search proved too little to say.
    Unknown,
}

impl Verdict {
    fn of(played: Value, best: Value) -> Self {
        match (played, best) {
            (Value::Unknown, _) | (_, Value::Unknown) => Self::Unknown,
            _ if played == best => Self::Best,
            _ if played.has_outcome_of(best) => Self::Inaccuracy,
            _ => Self::Blunder,
        }
    }

    pub fn phrase(self) -> Phrase {
        phrase(match self {
            Self::Best => Words::VerdictBest,
            Self::Inaccuracy => Words::VerdictInaccuracy,
            Self::Blunder => Words::VerdictBlunder,
            Self::Unknown => Words::VerdictUnknown,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewed {
    pub side: Side,
    pub cell: Cell,
    pub value: Value,
    pub verdict: Verdict,
    /// The position before the move.
    pub analysis: Analysis,
}

impl Reviewed {
    /// Judges the move that `game` made after `ply` plies.
    pub async fn of(game: &Game, ply: usize) -> Self {
        pause().await;
        Self::judged(game, ply, Analysis::prove(&game.truncated(ply)).await)
    }

    fn judged(game: &Game, ply: usize, analysis: Analysis) -> Self {
        let cell = game.moves()[ply];
        let value = analysis.value_of(cell).unwrap_or(Value::Unknown);
        let verdict = Verdict::of(value, analysis.value().unwrap_or(Value::Unknown));
        Self { side: Side::after(ply), cell, value, verdict, analysis }
    }

    /// A blunder, or a move that is proved to lose where another is not.
    pub fn can_be_bettered(&self) -> bool {
        self.verdict == Verdict::Blunder || self.value.is_loss() && self.verdict == Verdict::Unknown
    }

    /// The moves that would have kept the outcome.
    pub fn keepers(&self) -> CellSet {
        let keeps =
            |value: Value| self.analysis.value().is_some_and(|best| value.has_outcome_of(best));
        self.analysis
            .moves()
            .iter()
            .filter(|&&(_, value)| keeps(value))
            .map(|&(cell, _)| cell)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub moves: Vec<Reviewed>,
}

impl Review {
    pub async fn of(game: &Game) -> Self {
        let mut moves = Vec::new();
        for ply in 0..game.plies() {
            moves.push(Reviewed::of(game, ply).await);
        }
        Self { moves }
    }

    /// A review with nothing worked out yet, to be filled in move by move.
    pub fn blank(game: &Game) -> Self {
        Self {
            moves: (0..game.plies())
                .map(|ply| Reviewed::judged(game, ply, Analysis::default()))
                .collect(),
        }
    }

    /// Who is winning at the start and after each ply, from 1 for X to −1 for O. The slowest win
    /// still stands well clear of a draw, and what is unknown is `None`.
    pub fn standings(&self) -> Vec<Option<f32>> {
        let height = |side, value| {
            let lead = |plies: u8| 1.0 - (f32::from(plies) - 1.0).min(20.0) * 0.03;
            let own = match value {
                Value::Win(plies) => lead(plies),
                Value::Loss(plies) => -lead(plies),
                Value::Draw => 0.0,
                Value::Unknown => return None,
            };
            Some(if side == Side::X { own } else { -own })
        };
        let start = self.moves.first().and_then(|first| height(Side::X, first.analysis.value()?));
        std::iter::once(start)
            .chain(self.moves.iter().map(|played| height(played.side, played.value)))
            .collect()
    }

    /// The ply of the move after which the outcome never changed again, if it ever did or if the
    /// game was won from its first move.
    pub fn deciding_ply(&self) -> Option<usize> {
        let outcomes: Vec<_> = self
            .standings()
            .iter()
            .map(|height| height.and_then(|height| height.partial_cmp(&0.0)))
            .collect();
        let last = (*outcomes.last()?)?;
        outcomes.iter().rposition(|&outcome| outcome != Some(last)).or(last.is_ne().then_some(0))
    }

    pub fn summary(&self) -> Phrase {
        let Some((ply, played)) =
            self.deciding_ply().and_then(|ply| Some((ply, self.moves.get(ply)?)))
        else {
            let is_level = !self.moves.is_empty()
                && self.moves.iter().all(|played| played.value == Value::Draw);
            return phrase(if is_level { Words::ReviewLevel } else { Words::ReviewUnproved });
        };
        let id = match (played.verdict, played.value) {
            (Verdict::Blunder, Value::Draw) => Words::ReviewMissedWin,
            (Verdict::Blunder, _) => Words::ReviewLostBy,
            (_, Value::Win(_)) if ply == 0 => Words::ReviewWonBy,
            (_, Value::Win(_)) => Words::ReviewWonAfter,
            (_, Value::Loss(_)) => Words::ReviewLostAfter,
            _ => Words::ReviewDrawnAfter,
        };
        phrase(id).with("side", played.side).count("number", ply / 2 + 1).with("cell", played.cell)
    }
}
