//! The scale on which the searches compare moves.

use crate::rules::Game;

pub type Score = i16;

/// A win on ply `n` of the search scores `WIN - n`, so a search prefers quick wins and slow losses.
pub const WIN: Score = 30_000;
/// Every win scores at least this, and every static evaluation scores less.
pub const WIN_THRESHOLD: Score = WIN - 2 * Game::PLY_LIMIT as Score;

/// Whether the score is a win or a loss that comes within `plies` of the root.
pub fn is_decided_within(score: Score, plies: Score) -> bool {
    WIN - score.abs() <= plies
}
