//! Numbers every way in which one side's marks can stand, and lists the steps between them.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use arrayvec::ArrayVec;

use crate::rules::{CellKind, CellSet, Marks, Rules, Side};

/// A set of cells, with a bit for each one that can be played. The processor handles many of these at once.
pub type Cells = u16;
/// The number of an arrangement. [`Rules`] refuses a board that has too many.
pub type Index = u16;
/// The arrangement with no marks.
pub const EMPTY: Index = 0;

/// A move, and the arrangement at its other end.
type Step = (Cells, Index);

/// Every way in which a side's marks can stand without making a line. Each list has an entry for each.
#[derive(Default)]
pub struct Arrangements {
    /// The cells that the marks occupy.
    pub cells: Vec<Cells>,
    /// The cells that they still occupy after their owner's next move.
    pub lasting_cells: Vec<Cells>,
    /// The cells on which their owner may play if the other side is not there.
    pub free_cells: Vec<Cells>,
    /// The free cells that win.
    pub winning_cells: Vec<Cells>,
    /// The moves that do not win.
    pub after_moves: Vec<ArrayVec<Step, { Rules::MAX_SOLVED_CELLS }>>,
    pub before_moves: Vec<Vec<Step>>,
    pub after_bell: Vec<Index>,
    pub before_bell: Vec<Vec<Index>>,
    indexes: HashMap<Marks, Index, BuildHasherDefault<WordHasher>>,
}

impl Arrangements {
    pub fn of(rules: Rules, side: Side) -> Self {
        let has_bell = !rules.cells_of_kind(CellKind::Bell).is_empty();
        let packed = packer(rules);
        let (mut all, mut found) = (Self::default(), vec![Marks::default()]);
        all.indexes.insert(Marks::default(), EMPTY);
        while let Some(&marks) = found.get(all.count()) {
            let mut index_of = |marks| {
                *all.indexes.entry(marks).or_insert_with(|| {
                    found.push(marks);
                    found.len() as Index - 1
                })
            };
            let free = rules.cells_open_to(side) - marks.cells;
            let winning = marks.winning_cells(rules) & free;
            let step =
                |cell| (packed(CellSet::from(cell)), index_of(marks.after(rules, side, cell)));
            all.after_moves.push((free - winning).iter().map(step).collect());
            all.after_bell.push(if has_bell { index_of(marks.aged()) } else { EMPTY });
            all.cells.push(packed(marks.cells));
            all.lasting_cells.push(packed(marks.aged().cells));
            all.free_cells.push(packed(free));
            all.winning_cells.push(packed(winning));
        }
        all.before_moves =
            (0..all.count()).map(|_| Vec::with_capacity(Rules::MAX_SOLVED_CELLS)).collect();
        all.before_bell = vec![Vec::new(); all.count()];
        for (from, steps) in (0..).zip(&all.after_moves) {
            for &(cell, to) in steps {
                all.before_moves[usize::from(to)].push((cell, from));
            }
        }
        for (from, &to) in (0..).zip(&all.after_bell).filter(|_| has_bell) {
            all.before_bell[usize::from(to)].push(from);
        }
        all
    }

    pub fn index_of(&self, marks: &Marks) -> Index {
        self.indexes[marks]
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn bytes(&self) -> usize {
        let steps = 2 * size_of::<[Step; Rules::MAX_SOLVED_CELLS]>();
        self.count() * (steps + size_of::<([Cells; 4], [Index; 3], [Vec<Index>; 2], Marks)>())
    }
}

/// The function that packs a set of a board's playable cells.
pub fn packer(rules: Rules) -> impl Fn(CellSet) -> Cells {
    let mut bits = [0; 64];
    for (number, cell) in (rules.cells() - rules.lanterns()).iter().enumerate() {
        bits[cell.index()] = 1 << number;
    }
    move |cells| cells.iter().fold(0, |packed, cell| packed | bits[cell.index()])
}

/// Fibonacci hashing of whole words. The standard hasher would take longer than the rest of the solver.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    /// The high bits are the best mixed, but a `HashMap` finds the slot from the low ones.
    #[inline]
    fn finish(&self) -> u64 {
        self.0.swap_bytes()
    }
}
