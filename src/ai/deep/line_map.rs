//! Every line of a board as one bit, so that one operation asks a question of them all.

use std::ops::{BitAnd, BitOr, Not};

use crate::rules::{CellSet, Rules, lines};

/// A set of lines. The presets' lines fit in 64 bits, and those of every other board in 128.
pub trait LineSet:
    Copy + Eq + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;
    fn only(line: usize) -> Self;
    fn count(self) -> i32;
    fn take_first(&mut self) -> Option<usize>;

    #[inline(always)]
    fn lines(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.take_first())
    }
}

macro_rules! line_set {
    ($word:ty) => {
        impl LineSet for $word {
            const EMPTY: Self = 0;

            fn only(line: usize) -> Self {
                1 << line
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn take_first(&mut self) -> Option<usize> {
                let first = (*self != 0).then(|| self.trailing_zeros() as usize);
                *self &= self.wrapping_sub(1);
                first
            }
        }
    };
}
line_set!(u64);
line_set!(u128);

/// Whether the narrow and quicker [`LineSet`] holds all the lines of these rules.
pub fn fits_one_word(rules: Rules) -> bool {
    lines::all(rules).len() <= u64::BITS as usize
}

pub const LONGEST_LINE: usize = 5;
const MOST_LINES: usize = 128;
/// No board has this cell. It pads the shorter lines, so that loops over a line never branch.
const NOWHERE: u8 = 63;

pub struct LineMap<Lines> {
    pub all: Lines,
    /// The lines through each cell, by its index plus one, as a position's queues hold it.
    pub through: [Lines; 64],
    pub cell_indices: [[u8; LONGEST_LINE]; MOST_LINES],
    cells: [CellSet; MOST_LINES],
}

impl<Lines: LineSet> LineMap<Lines> {
    pub fn new(rules: Rules) -> Self {
        let mut map = Self {
            all: Lines::EMPTY,
            through: [Lines::EMPTY; 64],
            cell_indices: [[NOWHERE; LONGEST_LINE]; MOST_LINES],
            cells: [CellSet::EMPTY; MOST_LINES],
        };
        for (line, cells) in lines::all(rules).into_iter().enumerate() {
            map.all = map.all | Lines::only(line);
            map.cells[line] = cells;
            for (place, cell) in cells.iter().enumerate() {
                map.through[cell.index() + 1] = map.through[cell.index() + 1] | Lines::only(line);
                map.cell_indices[line][place] = cell.index() as u8;
            }
        }
        map
    }

    #[inline(always)]
    pub fn cells_of(&self, lines: Lines) -> CellSet {
        self.crossings(lines).0
    }

    /// The cells on at least one of `lines`, and those on at least two.
    #[inline(always)]
    pub fn crossings(&self, lines: Lines) -> (CellSet, CellSet) {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for line in lines.lines() {
            twice = twice | once & self.cells[line];
            once = once | self.cells[line];
        }
        (once, twice)
    }
}
