//! Maps a 3×3 position to its slot in the table.
//!
//! One side's marks, in order of age, are encoded as three decimal digits. Each digit is 1 to 9 for
//! a cell, or 0 for no mark. The board is rotated or reflected so that the waiting side's code is
//! as small as possible. There are only 82 such smallest codes, called classes, so the table needs
//! 82 × 1000 slots. There is seldom more than one symmetry to try.

use crate::rules::{Bounds, Cell, Position, Rules, Side, Symmetry};

const CODES: usize = 1000;
const CLASSES: usize = 82;
const SYMMETRIES: usize = Symmetry::ALL.len();
const SIDES: usize = 2;
/// In `classic`, marks have no age, so a position is a nine-digit number in base 3.
const CLASSIC_SLOTS: usize = 3usize.pow(9);

const fn digit(cell: Cell) -> usize {
    (cell.row() * 3 + cell.column() + 1) as usize
}

/// Each digit under each symmetry.
static TRANSFORMED_DIGITS: [[u8; 10]; SYMMETRIES] = {
    let mut transformed = [[0; 10]; SYMMETRIES];
    let mut entry = 0;
    while entry < SYMMETRIES * 9 {
        let (symmetry, cell) = (entry / 9, Cell::at(entry as u8 % 3, entry as u8 / 3 % 3));
        transformed[symmetry][digit(cell)] =
            digit(Symmetry::ALL[symmetry].cell(cell, Bounds::square(3))) as u8;
        entry += 1;
    }
    transformed
};

const fn encode([newest, middle, oldest]: [usize; 3], symmetry: usize) -> usize {
    let transformed = &TRANSFORMED_DIGITS[symmetry];
    transformed[newest] as usize
        + 10 * transformed[middle] as usize
        + 100 * transformed[oldest] as usize
}

/// For each code: its class, and a bit for each symmetry that turns it into the smallest code.
static CLASS_AND_SYMMETRIES: [(u8, u8); CODES] = {
    let mut table = [(0, 0); CODES];
    let (mut code, mut classes) = (0, 0);
    while code < CODES {
        let digits @ [newest, middle, oldest] = [code % 10, code / 10 % 10, code / 100];
        let is_possible = (middle == 0 || newest != 0 && newest != middle)
            && (oldest == 0 || middle != 0 && oldest != newest && oldest != middle);
        let (mut least, mut symmetries, mut symmetry) = (code, 0, 0);
        while symmetry < SYMMETRIES {
            if encode(digits, symmetry) < least {
                (least, symmetries) = (encode(digits, symmetry), 0);
            }
            if encode(digits, symmetry) == least {
                symmetries |= 1 << symmetry;
            }
            symmetry += 1;
        }
        if least < code {
            table[code] = (table[least].0, symmetries);
        } else if is_possible {
            table[code] = (classes, symmetries);
            classes += 1;
        }
        code += 1;
    }
    assert!(classes as usize == CLASSES);
    table
};

/// Which positions share a slot.
#[derive(Clone, Copy, Debug)]
pub enum Index {
    /// Symmetric positions share a slot, and so do positions with the colours swapped, because they
    /// have the same value.
    Canonical,
    /// Every position has its own slot. This is needed for repetitions, because a position can have
    /// occurred twice when its mirror image has not.
    Distinct,
}

impl Index {
    pub fn slots(self, rules: Rules) -> usize {
        match (rules.kept(), self) {
            (None, _) => CLASSIC_SLOTS,
            (_, Self::Canonical) => CLASSES * CODES,
            (_, Self::Distinct) => CLASSES * CODES * SYMMETRIES * SIDES,
        }
    }

    /// The slot of an unfinished position.
    #[inline]
    pub fn slot(self, position: &Position) -> usize {
        if position.rules().kept().is_none() {
            return ternary(position, Side::X) + 2 * ternary(position, Side::O);
        }
        let mover = position.to_move();
        let digits = |side| [0, 1, 2].map(|age| position.cell_with_age(side, age).map_or(0, digit));
        let (class, mut symmetries) = CLASS_AND_SYMMETRIES[encode(digits(!mover), 0)];
        // Where the waiting side's marks are symmetric, the mover's break the tie.
        let (mover_digits, mut least) = (digits(mover), (usize::MAX, 0));
        while symmetries != 0 {
            let symmetry = symmetries.trailing_zeros() as usize;
            least = least.min((encode(mover_digits, symmetry), symmetry));
            symmetries &= symmetries - 1;
        }
        let (code, symmetry) = least;
        let canonical = usize::from(class) * CODES + code;
        match self {
            Self::Canonical => canonical,
            Self::Distinct => (canonical * SYMMETRIES + symmetry) * SIDES + mover as usize,
        }
    }
}

fn ternary(position: &Position, side: Side) -> usize {
    position.cells_of(side).iter().map(|cell| 3usize.pow(digit(cell) as u32 - 1)).sum()
}
