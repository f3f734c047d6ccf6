//! A line of moves that plays itself out over the game on the board, without changing that game.

use std::collections::VecDeque;

use crate::rules::{Cell, Game};

pub struct Demo {
    pub kind: DemoKind,
    /// The game with the moves that have been shown so far.
    pub game: Game,
    /// The moves that have yet to be shown.
    pub coming: VecDeque<Cell>,
    pub has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoKind {
    /// The player asked to see the line. The real game comes back when it ends.
    ShowMe,
    /// The line answers a wrong move in an exercise, and stays on the board when it ends.
    Refutation,
}
