//! A rule set: the size and shape of the board, its special cells, the length of a winning line, and how
//! many marks each side keeps.

use std::{num::NonZeroU8, ops::RangeInclusive};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Bounds, Cell, CellSet, RulesError, Side, cell_kind::Kinds, lines};

/// A valid rule set, written `vanishing`, `last-chance`, `classic`, `head-start-x`, `head-start-o` or
/// `NxN-L-K`. A shaped board has a fourth part that lists its missing cells, as in `4x4-3-3-a1a4d1d4`. Special cells
/// come last, each list after the name of its kind, as in `3x3-3-3-ice-b2-sand-a1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Rules {
    /// The bitboard of the cells, as bytes. A `u64` would add padding to every position.
    rows: [u8; 8],
    pub(super) kinds: Kinds,
    size: u8,
    line: u8,
    /// How many marks each side keeps, or `None` if marks never vanish.
    kept: Option<NonZeroU8>,
    /// Whether the mark that a move removes can still be part of that move's winning line.
    departing_mark_counts: bool,
    /// The side whose marks last one turn longer.
    head_start: Option<Side>,
}

impl Rules {
    /// 3×3, where each side keeps three marks. The oldest mark vanishes before the board is checked
    /// for a line.
    pub const VANISHING: Self = Self::unchecked(3, 3, 3);
    /// As `vanishing`, but the departing mark may still complete a line.
    pub const LAST_CHANCE: Self = Self { departing_mark_counts: true, ..Self::VANISHING };
    /// 3×3, and every mark stays.
    pub const CLASSIC: Self = Self { kept: None, ..Self::VANISHING };

    pub(crate) const MAX_SIZE: u8 = Cell::MAX_BOARD_SIZE;
    pub(crate) const MAX_KEPT: u8 = 9;
    const MIN_LINE: u8 = 3;
    const MAX_LINE: u8 = 5;
    /// This many cells of a whole board always stay empty.
    const MIN_EMPTY_CELLS: u8 = 3;
    /// A shaped board may be tighter, so long as a player always has a choice of moves.
    const MIN_EMPTY_CELLS_OF_SHAPE: u8 = 2;
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=Self::MAX_SIZE;
    /// The 3×3 rule sets.
    pub(crate) const SMALL: [Self; 5] = [
        Self::VANISHING,
        Self::LAST_CHANCE,
        Self::CLASSIC,
        Self::head_start_for(Side::X),
        Self::head_start_for(Side::O),
    ];
    /// Terrace, Courtyard and Meadow are the larger boards that are offered by name. They were
    /// chosen from the match results in `docs/figures.md`. Terrace is balanced only when it starts
    /// from a dealt opening.
    pub(crate) const TERRACE: Self = Self::unchecked(5, 4, 5);
    pub(crate) const COURTYARD: Self = Self::unchecked(6, 5, 8);
    pub(crate) const MEADOW: Self = Self::unchecked(7, 5, 8);
    pub(crate) const NAMED: [Self; 6] = [
        Self::VANISHING,
        Self::LAST_CHANCE,
        Self::CLASSIC,
        Self::TERRACE,
        Self::COURTYARD,
        Self::MEADOW,
    ];

    const fn unchecked(size: u8, line: u8, kept: u8) -> Self {
        let rows = square_of_size(size).0.to_le_bytes();
        let (kinds, kept) = (Kinds::NONE, NonZeroU8::new(kept));
        Self { rows, kinds, size, line, kept, departing_mark_counts: false, head_start: None }
    }

    /// As `vanishing`, but the marks of `side` last one turn longer, so that it keeps four.
    pub const fn head_start_for(side: Side) -> Self {
        Self { head_start: Some(side), ..Self::VANISHING }
    }

    /// The side that has a head start.
    pub fn head_start(self) -> Option<Side> {
        self.head_start
    }

    /// The rules for players who have swapped sides. A head start stays with its player.
    pub(crate) fn for_swapped_sides(self) -> Self {
        Self { head_start: self.head_start.map(|side| !side), ..self }
    }

    /// Whether every mark lasts equally long, and every cell is like the others. The fast searches need that.
    pub(crate) fn is_plain(self) -> bool {
        !self.has_special_cells() && self.head_start.is_none()
    }

    /// A `size`×`size` board where `line` in a row wins and each side keeps `kept` marks.
    pub fn new(size: u8, line: u8, kept: u8) -> Result<Self, RulesError> {
        if !Self::SIZES.contains(&size) {
            Err(RulesError::Size)
        } else if !Self::line_range(size).contains(&line) {
            Err(RulesError::Line { size })
        } else if !Self::kept_range(size, line).contains(&kept) {
            Err(RulesError::Kept { size, line })
        } else {
            Ok(Self::unchecked(size, line, kept))
        }
    }

    /// The same rules on the square board with `missing` taken out, and with every other cell in and plain.
    /// The rules must be of the form `NxN-L-K`.
    pub(crate) fn with_missing_cells(self, missing: CellSet) -> Result<Self, RulesError> {
        let shaped = self.with_cells_unchecked(square_of_size(self.size) - missing);
        let least = self.least_cells();
        if shaped.cells().len() < least.into() {
            Err(RulesError::TooFewCells { least })
        } else if !lines::has_line(shaped.cells(), self.line) {
            Err(RulesError::NoLine { line: self.line })
        } else {
            Ok(shaped)
        }
    }

    /// The fewest cells to play on that a shape may have.
    pub(super) fn least_cells(self) -> u8 {
        2 * self.kept().unwrap_or(0) + Self::MIN_EMPTY_CELLS_OF_SHAPE
    }

    pub(super) fn with_cells_unchecked(self, cells: CellSet) -> Self {
        Self { rows: cells.0.to_le_bytes(), kinds: Kinds::NONE, ..self }
    }

    /// The valid rules nearest to these numbers.
    pub(crate) fn clamped(size: u8, line: u8, kept: u8) -> Self {
        let clamp =
            |value: u8, range: RangeInclusive<u8>| value.clamp(*range.start(), *range.end());
        let size = clamp(size, Self::SIZES);
        let line = clamp(line, Self::line_range(size));
        Self::unchecked(size, line, clamp(kept, Self::kept_range(size, line)))
    }

    pub(crate) fn line_range(size: u8) -> RangeInclusive<u8> {
        Self::MIN_LINE..=size.min(Self::MAX_LINE)
    }

    /// How many marks a side may keep: enough to make a line, but too few to fill the board.
    pub(crate) fn kept_range(size: u8, line: u8) -> RangeInclusive<u8> {
        let usable_cells = size.saturating_mul(size).saturating_sub(Self::MIN_EMPTY_CELLS);
        line..=(usable_cells / 2).min(Self::MAX_KEPT)
    }

    /// The number of cells along one side of the board, counting any that are missing.
    pub fn size(self) -> u8 {
        self.size
    }

    /// The number of marks in a row that wins.
    pub fn line(self) -> u8 {
        self.line
    }

    /// The number of marks that a side with no head start keeps, or `None` if marks never vanish.
    pub fn kept(self) -> Option<u8> {
        self.kept.map(NonZeroU8::get)
    }

    pub(crate) fn departing_mark_counts(self) -> bool {
        self.departing_mark_counts
    }

    /// Every cell of the board, lanterns included.
    #[inline]
    pub fn cells(self) -> CellSet {
        CellSet(u64::from_le_bytes(self.rows))
    }

    /// The cells of the square that a shaped board lacks.
    pub(crate) fn missing_cells(self) -> CellSet {
        square_of_size(self.size) - self.cells()
    }

    pub(crate) fn is_shaped(self) -> bool {
        !self.missing_cells().is_empty()
    }

    /// Whether the board is anything but a whole square of plain cells.
    pub(crate) fn is_irregular(self) -> bool {
        self.is_shaped() || self.has_special_cells()
    }

    /// The smallest rectangle round the cells. On a shaped board it may be less than the square.
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::of(self.cells())
    }
}

const fn square_of_size(size: u8) -> CellSet {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    let columns = ((1 << size) - 1) * FIRST_COLUMN;
    let rows = (1 << (size * Cell::STRIDE)) - 1;
    CellSet(columns & rows)
}

impl Default for Rules {
    fn default() -> Self {
        Self::VANISHING
    }
}
