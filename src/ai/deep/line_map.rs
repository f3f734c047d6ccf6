//! Gives each line of a board one bit, so that a single bitwise operation tests every line at once.

use std::ops::{BitAnd, BitOr, Not};

use crate::rules::{Board, CellSet, Rules};

/// A set of lines. The presets' lines fit in 64 bits, and those of every other board in 128.
pub trait LineSet:
    Copy + Eq + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;
    fn only(line: usize) -> Self;
    fn count(self) -> i32;
    fn take_first(&mut self) -> Option<usize>;

    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = usize> {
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
                if *self == 0 {
                    return None;
                }
                let first = self.trailing_zeros() as usize;
                *self &= *self - 1;
                Some(first)
            }
        }
    };
}
line_set!(u64);
line_set!(u128);

/// Whether a `u64`, which is quicker than a `u128`, can hold all the lines of these rules.
pub fn fits_in_u64(rules: Rules) -> bool {
    rules.board().lines().len() <= u64::BITS as usize
}

pub const LONGEST_LINE: usize = 5;
const MAX_LINES: usize = 128;
/// A cell index that no board uses. Shorter lines are padded with it, so that code which visits the
/// cells of a line needs no branch.
const PADDING_CELL: u8 = 63;

/// Converts between the lines of a board and its cells.
pub struct LineMap<Lines> {
    pub all: Lines,
    pub line_length: usize,
    /// The lines through each cell, at the cell's index plus one, which is how a position's queues
    /// store cells. Entry 0 stands for no mark, and is empty.
    pub through: [Lines; 64],
    pub cell_indices: [[u8; LONGEST_LINE]; MAX_LINES],
    cells: [CellSet; MAX_LINES],
}

impl<Lines: LineSet> LineMap<Lines> {
    pub fn new(board: &Board) -> Self {
        let mut map = Self {
            all: Lines::EMPTY,
            line_length: board.lines().first().map_or(0, |line| line.len()),
            through: [Lines::EMPTY; 64],
            cell_indices: [[PADDING_CELL; LONGEST_LINE]; MAX_LINES],
            cells: [CellSet::EMPTY; MAX_LINES],
        };
        for (line, &cells) in board.lines().iter().enumerate() {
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
        self.cells_and_crossings(lines).0
    }

    /// The cells on at least one of `lines`, and those on at least two.
    #[inline(always)]
    pub fn cells_and_crossings(&self, lines: Lines) -> (CellSet, CellSet) {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for line in lines.indices() {
            twice = twice | once & self.cells[line];
            once = once | self.cells[line];
        }
        (once, twice)
    }
}
