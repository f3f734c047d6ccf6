//! How a game is likely to end.

use serde::{Deserialize, Serialize};

use super::{
    Value,
    score::{DECIDED, Score},
};
use crate::rules::{Game, Rules, Side};

/// X's expected score in thousandths, a draw being half a win. Only a proof is all or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate(u16);

/// A search's lead of this many points means odds of e to 1 between Experts. `workshop calibrate`
/// checks it.
const POINTS_PER_LOGIT: f32 = 120.0;
/// With more room on the board, the same lead is harder to answer.
const POINTS_PER_LOGIT_ON_LARGEST: f32 = 80.0;
/// With fewer plies than this to go, a lead is worth less and less, since the limit is a draw.
const PLIES_TO_USE_A_LEAD: f32 = 24.0;
const SUREST_GUESS: f32 = 0.98;

impl Estimate {
    pub const LEVEL: Self = Self(500);

    fn new(side: Side, share: f32) -> Self {
        let thousandths = (share * 1000.0).round() as u16;
        Self(if side == Side::X { thousandths } else { 1000 - thousandths })
    }

    /// Of a value for `side`, if it is a known one.
    pub fn of_value(side: Side, value: Value) -> Option<Self> {
        match value {
            Value::Win(_) => Some(Self::new(side, 1.0)),
            Value::Draw => Some(Self::LEVEL),
            Value::Loss(_) => Some(Self::new(side, 0.0)),
            Value::Unknown => None,
        }
    }

    /// Of the search's score for the side to move.
    pub fn of_score(game: &Game, score: Score) -> Self {
        let is_largest = game.rules().size() == Rules::MAX_SIZE;
        let scale = if is_largest { POINTS_PER_LOGIT_ON_LARGEST } else { POINTS_PER_LOGIT };
        let mut lead = 1.0 / (1.0 + (-f32::from(score) / scale).exp()) - 0.5;
        if score.abs() < DECIDED {
            lead *= (game.plies_left() as f32 / PLIES_TO_USE_A_LEAD).min(1.0);
        }
        Self::new(game.position().to_move(), (0.5 + lead).clamp(1.0 - SUREST_GUESS, SUREST_GUESS))
    }

    /// From 0 to 1.
    pub fn share_of(self, side: Side) -> f64 {
        f64::from(self.thousandths_of(side)) / 1000.0
    }

    pub fn percent_of(self, side: Side) -> u16 {
        (self.thousandths_of(side) + u16::from(side == Side::X) + 4) / 10
    }

    fn thousandths_of(self, side: Side) -> u16 {
        if side == Side::X { self.0 } else { 1000 - self.0 }
    }

    /// Points of percentage between it and an even game.
    pub fn tilt(self) -> u16 {
        self.percent_of(Side::X).abs_diff(50)
    }
}
