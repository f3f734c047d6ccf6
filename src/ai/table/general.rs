//! The general solver, for any small board. It works backward from the wins to find the value of each
//! position, which is retrograde analysis.
//!
//! A position is an arrangement of the mover's marks with one of the waiting side's. A side has only a
//! few thousand arrangements, and `rules` says how a move or a bell changes each. The positions are
//! therefore a plain array, and the steps between them need no graph and no hashing.

use super::{
    arrangements::{Arrangements, EMPTY, Index},
    census::{Census, DRAW},
};
use crate::{
    ai::{params, pause},
    rules::{CellKind, CellSet, Position, Rules, Side},
};

/// A position, by the numbers of its arrangements.
#[derive(Clone, Copy)]
struct Pair {
    /// The mover's place in [`GeneralTable::sides`].
    side: u8,
    mover: Index,
    waiter: Index,
}

pub struct GeneralTable {
    /// X's arrangements and O's. If the rules treat the sides alike, one entry stands for both.
    sides: Vec<Arrangements>,
    bells: CellSet,
    /// The most arrangements that a side has.
    stride: usize,
    distances: Vec<u8>,
}

impl GeneralTable {
    pub async fn solve(rules: Rules) -> Self {
        let sides = if rules.are_sides_alike() { &[Side::X][..] } else { &[Side::X, Side::O] };
        let sides: Vec<_> = sides.iter().map(|&side| Arrangements::of(rules, side)).collect();
        let stride = sides.iter().map(Arrangements::count).fold(0, Ord::max);
        let distances = vec![DRAW; sides.len() * stride * stride];
        let bells = rules.cells_of_kind(CellKind::Bell);
        let mut table = Self { sides, bells, stride, distances };

        // Positions are decided in order of distance. A win therefore gets its distance from its quickest
        // winning move, and a loss gets its distance from its slowest losing move.
        let (mut decided, mut moves_not_lost) = table.find_wins_in_one().await;
        let mut next = Vec::new();
        // A distance too great for a byte is far beyond the ply limit, and so stays a draw.
        for distance in 2..=u8::MAX {
            for batch in decided.chunks(params::POSITIONS_BETWEEN_PAUSES) {
                table.pass_back(batch, distance, &mut moves_not_lost, &mut next);
                pause().await;
            }
            decided.clear();
            std::mem::swap(&mut decided, &mut next);
        }
        table
    }

    /// The distance of a position that nobody has won.
    pub fn distance(&self, position: &Position) -> u8 {
        let (to_move, side) = (position.to_move(), self.place_of(position.to_move()));
        let [movers, waiters] = self.arrangements(side);
        let mover = movers.index_of(position.marks_of(to_move));
        let waiter = waiters.index_of(position.marks_of(!to_move));
        self.distances[self.index(Pair { side, mover, waiter })]
    }

    pub fn bytes(&self) -> usize {
        self.distances.len() + self.sides.iter().map(Arrangements::bytes).sum::<usize>()
    }

    /// The table also holds positions that no game reaches, so this walks forward from the start.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        // For each entry of the table, a bit for each side that has been the mover there.
        let mut seen = vec![0u8; self.distances.len()];
        let mut unvisited = vec![(Side::X, EMPTY, EMPTY)];
        while let Some((to_move, mover, waiter)) = unvisited.pop() {
            let side = self.place_of(to_move);
            let [movers, waiters] = self.arrangements(side);
            let taken = waiters.cells[usize::from(waiter)];
            if (movers.free_cells[usize::from(mover)] - taken).is_empty() {
                continue;
            }
            census.count(self.distances[self.index(Pair { side, mover, waiter })], 1);
            let (rung, bit) = (waiters.all[usize::from(waiter)].after_bell, 1 << !to_move as u8);
            for &(cell, moved) in &movers.all[usize::from(mover)].after_moves {
                let mover = if self.bells.contains(cell) { rung } else { waiter };
                let index = self.index(Pair { side: self.other(side), mover, waiter: moved });
                if !taken.contains(cell) && seen[index] & bit == 0 {
                    seen[index] |= bit;
                    unvisited.push((!to_move, mover, moved));
                }
            }
        }
        census
    }

    /// Also returns how many moves each position has. That is 0 if it is decided, or if its marks overlap.
    async fn find_wins_in_one(&mut self) -> (Vec<Pair>, Vec<u8>) {
        let (mut wins, mut move_counts) = (Vec::new(), vec![0; self.distances.len()]);
        for side in 0..self.sides.len() as u8 {
            let other = usize::from(self.other(side));
            for waiter in 0..self.sides[other].count() as Index {
                let row = self.index(Pair { side, mover: EMPTY, waiter });
                let taken = self.sides[other].cells[usize::from(waiter)];
                let movers = &self.sides[usize::from(side)];
                for (mover, &cells) in movers.cells.iter().enumerate() {
                    if !(cells & taken).is_empty() {
                        continue;
                    }
                    if (movers.winning_cells[mover] - taken).is_empty() {
                        move_counts[row + mover] = (movers.free_cells[mover] - taken).len() as u8;
                    } else {
                        self.distances[row + mover] = 1;
                        wins.push(Pair { side, mover: mover as Index, waiter });
                    }
                }
                if usize::from(waiter).is_multiple_of(params::ROWS_BETWEEN_PAUSES) {
                    pause().await;
                }
            }
        }
        (wins, move_counts)
    }

    /// Gives `distance` to each position that a move into one of `decided` decides, and adds it to `next`.
    fn pass_back(
        &mut self,
        decided: &[Pair],
        distance: u8,
        moves_not_lost: &mut [u8],
        next: &mut Vec<Pair>,
    ) {
        let is_win = distance % 2 == 1;
        for &Pair { side, mover, waiter } in decided {
            let other = self.other(side);
            let (movers, waiters) =
                (&self.sides[usize::from(side)], &self.sides[usize::from(other)]);
            let mut pass_to = |earlier: Pair| {
                let index = earlier.index(self.stride);
                let moves = &mut moves_not_lost[index];
                // A position is won if this move wins, and lost once all of its moves lose.
                if *moves == 1 || (is_win && *moves > 0) {
                    *moves = 0;
                    self.distances[index] = distance;
                    next.push(earlier);
                } else {
                    *moves = moves.saturating_sub(1);
                }
            };
            for &(cell, before) in &waiters.all[usize::from(waiter)].before_moves {
                if !self.bells.contains(cell) {
                    pass_to(Pair { side: other, mover: before, waiter: mover });
                    continue;
                }
                for &unrung in &movers.all[usize::from(mover)].before_bell {
                    if !movers.cells[usize::from(unrung)].contains(cell) {
                        pass_to(Pair { side: other, mover: before, waiter: unrung });
                    }
                }
            }
        }
    }

    fn place_of(&self, side: Side) -> u8 {
        side as u8 % self.sides.len() as u8
    }

    #[inline]
    fn other(&self, side: u8) -> u8 {
        self.sides.len() as u8 - 1 - side
    }

    /// The arrangements of the mover and of the waiting side.
    fn arrangements(&self, side: u8) -> [&Arrangements; 2] {
        [side, self.other(side)].map(|side| &self.sides[usize::from(side)])
    }

    #[inline]
    fn index(&self, pair: Pair) -> usize {
        pair.index(self.stride)
    }
}

impl Pair {
    #[inline]
    fn index(self, stride: usize) -> usize {
        let row = usize::from(self.side) * stride + usize::from(self.waiter);
        row * stride + usize::from(self.mover)
    }
}
