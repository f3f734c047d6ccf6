//! Trying the likeliest moves first, which is what makes alpha-beta cut.

use super::evaluation::prospects;
use crate::{
    ai::moves::Moves,
    rules::{Cell, CellSet, Position, Rules},
};

/// Remembers, for each side, which cells have refuted moves elsewhere in the tree.
pub struct Ordering {
    cutoffs: [[u32; 64]; 2],
}

impl Ordering {
    const CUTOFF_CAP: u32 = (1 << 20) - 1;

    /// With nothing learned yet, cells nearer the middle come first.
    pub fn new(rules: Rules) -> Self {
        let mut nearness = [0; 64];
        let from_middle = |at: u8| (2 * at + 1).abs_diff(rules.size());
        for cell in rules.cells().iter() {
            nearness[cell.index()] =
                (2 * rules.size() - from_middle(cell.column()) - from_middle(cell.row())).into();
        }
        Self { cutoffs: [nearness; 2] }
    }

    pub fn reward(&mut self, position: &Position, cell: Cell, depth: i8) {
        let count = &mut self.cutoffs[position.to_move() as usize][cell.index()];
        *count = (*count + u32::from(depth.max(1).unsigned_abs()).pow(2)).min(Self::CUTOFF_CAP);
    }

    /// The move that was best last time, then threats, then answers to lines in the making.
    pub fn order(&self, position: &Position, moves: CellSet, remembered: Option<Cell>) -> Moves {
        let mover = position.to_move();
        let (mut threatening, mut guarding) = (CellSet::EMPTY, CellSet::EMPTY);
        if moves.first() != moves.last() {
            threatening = prospects(position, mover, 2);
            if position.rules().size() > 3 {
                guarding = prospects(position, !mover, 2);
            }
        }
        Moves::by_priority(moves, |cell| {
            let tier = 4 * u32::from(remembered == Some(cell))
                + 2 * u32::from(threatening.contains(cell))
                + u32::from(guarding.contains(cell));
            tier << 20 | self.cutoffs[mover as usize][cell.index()]
        })
    }
}
