//! Two ratings of a move: a [`Verdict`], which uses only proofs, and a [`Grade`], which may also
//! use estimates.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Estimate, Value},
    rules::Side,
};

/// How a move's proved value compares with the best move's.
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
    pub fn of(played: Value, best: Value) -> Self {
        if played == Value::Unknown || best == Value::Unknown {
            Self::Unknown
        } else if played == best {
            Self::Best
        } else if played.has_outcome_of(best) {
            Self::Inaccuracy
        } else {
            Self::Blunder
        }
    }
}

/// The coach's rating of a move. Every move gets one. The variants are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    MissedWin,
    Blunder,
}

impl Grade {
    /// The grade that follows from proofs alone, if any does. A move that turns a win into a loss
    /// is graded as a blunder, which is worse than a missed win.
    pub fn proved(played: Value, best: Value) -> Option<Self> {
        match Verdict::of(played, best) {
            Verdict::Best => Some(Self::Best),
            Verdict::Inaccuracy => Some(Self::Inaccuracy),
            Verdict::Blunder | Verdict::Unknown => {
                if played.is_loss() {
                    Some(Self::Blunder)
                } else if best.is_win() {
                    Some(Self::MissedWin)
                } else {
                    None
                }
            }
        }
    }

    /// The grade of `side`'s move, by how far its estimate is below the best move's.
    pub fn between(best: Estimate, played: Estimate, side: Side) -> Self {
        match best.percent_of(side).saturating_sub(played.percent_of(side)) {
            0 => Self::Best,
            1..8 => Self::Good,
            8..15 => Self::Inaccuracy,
            15..30 => Self::Mistake,
            30.. => Self::Blunder,
        }
    }
}
