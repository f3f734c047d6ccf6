//! The scale on which the searches compare moves.

use crate::rules::Game;

pub type Score = i16;

/// A win on ply `n` of the search scores `WIN - n`, so it wins soonest and loses latest.
pub const WIN: Score = 30_000;
/// Any win scores at least this, and no guess does.
pub const DECIDED: Score = WIN - 2 * Game::PLY_LIMIT as Score;
