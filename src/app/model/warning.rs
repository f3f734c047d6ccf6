//! Notice that a draw by repetition or by the move limit is near.

use super::stage::Stage;
use crate::{
    rules::{Cell, CellSet, Game, Position},
    text::{MessageId, Phrase, phrase},
};

/// The move limit is announced once this many plies are left.
const LAST_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawWarning {
    /// Playing any of these cells repeats a position for the third time.
    MoveRepeats(CellSet),
    /// After any of these cells, the other side can repeat a position for the third time.
    ReplyRepeats(CellSet),
    /// The side to move has this many moves left.
    Limit(usize),
    /// The position on the board is standing for the second time.
    SecondTime,
}

impl DrawWarning {
    /// The most urgent warning about the game in progress, while it has the board.
    pub fn of(stage: &Stage) -> Option<Self> {
        let game = stage.shown();
        if !stage.is_real_game() || stage.demo().is_some() || stage.result().is_some() {
            return None;
        }
        let now = game.position();
        let repeated_positions = game.repeated_positions();
        let repeating_moves = |position: &Position| -> CellSet {
            position
                .moves()
                .iter()
                .filter(|&cell| repeated_positions.contains(&position.after(cell)))
                .collect()
        };
        if !repeated_positions.is_empty() {
            let drawing = repeating_moves(now);
            if !drawing.is_empty() {
                return Some(Self::MoveRepeats(drawing));
            }
            let allows_repeat = |&cell: &Cell| !repeating_moves(&now.after(cell)).is_empty();
            let risky: CellSet = now.moves().iter().filter(allows_repeat).collect();
            if !risky.is_empty() {
                return Some(Self::ReplyRepeats(risky));
            }
        }
        if game.plies_left() <= LAST_PLIES {
            return Some(Self::Limit(game.plies_left().div_ceil(2)));
        }
        repeated_positions.contains(now).then_some(Self::SecondTime)
    }

    pub fn phrase(self, game: &Game) -> Phrase {
        let side = game.position().to_move();
        let about =
            |words, cells: CellSet| phrase(words).list("cells", cells.iter().map(Phrase::verbatim));
        match self {
            Self::MoveRepeats(cells) => about(MessageId::WarningMoveRepeats, cells),
            Self::ReplyRepeats(cells) => {
                about(MessageId::WarningReplyRepeats, cells).with("side", !side)
            }
            Self::Limit(moves) => {
                phrase(MessageId::WarningLimit).with("side", side).count("moves", moves)
            }
            Self::SecondTime => phrase(MessageId::WarningSecondTime),
        }
    }
}
