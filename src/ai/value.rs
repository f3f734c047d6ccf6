//! What a position or a move is worth.

use serde::{Deserialize, Serialize};

use crate::text::{MessageId, Phrase, phrase};

/// The result with best play, for the side to move. Distances are in plies, counting the move
/// about to be made, with the winner hurrying and the loser resisting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// A win in this many plies.
    Win(u8),
    /// Neither side can force a win.
    Draw,
    /// A loss in this many plies.
    Loss(u8),
    /// There is no table, and search proved nothing.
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

    /// The worth of the move that leads to a position with this value.
    pub(crate) fn for_previous_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            other => other,
        }
    }

    /// Greater is better: any win above a draw above any loss, then winning soon and losing late.
    /// An unknown move may yet win, so it stands above a draw.
    pub(crate) fn rank(self) -> i16 {
        match self {
            Self::Win(plies) => 1000 - i16::from(plies),
            Self::Unknown => 1,
            Self::Draw => 0,
            Self::Loss(plies) => i16::from(plies) - 1000,
        }
    }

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
