//! Finds lines of marks on bitboards. Each shift tests every line in one direction at once.

use super::{Cell, CellSet};

pub const ALONG_ROW: u8 = 1;
pub const ALONG_COLUMN: u8 = Cell::STRIDE;
/// The distance in bits between neighbouring cells along a row, a column and the two diagonals.
pub const STEPS: [u8; 4] = [ALONG_ROW, ALONG_COLUMN, Cell::STRIDE + 1, Cell::STRIDE - 1];

/// Calls a function that takes the line's length as a constant, so that its loops unroll.
macro_rules! for_length {
    ($length:expr, $function:ident($($argument:expr),*)) => {
        match $length {
            3 => $function::<3>($($argument),*),
            4 => $function::<4>($($argument),*),
            _ => $function::<5>($($argument),*),
        }
    };
}

/// The first cell of each run of `LENGTH` cells that lies wholly in `cells`.
#[inline(always)]
fn run_starts<const LENGTH: usize>(cells: u64, step: u8) -> u64 {
    (1..LENGTH as u8).fold(cells, |starts, offset| starts & cells >> (offset * step))
}

/// Every cell of the runs that begin at `starts`.
#[inline(always)]
fn run_cells<const LENGTH: usize>(starts: u64, step: u8) -> u64 {
    (1..LENGTH as u8).fold(starts, |cells, offset| cells | starts << (offset * step))
}

#[inline]
pub fn has_line(marks: CellSet, length: u8) -> bool {
    #[inline(always)]
    fn any<const LENGTH: usize>(marks: u64) -> bool {
        STEPS.iter().fold(0, |starts, &step| starts | run_starts::<LENGTH>(marks, step)) != 0
    }
    for_length!(length, any(marks.0))
}

/// The unbroken runs of at least `length` marks. One move can make several.
pub fn runs(marks: CellSet, length: u8) -> Vec<CellSet> {
    fn find<const LENGTH: usize>(marks: u64) -> Vec<CellSet> {
        let along = |step| CellSet(run_cells::<LENGTH>(run_starts::<LENGTH>(marks, step), step));
        STEPS.into_iter().map(along).filter(|run| !run.is_empty()).collect()
    }
    for_length!(length, find(marks.0))
}

/// The cells that would make a line with `marks`. The result may include cells that are occupied or
/// off the board.
#[inline]
pub fn completions(marks: CellSet, length: u8) -> CellSet {
    #[inline(always)]
    fn find<const LENGTH: usize>(marks: u64) -> u64 {
        let mut found = 0;
        for step in STEPS {
            // Entry n holds the cells with n marks in a row on that side of them.
            let (mut behind, mut ahead) = ([u64::MAX; LENGTH], [u64::MAX; LENGTH]);
            for n in 1..LENGTH {
                behind[n] = (behind[n - 1] & marks) << step;
                ahead[n] = (ahead[n - 1] & marks) >> step;
            }
            for n in 0..LENGTH {
                found |= behind[n] & ahead[LENGTH - 1 - n];
            }
        }
        found
    }
    CellSet(for_length!(length, find(marks.0)))
}

/// Every straight run of `length` of `cells`.
pub fn all(cells: CellSet, length: u8) -> Vec<CellSet> {
    fn find<const LENGTH: usize>(board: u64) -> Vec<CellSet> {
        let along = |step| {
            let line = move |start| CellSet(run_cells::<LENGTH>(CellSet::from(start).0, step));
            CellSet(run_starts::<LENGTH>(board, step)).iter().map(line)
        };
        STEPS.into_iter().flat_map(along).collect()
    }
    for_length!(length, find(cells.0))
}

/// Every unbroken run of at least `min_length` of `cells` along one of `steps`, each at its full length.
pub fn longest_runs(cells: CellSet, steps: &[u8], min_length: u8) -> Vec<CellSet> {
    let mut runs = Vec::new();
    for &step in steps {
        for first in (cells - CellSet(cells.0 << step)).iter() {
            let next = |cell: &CellSet| {
                Some(CellSet(cell.0 << step) & cells).filter(|next| !next.is_empty())
            };
            runs.push(
                std::iter::successors(Some(first.into()), next).flat_map(CellSet::iter).collect(),
            );
        }
    }
    runs.retain(|run: &CellSet| run.len() >= min_length.into());
    runs
}
