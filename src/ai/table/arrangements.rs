//! Numbers every way in which one side's marks can stand, and lists the steps between them.

use std::collections::HashMap;

use fnv::FnvBuildHasher;

use crate::rules::{Cell, CellKind, CellSet, Marks, Rules, Side};

/// The number of an arrangement. [`Rules`] refuses a board that has too many.
pub type Index = u16;
/// The arrangement with no marks.
pub const EMPTY: Index = 0;

/// One way in which a side's marks can stand without making a line.
#[derive(Clone, Default)]
pub struct Arrangement {
    /// The moves that do not win, each with the arrangement that it leads to.
    pub after_moves: Vec<(Cell, Index)>,
    pub after_bell: Index,
    /// The moves that lead here, each with the arrangement that it was played from.
    pub before_moves: Vec<(Cell, Index)>,
    pub before_bell: Vec<Index>,
}

pub struct Arrangements {
    pub all: Vec<Arrangement>,
    /// For each arrangement, the cells that it occupies.
    pub cells: Vec<CellSet>,
    /// For each arrangement, the cells on which its owner may play if the other side is not there.
    pub free_cells: Vec<CellSet>,
    /// For each arrangement, the free cells that win.
    pub winning_cells: Vec<CellSet>,
    indexes: HashMap<Marks, Index, FnvBuildHasher>,
}

impl Arrangements {
    pub fn of(rules: Rules, side: Side) -> Self {
        let has_bell = !rules.cells_of_kind(CellKind::Bell).is_empty();
        let mut found = vec![Marks::default()];
        let mut indexes = HashMap::from_iter([(Marks::default(), EMPTY)]);
        let (mut all, mut free_cells, mut winning_cells) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(&marks) = found.get(all.len()) {
            let mut index_of = |marks| {
                *indexes.entry(marks).or_insert_with(|| {
                    found.push(marks);
                    found.len() as Index - 1
                })
            };
            let free = rules.cells_open_to(side) - marks.cells;
            let winning = marks.winning_cells(rules) & free;
            let step = |cell| (cell, index_of(marks.after(rules, cell)));
            let after_moves = (free - winning).iter().map(step).collect();
            let after_bell = if has_bell { index_of(marks.aged()) } else { EMPTY };
            all.push(Arrangement { after_moves, after_bell, ..Arrangement::default() });
            free_cells.push(free);
            winning_cells.push(winning);
        }
        for from in 0..all.len() {
            for nth in 0..all[from].after_moves.len() {
                let (cell, to) = all[from].after_moves[nth];
                all[usize::from(to)].before_moves.push((cell, from as Index));
            }
            if has_bell {
                let to = usize::from(all[from].after_bell);
                all[to].before_bell.push(from as Index);
            }
        }
        let cells = found.iter().map(|marks| marks.cells).collect();
        Self { all, cells, free_cells, winning_cells, indexes }
    }

    pub fn index_of(&self, marks: &Marks) -> Index {
        self.indexes[marks]
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn bytes(&self) -> usize {
        let steps: usize = self.all.iter().map(|arrangement| arrangement.after_moves.len()).sum();
        let each = size_of::<(Arrangement, [CellSet; 3], Marks, Index)>();
        self.count() * each + 2 * steps * size_of::<(Cell, Index)>()
    }
}
