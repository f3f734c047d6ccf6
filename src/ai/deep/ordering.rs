//! Trying first the cells on which the most urgent lines meet.

use super::{
    line_map::{LineMap, LineSet},
    sight::Sight,
};
use crate::{
    ai::{SeededRng, moves::Moves},
    rules::{Cell, CellSet, Side},
};

/// How much each cell is wanted.
pub struct Urgency([u32; 64]);

impl Urgency {
    pub const NONE: Self = Self([0; 64]);

    #[inline(always)]
    pub fn add<Lines: LineSet>(&mut self, lines: Lines, weight: u32, map: &LineMap<Lines>) {
        for line in lines.lines() {
            let [a, b, c, d, e] = map.cell_indices[line].map(|index| usize::from(index % 64));
            self.0[a] += weight;
            self.0[b] += weight;
            self.0[c] += weight;
            self.0[d] += weight;
            self.0[e] += weight;
        }
    }

    #[inline]
    pub fn put_first(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.0[cell.index()] = Moves::TOP_PRIORITY;
        }
    }

    #[inline]
    pub fn order(&self, moves: CellSet) -> Moves {
        Moves::by_priority(moves, |cell| self.0[cell.index()])
    }
}

/// For each side, how well each cell has done as a refutation elsewhere in the tree.
pub struct Merits([[u32; 64]; 2]);

impl Merits {
    /// Merits lie between 0 and twice this.
    const NEUTRAL: u32 = 1 << 12;

    /// A seeded nudge to the order of the moves is enough to vary the games.
    pub fn new(dice: &mut SeededRng) -> Self {
        Self([(); 2].map(|()| [(); 64].map(|()| Self::NEUTRAL + dice.below(256) as u32)))
    }

    /// Raises the merit of a move that cut the search off, and lowers that of those tried before it.
    pub fn reward(&mut self, side: Side, cell: Cell, failed: CellSet, depth: i8) {
        let merits = &mut self.0[side as usize];
        let step = (16 * u32::from(depth.unsigned_abs()).pow(2)).min(Self::NEUTRAL / 2);
        merits[cell.index()] += (2 * Self::NEUTRAL - merits[cell.index()]) * step / Self::NEUTRAL;
        for cell in failed.iter() {
            merits[cell.index()] -= merits[cell.index()] * step / Self::NEUTRAL;
        }
    }

    /// Threats first, then answers to them, and then lines in the making and merit together.
    #[inline(always)]
    pub fn urgency<Lines: LineSet>(
        &self,
        side: Side,
        [own, other]: &[Sight<Lines>; 2],
        map: &LineMap<Lines>,
    ) -> Urgency {
        let mut urgency = Urgency(self.0[side as usize]);
        urgency.add(own.lines(2, 2), 3200, map);
        urgency.add(other.lines(2, 2), 1000, map);
        urgency.add(own.lines(3, 3), 384, map);
        urgency.add(other.lines(3, 3), 320, map);
        urgency.add(own.lines(4, 3), 192, map);
        urgency.add(other.lines(4, 3), 192, map);
        urgency.add(own.lines(5, 4), 128, map);
        urgency.add(other.lines(5, 4), 128, map);
        urgency
    }
}
