//! Counts the positions that can arise on a shaped board.

use super::{Digits, NO_MARK, Sequence, ShapeTable, bit, each};
use crate::ai::Census;

impl ShapeTable {
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        // For each sequence and side to move, the oldest marks that it has been reached with.
        let mut reached: Vec<Digits> = vec![0; 2 * self.base.pow(5)];
        let start = Sequence { moves: [NO_MARK; 5], side: 0 };
        let mut unvisited = vec![(start, self.cells_without(&[]))];
        census.count(self.entries[self.index(start)].distance_without(NO_MARK));
        while let Some((sequence, moves)) = unvisited.pop() {
            let [oldest, a, b, c, d] = sequence.moves;
            for played in each(moves & !self.cells_making_line_with(a, c)) {
                let next = Sequence { moves: [a, b, c, d, played], side: 1 - sequence.side };
                let entry = self.entries[self.index(Sequence { side: 0, ..next })];
                census.count(entry.distance_without(oldest));

                // Each move from `next` is followed once: at the first visit that allows it.
                let before = reached[self.index(next)];
                reached[self.index(next)] |= bit(oldest);
                let free_cells = self.cells_without(&next.moves);
                match before.count_ones() {
                    0 => unvisited.push((next, free_cells & !bit(oldest))),
                    1 => unvisited.push((next, free_cells & before)),
                    _ => {}
                }
            }
        }
        census
    }
}
