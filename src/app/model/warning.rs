//! Warnings that a draw by repetition or by the move limit is near.

use super::stage::Stage;
use crate::{
    rules::{Cell, CellSet, Game, Position},
    text::{MessageId, Phrase, phrase},
};

/// The move limit is announced once this many plies are left.
const WARNING_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawWarning {
    /// Playing any of these cells repeats a position for the third time.
    MoveRepeats(CellSet),
    /// After any of these cells, the other side can repeat a position for the third time.
    ReplyRepeats(CellSet),
    /// The side to move has this many moves left.
    Limit(usize),
    /// The position on the board has now occurred twice.
    SecondTime,
}

impl DrawWarning {
    /// The most urgent warning, if an unfinished local or live game is on the board.
    pub fn of(stage: &Stage) -> Option<Self> {
        let game = stage.displayed_game();
        if !stage.is_real_game() || stage.demo().is_some() || stage.result().is_some() {
            return None;
        }
        let current = game.position();
        let seen_twice = game.repeated_positions();
        let repeating_moves = |position: &Position| -> CellSet {
            position
                .moves()
                .iter()
                .filter(|&cell| seen_twice.contains(&position.after(cell)))
                .collect()
        };
        if !seen_twice.is_empty() {
            let drawing = repeating_moves(current);
            if !drawing.is_empty() {
                return Some(Self::MoveRepeats(drawing));
            }
            let allows_repeat = |&cell: &Cell| !repeating_moves(&current.after(cell)).is_empty();
            let risky: CellSet = current.moves().iter().filter(allows_repeat).collect();
            if !risky.is_empty() {
                return Some(Self::ReplyRepeats(risky));
            }
        }
        if game.plies_left() <= WARNING_PLIES {
            return Some(Self::Limit(game.plies_left().div_ceil(2)));
        }
        if seen_twice.contains(current) { Some(Self::SecondTime) } else { None }
    }

    pub fn phrase(self, game: &Game) -> Phrase {
        let side = game.position().to_move();
        let with_cells = |message_id, cells: CellSet| {
            phrase(message_id).list("cells", cells.iter().map(Phrase::verbatim))
        };
        match self {
            Self::MoveRepeats(cells) => with_cells(MessageId::WarningMoveRepeats, cells),
            Self::ReplyRepeats(cells) => {
                with_cells(MessageId::WarningReplyRepeats, cells).with("side", !side)
            }
            Self::Limit(moves) => {
                phrase(MessageId::WarningLimit).with("side", side).count("moves", moves)
            }
            Self::SecondTime => phrase(MessageId::WarningSecondTime),
        }
    }
}
