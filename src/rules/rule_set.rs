//! A rule set: the size of the board, the length of a winning line, and how many marks each side
//! keeps.

use std::{fmt, num::NonZeroU8, ops::RangeInclusive, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::IntoEnumIterator;

use super::{Cell, CellSet, error_from_phrase, record};
use crate::text::{Language, MessageId, Phrase, phrase};

/// A valid rule set, written `vanishing`, `last-chance`, `classic` or `NxN-L-K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Rules {
    size: u8,
    line: u8,
    /// How many marks each side keeps, or `None` if marks never vanish.
    kept: Option<NonZeroU8>,
    /// Whether the mark that a move removes can still be part of that move's winning line.
    departing_mark_counts: bool,
}

impl Rules {
    /// 3×3, where each side keeps three marks. The oldest mark vanishes before the board is checked
    /// for a line.
    pub const VANISHING: Self = Self::unchecked(3, 3, 3);
    /// As `vanishing`, but the departing mark may still complete a line.
    pub const LAST_CHANCE: Self = Self { departing_mark_counts: true, ..Self::VANISHING };
    /// 3×3, and every mark stays.
    pub const CLASSIC: Self = Self { kept: None, ..Self::VANISHING };

    pub(crate) const MAX_SIZE: u8 = 7;
    pub(crate) const MAX_KEPT: u8 = 9;
    const MIN_LINE: u8 = 3;
    const MAX_LINE: u8 = 5;
    /// This many cells always stay empty, so that a player always has a choice of moves.
    const MIN_EMPTY_CELLS: u8 = 3;
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=Self::MAX_SIZE;
    /// The 3×3 rule sets.
    pub(crate) const SMALL: [Self; 3] = [Self::VANISHING, Self::LAST_CHANCE, Self::CLASSIC];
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
        Self { size, line, kept: NonZeroU8::new(kept), departing_mark_counts: false }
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

    /// The name that players see.
    pub(crate) fn phrase(self) -> Phrase {
        let id = match self {
            Self::VANISHING => MessageId::RulesVanishing,
            Self::LAST_CHANCE => MessageId::RulesLastChance,
            Self::CLASSIC => MessageId::RulesClassic,
            Self::TERRACE => MessageId::RulesTerrace,
            Self::COURTYARD => MessageId::RulesCourtyard,
            Self::MEADOW => MessageId::RulesMeadow,
            _ => return Phrase::verbatim(self.to_string().replace('x', "×")),
        };
        phrase(id).count("size", self.size)
    }

    /// Finds the rules whose displayed name is `name` in any language. The board's size may be left
    /// out.
    fn from_display_name(name: &str) -> Option<Self> {
        let letters = |text: &str| -> String {
            record::normalise(text)
                .replace('×', "x")
                .chars()
                .filter(|c| c.is_alphanumeric())
                .collect()
        };
        let name = letters(name);
        Self::NAMED.into_iter().find(|rules| {
            let size = format!("{0}x{0}", rules.size);
            let without_size = |text: &str| text.strip_suffix(&size).unwrap_or(text).to_owned();
            let matches_in = |language: Language| {
                without_size(&letters(&language.translate(rules.phrase()))) == without_size(&name)
            };
            Language::iter().any(matches_in)
        })
    }

    /// The number of cells along one side of the board.
    pub fn size(self) -> u8 {
        self.size
    }

    /// The number of marks in a row that wins.
    pub fn line(self) -> u8 {
        self.line
    }

    /// The number of marks that each side keeps, or `None` if marks never vanish.
    pub fn kept(self) -> Option<u8> {
        self.kept.map(NonZeroU8::get)
    }

    pub(crate) fn departing_mark_counts(self) -> bool {
        self.departing_mark_counts
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> CellSet {
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        let columns = ((1 << self.size) - 1) * FIRST_COLUMN;
        let rows = (1 << (self.size * Cell::STRIDE)) - 1;
        CellSet(columns & rows)
    }

    /// The centre cell, or the four around the centre of an even board.
    pub(crate) fn middle(self) -> CellSet {
        let is_central = |at: u8| (2 * at + 1).abs_diff(self.size) <= 1;
        self.cells()
            .iter()
            .filter(|cell| is_central(cell.column()) && is_central(cell.row()))
            .collect()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::VANISHING
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::VANISHING => formatter.write_str("vanishing"),
            Self::LAST_CHANCE => formatter.write_str("last-chance"),
            Self::CLASSIC => formatter.write_str("classic"),
            Self { size, line, kept, .. } => {
                // Only `CLASSIC` has no limit on marks, and it was matched above.
                let kept = kept.map_or(0, NonZeroU8::get);
                write!(formatter, "{size}x{size}-{line}-{kept}")
            }
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let normalised = record::normalise(name).replace('×', "x");
        let name = normalised.trim();
        if let Some(rules) = Self::SMALL.into_iter().find(|rules| rules.to_string() == name) {
            return Ok(rules);
        }
        match numbers_in(name).as_deref() {
            Some(&[width, height, line, kept]) if width == height => Self::new(width, line, kept),
            Some([_, _, _, _]) => Err(RulesError::Size),
            _ => Self::from_display_name(name)
                .ok_or_else(|| RulesError::Unknown(record::excerpt(name))),
        }
    }
}

/// The numbers in a name of the form `NxN-L-K`, however many follow the `x`.
fn numbers_in(name: &str) -> Option<Vec<u8>> {
    let (width, rest) = name.split_once('x')?;
    std::iter::once(width).chain(rest.split('-')).map(parse_number).collect()
}

/// A number too large for a `u8` becomes `u8::MAX`, so that it is reported as out of range.
fn parse_number(text: &str) -> Option<u8> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(u8::MAX))
}

/// Why a rule set was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// No rules have this name.
    Unknown(String),
    /// The board is not a square of 3 to 7 cells a side.
    Size,
    /// The line is too short or too long.
    Line {
        /// The board's size.
        size: u8,
    },
    /// Too few or too many marks are kept.
    Kept {
        /// The board's size.
        size: u8,
        /// The line's length.
        line: u8,
    },
}

impl RulesError {
    pub(crate) fn phrase(&self) -> Phrase {
        let within = |id, range: RangeInclusive<u8>| {
            phrase(id).count("least", *range.start()).count("most", *range.end())
        };
        match *self {
            Self::Unknown(ref name) => phrase(MessageId::ErrorRulesUnknown).with("name", name),
            Self::Size => within(MessageId::ErrorRulesSize, Rules::SIZES),
            Self::Line { size } => within(MessageId::ErrorRulesLine, Rules::line_range(size)),
            Self::Kept { size, line } => {
                within(MessageId::ErrorRulesKept, Rules::kept_range(size, line))
            }
        }
    }
}
error_from_phrase!(RulesError);
