//! A demo: a sequence of moves that is played automatically on the board, without changing the real
//! game.

use std::collections::VecDeque;

use crate::rules::{Cell, Game};

pub struct Demo {
    pub kind: DemoKind,
    /// The game with the moves that have been shown so far.
    pub game: Game,
    /// The moves that have yet to be shown.
    pub remaining_moves: VecDeque<Cell>,
    pub has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoKind {
    /// The player pressed "Show me". The real game comes back when the demo ends.
    ShowMe,
    /// The demo shows why a move in an exercise was wrong. Its last position stays on the board.
    Refutation,
    /// Somebody else's finished game is played from its first move.
    Playback,
}
