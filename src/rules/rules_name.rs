//! Writes and parses the name of a rule set.

use std::{fmt, str::FromStr};

use strum::IntoEnumIterator;

use super::{Cell, CellSet, Rules, RulesError, pasted, record};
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
        match *self {
            Self::VANISHING => return formatter.write_str("vanishing"),
            Self::LAST_CHANCE => return formatter.write_str("last-chance"),
            Self::CLASSIC => return formatter.write_str("classic"),
            _ => {}
        }
        // Only `CLASSIC` has no limit on marks, and it was matched above.
        let (size, line, kept) = (self.size(), self.line(), self.kept().unwrap_or(0));
        write!(formatter, "{size}x{size}-{line}-{kept}")?;
        if self.is_shaped() {
            formatter.write_str("-")?;
        }
        let mut missing: Vec<Cell> = self.missing_cells().iter().collect();
        missing.sort_by_key(|cell| (cell.column(), cell.row()));
        missing.iter().try_for_each(|cell| write!(formatter, "{cell}"))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let normalised = pasted::normalise(name).replace('×', "x");
        let name = normalised.trim();
        if let Some(rules) = Self::SMALL.into_iter().find(|rules| rules.to_string() == name) {
            return Ok(rules);
        }
        match parts_of(name) {
            Some(([width, height, line, kept], missing)) if width == height => {
                let whole = Self::new(width, line, kept)?;
                whole.with_missing_cells(parse_missing_cells(missing, whole.cells())?)
            }
            Some(_) => Err(RulesError::Size),
            None => Self::from_display_name(name)
                .ok_or_else(|| RulesError::Unknown(record::excerpt(name))),
        }
    }
}

/// The four numbers in a name of the form `NxN-L-K-CELLS`, and the text that lists the missing
/// cells. That text is empty if the name ends after `K`.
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

/// Reads cells of `board` in any order, with or without spaces, commas or dashes between them.
fn parse_missing_cells(list: &str, board: CellSet) -> Result<CellSet, RulesError> {
    let mut missing = CellSet::EMPTY;
    for mut word in list.split(|c| pasted::is_separator(c) || c == '-') {
        while let Some(letter) = word.chars().next() {
            let rest = word[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
            let name = &word[..word.len() - rest.len()];
            let cell = Cell::from_name(name).filter(|&cell| board.contains(cell));
            let cell = cell.ok_or_else(|| RulesError::MissingCell(record::excerpt(name)))?;
            missing = missing | cell.into();
            word = rest;
        }
    }
    Ok(missing)
}
