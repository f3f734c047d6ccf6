//! The player's latest attempt at each of the levels that they have played last. With it, a level comes back as
//! it was after a reload, and a daily board that has been won shows its result again.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::rules::Game;

const MAX_ATTEMPTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The id of a level or of an extra board, or the date of a daily board.
    pub level: String,
    /// The level's start, followed by the moves of both sides.
    pub record: Game,
    /// It decides among the other side's equally good replies.
    pub seed: u32,
    pub had_help: bool,
    /// How many steps of the hint are shown in the last position.
    pub hint_steps: u8,
    pub is_won: bool,
    /// How many plies came before the wrong move, if one has been made and the player has not been told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrong_ply: Option<usize>,
    /// How many plies were left after Undo, if it has been used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone_to: Option<usize>,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempts(Vec<Attempt>);

impl Attempts {
    pub fn at(&self, level: &str) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.level == level)
    }

    pub fn forget(&mut self, level: &str) {
        self.0.retain(|attempt| attempt.level != level);
    }

    pub fn keep(&mut self, attempt: Attempt) {
        self.forget(&attempt.level);
        self.0.push(attempt);
        self.0.drain(..self.0.len().saturating_sub(MAX_ATTEMPTS));
    }
}
