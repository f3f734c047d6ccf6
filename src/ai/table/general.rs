//! The general solver, for any small board. It works backward from the wins to find the value of each
//! position, which is retrograde analysis.
//!
//! A position is an arrangement of the mover's marks with one of the waiting side's. A side has only a
//! few thousand arrangements, and `rules` says how a move or a bell changes each. The positions are
//! therefore a plain array, and the steps between them need no graph and no hashing.

use super::{
    arrangements::{Arrangements, Cells, EMPTY, Index, packer},
    census::{Census, DRAW},
};
use crate::{
    ai::{params, pause},
    rules::{CellKind, Position, Rules, Side},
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
    bells: Cells,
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
        let bells = packer(rules)(rules.cells_of_kind(CellKind::Bell));
        let mut table = Self { sides, bells, stride, distances };

        // Positions are decided in order of distance. A win therefore gets its distance from its quickest
        // winning move, and a loss gets its distance from its slowest losing move.
        let (mut decided, mut moves_not_lost) = table.decide_last_moves().await;
        let mut next = Vec::new();
        // A distance too great for a byte is far beyond the ply limit, and so stays a draw.
        for distance in 3..=u8::MAX {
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
            let (own, theirs) = (usize::from(mover), usize::from(waiter));
            let taken = movers.cells[own] | waiters.cells[theirs];
            let is_full = (movers.free_cells[own] | waiters.free_cells[theirs]) & !taken == 0;
            if !is_full {
                census.count(self.distances[self.index(Pair { side, mover, waiter })]);
            }
            for &(cell, moved) in movers.after_moves[own].iter().filter(|step| step.0 & taken == 0)
            {
                let mover =
                    if cell & self.bells == 0 { waiter } else { waiters.after_bell[theirs] };
                let index = self.index(Pair { side: self.other(side), mover, waiter: moved });
                let bit = 1 << !to_move as u8;
                if seen[index] & bit == 0 {
                    seen[index] |= bit;
                    unvisited.push((!to_move, mover, moved));
                }
            }
        }
        census
    }

    /// Finds the positions that are won with this move or lost to the next, which are most of them. It
    /// returns the lost ones, and for every position how many of its moves are not yet known to lose. That
    /// number is 0 once a position is decided, and if its marks overlap.
    async fn decide_last_moves(&mut self) -> (Vec<Pair>, Vec<u8>) {
        let (mut lost, mut moves_not_lost) = (Vec::new(), vec![0; self.distances.len()]);
        for side in 0..self.sides.len() as u8 {
            let (movers, waiters) =
                (&self.sides[usize::from(side)], &self.sides[usize::from(self.other(side))]);
            for waiter in 0..waiters.count() as Index {
                // The waiting side has just moved, unless the game has yet to begin.
                if waiter != EMPTY && waiters.before_moves[usize::from(waiter)].is_empty() {
                    continue;
                }
                let first = self.index(Pair { side, mover: EMPTY, waiter });
                let row = first..first + movers.count();
                let distances = &mut self.distances[row.clone()];
                decide_row(
                    movers,
                    waiters,
                    waiter.into(),
                    self.bells,
                    distances,
                    &mut moves_not_lost[row],
                );
                let losses = (0..).zip(&*distances).filter(|&(_, &distance)| distance == 2);
                lost.extend(losses.map(|(mover, _)| Pair { side, mover, waiter }));
                if usize::from(waiter).is_multiple_of(params::ROWS_BETWEEN_PAUSES) {
                    pause().await;
                }
            }
        }
        (lost, moves_not_lost)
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
                let moves = moves_not_lost[index];
                // A position is won if this move wins, and lost once all of its moves lose.
                moves_not_lost[index] = if is_win { 0 } else { moves.saturating_sub(1) };
                if moves > 0 && moves_not_lost[index] == 0 {
                    self.distances[index] = distance;
                    next.push(earlier);
                }
            };
            for &(cell, before) in &waiters.before_moves[usize::from(waiter)] {
                if cell & self.bells == 0 {
                    pass_to(Pair { side: other, mover: before, waiter: mover });
                    continue;
                }
                for &unrung in &movers.before_bell[usize::from(mover)] {
                    if cell & movers.cells[usize::from(unrung)] == 0 {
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

/// Looks two plies ahead in each position in which the waiting side has this arrangement. The loop has no
/// branches, so that the compiler can work on several positions with each instruction.
fn decide_row(
    movers: &Arrangements,
    waiters: &Arrangements,
    waiter: usize,
    bells: Cells,
    distances: &mut [u8],
    moves_not_lost: &mut [u8],
) {
    let (taken, threats) = (waiters.cells[waiter], waiters.winning_cells[waiter]);
    let threats_after_bell = waiters.winning_cells[usize::from(waiters.after_bell[waiter])];
    let unless = |is_ruled_out: bool, cells: Cells| if is_ruled_out { 0 } else { cells };
    let parrying = |threats: Cells| {
        unless(threats != 0, Cells::MAX) | unless(threats & threats.wrapping_sub(1) != 0, threats)
    };
    let own = movers.cells.iter().zip(&movers.lasting_cells);
    let choices = movers.free_cells.iter().zip(&movers.winning_cells);
    let entries = distances.iter_mut().zip(moves_not_lost);
    for (((cells, lasting), (free, winning)), (distance, count)) in own.zip(choices).zip(entries) {
        let moves = unless(cells & taken != 0, free & !taken);
        let parries =
            parrying(threats & !lasting) & !bells | parrying(threats_after_bell & !lasting) & bells;
        let (is_won, safe_moves) = (moves & winning != 0, moves & parries);
        let is_lost = !is_won & (moves != 0) & (safe_moves == 0);
        *distance = u8::from(is_won) + 2 * u8::from(is_lost);
        *count = unless(is_won, safe_moves).count_ones() as u8;
    }
}

impl Pair {
    #[inline]
    fn index(self, stride: usize) -> usize {
        let row = usize::from(self.side) * stride + usize::from(self.waiter);
        row * stride + usize::from(self.mover)
    }
}
