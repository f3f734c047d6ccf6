//! An estimate of how a game is likely to end.

use serde::{Deserialize, Serialize};

use super::{
    Value,
    score::{Score, WIN_THRESHOLD},
};
use crate::rules::{Game, Rules, Side};

/// X's expected score in thousandths, where a draw counts as half a win. It is 0 or 1000 only when
/// the result is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate(u16);

/// The expected score of the side to move, from 0 to 1, by a logistic curve. The curve's numbers were
/// fitted to games between Experts, and `workshop calibrate` checks them on other games.
fn expected_share(game: &Game, score: Score) -> f32 {
    // A lead of `points_per_logit` means odds of e to 1. On the empty board a score says less, so it
    // takes `points_at_start`, and the search underrates X by `head_start_of_x`.
    let (points_per_logit, points_at_start, head_start_of_x) = match game.rules().line() {
        // The largest board has more room, so the same lead is harder to defend against.
        5 if game.rules().size() == Rules::MAX_SIZE => (90.0, 190.0, 0.0),
        5 => (135.0, 220.0, 0.0),
        _ => (200.0, 200.0, 40.0),
    };
    let earliness = (1.0 - game.plies() as f32 / EARLY_PLIES).max(0.0);
    let scale: f32 = points_per_logit + earliness * (points_at_start - points_per_logit);
    let sign = if game.position().to_move() == Side::X { 1.0 } else { -1.0 };
    let points: f32 = f32::from(score) + sign * earliness * head_start_of_x;
    1.0 / (1.0 + (-points / scale).exp())
}

/// The allowances for the start of a game fade away over this many plies.
const EARLY_PLIES: f32 = 10.0;
/// With fewer plies than this left, a lead counts for less, because the game is drawn at the ply
/// limit.
const PLIES_TO_USE_A_LEAD: f32 = 24.0;
/// Without a proof, neither side is given more than this share.
const MAX_UNPROVED_SHARE: f32 = 0.98;

impl Estimate {
    pub const EVEN: Self = Self(500);

    fn new(side: Side, share: f32) -> Self {
        let thousandths = (share * 1000.0).round() as u16;
        Self(if side == Side::X { thousandths } else { 1000 - thousandths })
    }

    /// The estimate for a value from the point of view of `side`, unless the value is unknown.
    pub fn of_value(side: Side, value: Value) -> Option<Self> {
        match value {
            Value::Win(_) => Some(Self::new(side, 1.0)),
            Value::Draw => Some(Self::EVEN),
            Value::Loss(_) => Some(Self::new(side, 0.0)),
            Value::Unknown => None,
        }
    }

    /// The estimate for a search score, which is from the point of view of the side to move.
    pub fn of_score(game: &Game, score: Score) -> Self {
        let mut lead = expected_share(game, score) - 0.5;
        if score.abs() < WIN_THRESHOLD {
            lead *= (game.plies_left() as f32 / PLIES_TO_USE_A_LEAD).min(1.0);
        }
        let share = (0.5 + lead).clamp(1.0 - MAX_UNPROVED_SHARE, MAX_UNPROVED_SHARE);
        Self::new(game.position().to_move(), share)
    }

    /// The most that an estimate can favour `side` when the game has no proved value.
    pub fn almost_won_by(side: Side) -> Self {
        Self::new(side, MAX_UNPROVED_SHARE)
    }

    /// Whichever of the two estimates is better for `side`.
    pub fn best_for(self, side: Side, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |estimate| estimate.thousandths_of(side))
    }

    /// The side's expected score, from 0 to 1.
    pub fn share_of(self, side: Side) -> f64 {
        f64::from(self.thousandths_of(side)) / 1000.0
    }

    pub fn percent_of(self, side: Side) -> u16 {
        // A half rounds up for X and down for O, so that the two always add up to 100.
        let rounding = if side == Side::X { 5 } else { 4 };
        (self.thousandths_of(side) + rounding) / 10
    }

    fn thousandths_of(self, side: Side) -> u16 {
        if side == Side::X { self.0 } else { 1000 - self.0 }
    }

    /// How many percentage points the estimate is from 50%.
    pub fn imbalance(self) -> u16 {
        self.percent_of(Side::X).abs_diff(50)
    }
}
