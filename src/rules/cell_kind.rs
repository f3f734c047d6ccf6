//! The kinds of cell that have a rule of their own, and where they are on a board.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Cell, CellSet, Side};
use crate::text::{MessageId, Phrase, phrase};

/// A cell with a rule of its own. A plain cell has no kind.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum CellKind {
    /// A mark here never vanishes.
    Amber = 1,
    /// A move here takes one from the timer of each of the other side's marks.
    Bell,
    /// A mark here lasts one move longer.
    Ice,
    /// A mark here lasts one move less.
    Sand,
    /// Nobody plays here, and it counts as a mark of both sides.
    Lantern,
    /// Only X may play here.
    HomeX,
    /// Only O may play here.
    HomeO,
}

impl CellKind {
    /// The name in the name of a rule set and in JSON, such as `amber` or `home-x`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn home_of(side: Side) -> Self {
        if side == Side::X { Self::HomeX } else { Self::HomeO }
    }

    /// The name that players see.
    pub(crate) fn title(self) -> Phrase {
        phrase(MessageId::KindName).with("kind", self.name())
    }

    /// The rule, in one sentence.
    pub(crate) fn rule(self) -> Phrase {
        phrase(MessageId::KindRule).with("kind", self.name())
    }
}

/// The kind of every cell of a board. Entry n holds the cells whose kind's number has bit n set, and
/// a plain cell's number is 0. Like the cells in [`Rules`](super::Rules), each set is stored as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kinds([[u8; 8]; 3]);

impl Kinds {
    pub const NONE: Self = Self([[0; 8]; 3]);

    #[inline]
    pub fn cells(self) -> CellSet {
        let [ones, twos, fours] = self.0.map(u64::from_le_bytes);
        CellSet(ones | twos | fours)
    }

    #[inline]
    pub fn cells_of(self, kind: CellKind) -> CellSet {
        let matching = |bit: usize| {
            let with_bit = u64::from_le_bytes(self.0[bit]);
            if kind as u8 >> bit & 1 == 1 { with_bit } else { !with_bit }
        };
        CellSet(matching(0) & matching(1) & matching(2))
    }

    #[inline]
    pub fn at(self, cell: Cell) -> Option<CellKind> {
        if !self.cells().contains(cell) {
            return None;
        }
        CellKind::iter().find(|&kind| self.cells_of(kind).contains(cell))
    }
}

/// No cell may come twice.
impl FromIterator<(Cell, CellKind)> for Kinds {
    fn from_iter<I: IntoIterator<Item = (Cell, CellKind)>>(cells: I) -> Self {
        let mut with_bit = [0u64; 3];
        for (cell, kind) in cells {
            for (bit, cells) in with_bit.iter_mut().enumerate() {
                *cells |= u64::from(kind as u8 >> bit & 1) << cell.index();
            }
        }
        Self(with_bit.map(u64::to_le_bytes))
    }
}
