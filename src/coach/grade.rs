//! How good a move was: what is proved of that, and what the coach makes of it.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Value,
    text::{MessageId, Phrase, phrase},
};

/// What is proved.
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
        match (played, best) {
            (Value::Unknown, _) | (_, Value::Unknown) => Self::Unknown,
            _ if played == best => Self::Best,
            _ if played.has_outcome_of(best) => Self::Inaccuracy,
            _ => Self::Blunder,
        }
    }
}

/// The coach's judgement, which every move gets. They stand from the best to the worst.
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
    /// The grade that follows from proofs, if one does. A move that turns a win into a loss is the
    /// worse of the two things that it is.
    pub fn proved(played: Value, best: Value) -> Option<Self> {
        match Verdict::of(played, best) {
            Verdict::Best => Some(Self::Best),
            Verdict::Inaccuracy => Some(Self::Inaccuracy),
            _ if played.is_loss() => Some(Self::Blunder),
            _ if best.is_win() => Some(Self::MissedWin),
            _ => None,
        }
    }

    /// Of a move whose estimate is `points` of percentage below the best one's.
    pub fn estimated(points: u16) -> Self {
        match points {
            0 => Self::Best,
            1..8 => Self::Good,
            8..15 => Self::Inaccuracy,
            15..30 => Self::Mistake,
            30.. => Self::Blunder,
        }
    }

    /// Its name, which says so if it is only a guess.
    pub fn phrase(self, is_proved: bool) -> Phrase {
        let name = phrase(match self {
            Self::Best => MessageId::GradeBest,
            Self::Good => MessageId::GradeGood,
            Self::Inaccuracy => MessageId::GradeInaccuracy,
            Self::Mistake => MessageId::GradeMistake,
            Self::MissedWin => MessageId::GradeMissedWin,
            Self::Blunder => MessageId::GradeBlunder,
        });
        if is_proved { name } else { phrase(MessageId::GradeEstimated).nest("grade", name) }
    }
}
