//! Notice that a draw by repetition or by the move limit is near.

use super::stage::Stage;
use crate::{
    rules::{Cell, Game, Position},
    text::{Phrase, Words, phrase},
};

/// The move limit is announced once this many plies are left.
const LAST_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawWarning {
    /// Playing this cell repeats a position for the third time.
    MoveRepeats(Cell),
    /// After this cell, the other side can repeat a position for the third time.
    ReplyRepeats(Cell),
    /// The side to move has this many moves left.
    Limit(usize),
    /// The position on the board is standing for the second time.
    SecondTime,
}

impl DrawWarning {
    /// The most urgent warning about the game in progress, while it has the board.
    pub fn of(stage: &Stage) -> Option<Self> {
        let game = stage.shown();
        if !stage.is_playing() || stage.demo.is_some() || game.is_over() {
            return None;
        }
        let now = game.position();
        let stood_twice = game.stood_twice();
        let repeating_move = |position: &Position| {
            position.moves().iter().find(|&cell| stood_twice.contains(&position.after(cell)))
        };
        if !stood_twice.is_empty() {
            if let Some(cell) = repeating_move(now) {
                return Some(Self::MoveRepeats(cell));
            }
            let allows_repeat = |&cell: &Cell| repeating_move(&now.after(cell)).is_some();
            if let Some(cell) = now.moves().iter().find(allows_repeat) {
                return Some(Self::ReplyRepeats(cell));
            }
        }
        if game.plies_left() <= LAST_PLIES {
            return Some(Self::Limit(game.plies_left().div_ceil(2)));
        }
        stood_twice.contains(now).then_some(Self::SecondTime)
    }

    pub fn phrase(self, game: &Game) -> Phrase {
        let side = game.position().to_move();
        match self {
            Self::MoveRepeats(cell) => phrase(Words::WarningMoveRepeats).with("cell", cell),
            Self::ReplyRepeats(cell) => {
                phrase(Words::WarningReplyRepeats).with("cell", cell).with("side", !side)
            }
            Self::Limit(moves) => {
                phrase(Words::WarningLimit).with("side", side).count("moves", moves)
            }
            Self::SecondTime => phrase(Words::WarningSecondTime),
        }
    }
}
