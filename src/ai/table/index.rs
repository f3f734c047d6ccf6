//! Where a 3×3 position's value is kept.
//!
//! One side's marks by age read as a number of three digits, each 1 to 9 for a cell or 0 for no
//! mark. The board is turned so that the waiting side's number is least. Only 82 such numbers
//! exist, which leaves 82 × 1000 slots and seldom more than one symmetry to try.

use crate::rules::{Cell, Position, Rules, Side, Symmetry};

const NUMBERS: usize = 1000;
const CLASSES: usize = 82;
const CLASSIC_SLOTS: usize = 3usize.pow(9);

const fn digit(cell: Cell) -> usize {
    (cell.row() * 3 + cell.column() + 1) as usize
}

/// Each digit under each symmetry.
static TURNED: [[u8; 10]; 8] = {
    let mut turned = [[0; 10]; 8];
    let mut entry = 0;
    while entry < 8 * 9 {
        let (turn, cell) = (entry / 9, Cell::at(entry as u8 % 3, entry as u8 / 3 % 3));
        turned[turn][digit(cell)] = digit(Symmetry::ALL[turn].cell(cell, 3)) as u8;
        entry += 1;
    }
    turned
};

const fn number([newest, middle, oldest]: [usize; 3], turn: usize) -> usize {
    let turned = &TURNED[turn];
    turned[newest] as usize + 10 * turned[middle] as usize + 100 * turned[oldest] as usize
}

/// For each number: its class, and a bit for each symmetry that makes it least.
static CLASS_AND_TURNS: [(u8, u8); NUMBERS] = {
    let mut table = [(0, 0); NUMBERS];
    let (mut own, mut classes) = (0, 0);
    while own < NUMBERS {
        let digits @ [newest, middle, oldest] = [own % 10, own / 10 % 10, own / 100];
        let can_stand = (middle == 0 || newest != 0 && newest != middle)
            && (oldest == 0 || middle != 0 && oldest != newest && oldest != middle);
        let (mut least, mut turns, mut turn) = (own, 0, 0);
        while turn < 8 {
            if number(digits, turn) < least {
                (least, turns) = (number(digits, turn), 0);
            }
            turns |= ((number(digits, turn) == least) as u8) << turn;
            turn += 1;
        }
        if least < own {
            table[own] = (table[least].0, turns);
        } else if can_stand {
            table[own] = (classes, turns);
            classes += 1;
        }
        own += 1;
    }
    assert!(classes as usize == CLASSES);
    table
};

/// Which positions share a slot.
#[derive(Clone, Copy, Debug)]
pub enum Index {
    /// Mirror images and swapped colours do, being worth the same.
    Folded,
    /// None do. Repetition tells mirror images apart.
    Plain,
}

impl Index {
    pub fn slots(self, rules: Rules) -> usize {
        match (rules.kept(), self) {
            (None, _) => CLASSIC_SLOTS,
            (_, Self::Folded) => CLASSES * NUMBERS,
            (_, Self::Plain) => CLASSES * NUMBERS * 8 * 2,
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
        let (class, mut turns) = CLASS_AND_TURNS[number(digits(!mover), 0)];
        // Where the waiting side's marks are symmetric, the mover's break the tie.
        let (own, mut least) = (digits(mover), (usize::MAX, 0));
        while turns != 0 {
            let turn = turns.trailing_zeros() as usize;
            least = least.min((number(own, turn), turn));
            turns &= turns - 1;
        }
        let (own, turn) = least;
        let folded = usize::from(class) * NUMBERS + own;
        match self {
            Self::Folded => folded,
            Self::Plain => (folded * 8 + turn) * 2 + mover as usize,
        }
    }
}

fn ternary(position: &Position, side: Side) -> usize {
    position.cells_of(side).iter().map(|cell| 3usize.pow(digit(cell) as u32 - 1)).sum()
}
