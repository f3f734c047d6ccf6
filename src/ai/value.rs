//! The value of a position or a move: a win, a draw or a loss, and how far off it is.

use serde::{Deserialize, Serialize};

use crate::text::{MessageId, Phrase, phrase};

/// The result with best play, for the side to move. Distances are in plies, and include the move
/// about to be made. The winner is assumed to win as soon as possible, and the loser to hold out as
/// long as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// A win in this many plies.
    Win(u8),
    /// Neither side can force a win.
    Draw,
    /// A loss in this many plies.
    Loss(u8),
    /// The board has no solved table, and the search proved nothing.
    Unknown,
}

impl Value {
    /// Plies to the end of a won or lost game.
    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// The distance as players count it, in moves of the side to move.
    pub fn moves(self) -> Option<u8> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// The value of the move that leads to a position with this value.
    pub(crate) fn for_previous_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            other => other,
        }
    }

    /// A sort key in which greater is better. Wins rank above draws and draws above losses, and
    /// then quick wins and slow losses rank higher. An unknown move may still win, so it ranks just
    /// above a draw.
    pub(crate) fn rank(self) -> i16 {
        /// This is more than any distance, so the three outcomes never overlap.
        const WIN_RANK: i16 = 1000;
        match self {
            Self::Win(plies) => WIN_RANK - i16::from(plies),
            Self::Unknown => 1,
            Self::Draw => 0,
            Self::Loss(plies) => i16::from(plies) - WIN_RANK,
        }
    }

    /// Whether the two values are the same apart from their distances.
    pub(crate) fn has_outcome_of(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub(crate) fn phrase(self) -> Phrase {
        match self {
            Self::Win(plies) => phrase(MessageId::ValueWin).count("moves", plies.div_ceil(2)),
            Self::Loss(plies) => phrase(MessageId::ValueLoss).count("moves", plies.div_ceil(2)),
            Self::Draw => phrase(MessageId::ValueDraw),
            Self::Unknown => phrase(MessageId::ValueUnknown),
        }
    }
}
