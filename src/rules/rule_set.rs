//! Board size, line length and marks kept, as data.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::IntoEnumIterator;

use super::{Cell, CellSet, error_from_phrase, record};
use crate::text::{Language, MessageId, Phrase, phrase};

/// A valid rule set, written `vanishing`, `last-chance`, `classic` or `NxN-L-K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Rules {
    size: u8,
    line: u8,
    /// Zero where every mark stays.
    kept: u8,
    departing_mark_counts: bool,
}

impl Rules {
    /// 3×3, three marks each; the oldest goes before a line is looked for.
    pub const VANISHING: Self = Self::sized(3, 3, 3);
    /// As `vanishing`, but the departing mark may still complete a line.
    pub const LAST_CHANCE: Self = Self { departing_mark_counts: true, ..Self::VANISHING };
    /// 3×3, and every mark stays.
    pub const CLASSIC: Self = Self { kept: 0, ..Self::VANISHING };

    pub(crate) const MAX_SIZE: u8 = 7;
    pub(crate) const MAX_KEPT: u8 = 9;
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=Self::MAX_SIZE;
    pub(crate) const SMALL: [Self; 3] = [Self::VANISHING, Self::LAST_CHANCE, Self::CLASSIC];
    /// The larger boards offered by name. `docs/figures.md` has the games that chose them.
    /// Terrace is even only from a dealt opening.
    pub(crate) const TERRACE: Self = Self::sized(5, 4, 5);
    pub(crate) const COURTYARD: Self = Self::sized(6, 5, 8);
    pub(crate) const MEADOW: Self = Self::sized(7, 5, 8);
    pub(crate) const NAMED: [Self; 6] = [
        Self::VANISHING,
        Self::LAST_CHANCE,
        Self::CLASSIC,
        Self::TERRACE,
        Self::COURTYARD,
        Self::MEADOW,
    ];

    const fn sized(size: u8, line: u8, kept: u8) -> Self {
        Self { size, line, kept, departing_mark_counts: false }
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
            Ok(Self::sized(size, line, kept))
        }
    }

    /// The valid rules nearest to these numbers.
    pub(crate) fn clamped(size: u8, line: u8, kept: u8) -> Self {
        let clamp =
            |value: u8, range: RangeInclusive<u8>| value.clamp(*range.start(), *range.end());
        let size = clamp(size, Self::SIZES);
        let line = clamp(line, Self::line_range(size));
        Self::sized(size, line, clamp(kept, Self::kept_range(size, line)))
    }

    pub(crate) fn line_range(size: u8) -> RangeInclusive<u8> {
        3..=size.min(5)
    }

    /// At least three cells must stay empty, so that a move is always a choice.
    pub(crate) fn kept_range(size: u8, line: u8) -> RangeInclusive<u8> {
        line..=(size.saturating_mul(size).saturating_sub(3) / 2).min(Self::MAX_KEPT)
    }

    /// What players see it called.
    pub(crate) fn phrase(self) -> Phrase {
        let words = match self {
            Self::VANISHING => MessageId::RulesVanishing,
            Self::LAST_CHANCE => MessageId::RulesLastChance,
            Self::CLASSIC => MessageId::RulesClassic,
            Self::TERRACE => MessageId::RulesTerrace,
            Self::COURTYARD => MessageId::RulesCourtyard,
            Self::MEADOW => MessageId::RulesMeadow,
            _ => return Phrase::verbatim(self.to_string().replace('x', "×")),
        };
        phrase(words).count("size", self.size)
    }

    /// The rules that are shown as `name` in any language, with or without the board's size.
    fn shown_as(name: &str) -> Option<Self> {
        let letters = |text: &str| -> String {
            record::fold(text).replace('×', "x").chars().filter(|c| c.is_alphanumeric()).collect()
        };
        let name = letters(name);
        Self::NAMED.into_iter().find(|rules| {
            let size = format!("{0}x{0}", rules.size);
            let without_size = |text: &str| text.strip_suffix(&size).unwrap_or(text).to_owned();
            let is_its_name = |language: Language| {
                without_size(&letters(&language.translate(rules.phrase()))) == without_size(&name)
            };
            Language::iter().any(is_its_name)
        })
    }

    /// Cells along one side of the board.
    pub fn size(self) -> u8 {
        self.size
    }

    /// Marks in a row that win.
    pub fn line(self) -> u8 {
        self.line
    }

    /// Marks that each side keeps, or `None` where none vanish.
    pub fn kept(self) -> Option<u8> {
        (self.kept > 0).then_some(self.kept)
    }

    pub(crate) fn departing_mark_counts(self) -> bool {
        self.departing_mark_counts
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> CellSet {
        let every_row = ((1 << self.size) - 1) * 0x0101_0101_0101_0101;
        CellSet(every_row & ((1 << (self.size * Cell::STRIDE)) - 1))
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
            Self { size, line, kept, .. } => write!(formatter, "{size}x{size}-{line}-{kept}"),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let folded = record::fold(name).replace('×', "x");
        let name = folded.trim();
        if let Some(rules) = Self::SMALL.into_iter().find(|rules| rules.to_string() == name) {
            return Ok(rules);
        }
        let number = |digits: &str| {
            let digits = digits.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(u8::MAX))
        };
        let numbers = name.split_once('x').and_then(|(width, rest)| {
            std::iter::once(width).chain(rest.split('-')).map(number).collect::<Option<Vec<u8>>>()
        });
        match numbers.as_deref() {
            Some(&[width, height, line, kept]) if width == height => Self::new(width, line, kept),
            Some([_, _, _, _]) => Err(RulesError::Size),
            _ => Self::shown_as(name).ok_or_else(|| RulesError::Unknown(record::excerpt(name))),
        }
    }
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
