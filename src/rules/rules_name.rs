//! Writes and parses the name of a rule set.

use std::{fmt, str::FromStr};

use strum::IntoEnumIterator;

use super::{Cell, CellKind, CellSet, Rules, RulesError, pasted, record};
use crate::text::{Language, MessageId, Phrase, phrase};

impl Rules {
    /// The name that players see.
    pub(crate) fn phrase(self) -> Phrase {
        let id = match self {
            Self::VANISHING => MessageId::RulesVanishing,
            Self::LAST_CHANCE => MessageId::RulesLastChance,
            Self::CLASSIC => MessageId::RulesClassic,
            Self::TERRACE => MessageId::RulesTerrace,
            Self::COURTYARD => MessageId::RulesCourtyard,
            Self::MEADOW => MessageId::RulesMeadow,
            _ if self.head_start().is_some() => MessageId::RulesHeadStart,
            _ if self.has_special_cells() => {
                let mut kinds = self.kinds().map(|kind| match kind {
                    CellKind::HomeX | CellKind::HomeO => "home",
                    _ => kind.name(),
                });
                let first = kinds.next().unwrap_or_default();
                let kind = if kinds.all(|other| other == first) { first } else { "mixed" };
                return phrase(MessageId::RulesSpecial).with("kind", kind);
            }
            _ if self.is_shaped() => {
                return phrase(MessageId::RulesShape).count("cells", self.cells().len());
            }
            _ => return Phrase::verbatim(self.to_string().replace('x', "×")),
        };
        phrase(id).count("size", self.size())
    }

    /// Finds the rules whose displayed name is `name` in any language. The board's size may be left
    /// out.
    fn from_display_name(name: &str) -> Option<Self> {
        let letters = |text: &str| -> String {
            pasted::normalise(text)
                .replace('×', "x")
                .chars()
                .filter(|c| c.is_alphanumeric())
                .collect()
        };
        let name = letters(name);
        Self::NAMED.into_iter().find(|rules| {
            let size = format!("{0}x{0}", rules.size());
            let without_size = |text: &str| text.strip_suffix(&size).unwrap_or(text).to_owned();
            let matches_in = |language: Language| {
                without_size(&letters(&language.translate(rules.phrase()))) == without_size(&name)
            };
            Language::iter().any(matches_in)
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(side) = self.head_start() {
            return write!(formatter, "head-start-{}", side.to_string().to_lowercase());
        }
        match *self {
            Self::VANISHING => return formatter.write_str("vanishing"),
            Self::LAST_CHANCE => return formatter.write_str("last-chance"),
            Self::CLASSIC => return formatter.write_str("classic"),
            _ => {}
        }
        // Only `CLASSIC` has no limit on marks, and it was matched above.
        let (size, line, kept) = (self.size(), self.line(), self.kept().unwrap_or(0));
        write!(formatter, "{size}x{size}-{line}-{kept}")?;
        write_cells(formatter, self.missing_cells())?;
        self.kinds().try_for_each(|kind| {
            write!(formatter, "-{}", kind.name())?;
            write_cells(formatter, self.cells_of_kind(kind))
        })
    }
}

/// Writes a dash and the cells, column by column, or nothing if there are no cells.
fn write_cells(formatter: &mut fmt::Formatter, cells: CellSet) -> fmt::Result {
    if !cells.is_empty() {
        formatter.write_str("-")?;
    }
    let mut cells: Vec<Cell> = cells.iter().collect();
    cells.sort_by_key(|cell| (cell.column(), cell.row()));
    cells.iter().try_for_each(|cell| write!(formatter, "{cell}"))
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let normalised = pasted::normalise(name).replace('×', "x");
        let name = normalised.trim();
        let unknown = || RulesError::Unknown(record::excerpt(name));
        Self::from_name(name).unwrap_or_else(|| Self::from_display_name(name).ok_or_else(unknown))
    }
}

impl Rules {
    /// Reads a name only as `Display` writes it. This needs no messages, so the engine's download has none.
    pub(crate) fn from_exact_name(name: &str) -> Option<Self> {
        Self::from_name(name)?.ok().filter(|rules| rules.to_string() == name)
    }

    /// Returns `None` if `name` does not have the form of a name.
    fn from_name(name: &str) -> Option<Result<Self, RulesError>> {
        if let Some(rules) = Self::SMALL.into_iter().find(|rules| rules.to_string() == name) {
            return Some(Ok(rules));
        }
        let ([width, height, line, kept], lists) = parts_of(name)?;
        let whole =
            if width == height { Self::new(width, line, kept) } else { Err(RulesError::Size) };
        Some(whole.and_then(|whole| {
            let CellLists { missing, special } = CellLists::parse(lists, whole.cells())?;
            whole.with_missing_cells(missing)?.with_special_cells(special)
        }))
    }
}

/// The four numbers in a name of the form `NxN-L-K-CELLS`, and the text that lists the missing
/// and the special cells. That text is empty if the name ends after `K`.
fn parts_of(name: &str) -> Option<([u8; 4], &str)> {
    let (width, rest) = name.split_once('x')?;
    let mut parts = std::iter::once(width).chain(rest.splitn(4, '-'));
    let mut number = || parse_number(parts.next()?);
    let numbers = [number()?, number()?, number()?, number()?];
    Some((numbers, parts.next().unwrap_or_default()))
}

/// A number too large for a `u8` becomes `u8::MAX`, so that it is reported as out of range.
fn parse_number(text: &str) -> Option<u8> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(u8::MAX))
}

#[derive(Default)]
struct CellLists {
    missing: CellSet,
    special: Vec<(Cell, CellKind)>,
}

impl CellLists {
    /// Reads cells of `board` in any order, with or without spaces, commas or dashes between them. A cell
    /// has the kind that was last named before it, and is missing if none was.
    fn parse(text: &str, board: CellSet) -> Result<Self, RulesError> {
        let (mut lists, mut kind) = (Self::default(), None);
        let mut rest = skip_separators(text);
        while !rest.is_empty() {
            if let Some((named, after)) = strip_kind(rest) {
                (kind, rest) = (Some(named), skip_separators(after));
                if rest.is_empty() || strip_kind(rest).is_some() {
                    return Err(RulesError::KindWithoutCells(named));
                }
            }
            let after = rest.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
            let after = after.trim_start_matches(|c: char| c.is_ascii_digit());
            let name = &rest[..rest.len() - after.len()];
            let cell = Cell::from_name(name).filter(|&cell| board.contains(cell));
            let cell = cell.ok_or_else(|| RulesError::MissingCell(record::excerpt(name)))?;
            match kind {
                Some(kind) => lists.special.push((cell, kind)),
                None => lists.missing = lists.missing | cell.into(),
            }
            rest = skip_separators(after);
        }
        Ok(lists)
    }
}

/// The kind that `text` begins with, and what follows its name.
fn strip_kind(text: &str) -> Option<(CellKind, &str)> {
    CellKind::iter().find_map(|kind| {
        let mut words = kind.name().split('-');
        let rest = words.try_fold(text, |rest, word| skip_separators(rest).strip_prefix(word))?;
        Some((kind, rest))
    })
}

fn is_separator(c: char) -> bool {
    pasted::is_separator(c) || c == '-'
}

fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(is_separator)
}
