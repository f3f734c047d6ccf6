//! The history heuristic: a move that caused cutoffs elsewhere in the tree is tried earlier.
//!
//! Both searches use this table, each with its own starting scores and update rule.

use super::{SeededRng, params};
use crate::rules::{Cell, CellSet, Rules, Side};

/// A number for each cell, by [`Cell::index`].
pub type CellScores = [u32; 64];

/// A score for each side and cell.
pub struct HistoryHeuristic([CellScores; 2]);

impl HistoryHeuristic {
    /// The fixed-depth search starts with higher scores for the cells nearer the centre.
    pub fn favouring_centre(rules: Rules) -> Self {
        let mut scores = [0; 64];
        let half_cells_from_centre = |coordinate: u8| (2 * coordinate + 1).abs_diff(rules.size());
        for cell in rules.cells().iter() {
            let distance =
                half_cells_from_centre(cell.column()) + half_cells_from_centre(cell.row());
            scores[cell.index()] = u32::from(2 * rules.size() - distance);
        }
        Self([scores; 2])
    }

    /// The selective search starts with neutral scores and a little noise. That small change to
    /// the move order is enough to make different seeds play different games.
    pub fn with_noise(rng: &mut SeededRng) -> Self {
        let mut scores = [[params::HISTORY_NEUTRAL; 64]; 2];
        for score in scores.as_flattened_mut() {
            *score += rng.next_below(params::HISTORY_NOISE) as u32;
        }
        Self(scores)
    }

    #[inline(always)]
    pub fn scores(&self, side: Side) -> &CellScores {
        &self.0[side as usize]
    }

    /// The fixed-depth search's update: the move that caused a cutoff gains the depth squared.
    #[inline]
    pub fn update_by_adding(&mut self, side: Side, cutoff_move: Cell, depth: i8) {
        let score = &mut self.0[side as usize][cutoff_move.index()];
        *score = (*score + squared(depth.max(1))).min(params::HISTORY_CAP);
    }

    /// The selective search's update: the move that caused a cutoff gains, and the moves that
    /// failed before it lose. A score moves less as it nears either end of its range, which is
    /// known as history gravity.
    #[inline]
    pub fn update_with_gravity(
        &mut self,
        side: Side,
        cutoff_move: Cell,
        failed_moves: CellSet,
        depth: i8,
    ) {
        let neutral = params::HISTORY_NEUTRAL;
        let bonus = (params::HISTORY_BONUS_SCALE * squared(depth)).min(params::HISTORY_MAX_BONUS);
        let scores = &mut self.0[side as usize];
        let score = &mut scores[cutoff_move.index()];
        *score += (2 * neutral - *score) * bonus / neutral;
        for cell in failed_moves.iter() {
            let score = &mut scores[cell.index()];
            *score -= *score * bonus / neutral;
        }
    }
}

#[inline]
fn squared(depth: i8) -> u32 {
    u32::from(depth.unsigned_abs()).pow(2)
}
