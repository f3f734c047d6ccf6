//! Writing a game as one line, and reading whatever people make of that line.

use std::{fmt, str::FromStr};

use percent_encoding::percent_decode_str;

use super::{Cell, Game, MoveError, Rules, RulesError, Side, error_from_phrase};
use crate::text::{Phrase, Words, phrase};

/// The longest record that is read, in bytes.
pub const RECORD_LIMIT: usize = 4096;

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is over 4 KiB.
    TooLong,
    /// It is an address with no game after `#`.
    LinkWithoutGame,
    /// The rules before the colon are wrong.
    Rules(RulesError),
    /// Something other than a cell stands where a move should.
    NotACell {
        /// How many moves came before it.
        ply: usize,
        /// What stands there.
        text: String,
    },
    /// A move is against the rules.
    Illegal {
        /// How many moves came before it.
        ply: usize,
        /// The cell's name.
        text: String,
        /// Why it cannot be played.
        cause: MoveError,
    },
}

impl RecordError {
    pub(crate) fn phrase(&self) -> Phrase {
        let at_move = |ply: usize, text: &str, cause: Phrase| {
            phrase(Words::ErrorAtMove)
                .with("side", Side::after(ply))
                .count("number", ply / 2 + 1)
                .with("text", text)
                .nest("cause", cause)
        };
        match self {
            Self::TooLong => phrase(Words::ErrorTooLong),
            Self::LinkWithoutGame => phrase(Words::ErrorLinkWithoutGame),
            Self::Rules(error) => error.phrase(),
            Self::NotACell { ply, text } => at_move(*ply, text, phrase(Words::ErrorNotACell)),
            Self::Illegal { ply, text, cause } => at_move(*ply, text, cause.phrase()),
        }
    }
}
error_from_phrase!(RecordError);

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:", self.rules())?;
        self.moves().iter().try_for_each(|cell| write!(formatter, " {cell}"))
    }
}

impl Game {
    /// The record as it stands after the `#` of a link.
    pub fn fragment(&self) -> String {
        self.to_string().replace(' ', "")
    }
}

/// Cell names with a space between them.
pub fn spaced(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(input: &str) -> Result<Self, RecordError> {
        if input.len() > RECORD_LIMIT {
            return Err(RecordError::TooLong);
        }
        let folded = fold(&percent_decode_str(input).decode_utf8_lossy());
        let record = without_address(folded.trim_matches(is_wrapping))?;
        let (rules, moves) = match record.split_once(':') {
            Some((name, moves)) => (name.parse().map_err(RecordError::Rules)?, moves),
            None => record.parse().map_or((Rules::default(), record), |rules| (rules, "")),
        };
        read_moves(Self::new(rules), moves)
    }
}

/// Lower-case ASCII for what a Chinese keyboard types in its place.
pub(super) fn fold(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '。' => '.',
        '、' => ',',
        // Byte-order marks and zero-width spaces come along unseen when text is copied.
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
    };
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// The start of some refused text, safe to print on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    let shown = text.chars().take(LONGEST).map(|c| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    });
    shown.chain(text.chars().nth(LONGEST).map(|_| "…".into())).collect()
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || "\"'`“”‘’「」『』«»<>".contains(c)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn without_address(text: &str) -> Result<&str, RecordError> {
    match text.split_once('#') {
        // Only an address is dropped: moves before a stray `#` must not go missing in silence.
        Some((address, fragment)) if is_address(address) && !fragment.is_empty() => {
            // A link in a message often ends its sentence.
            Ok(fragment.trim_end_matches('.'))
        }
        None if !text.contains("://") => Ok(text),
        Some((address, _)) if !is_address(address) => Ok(text),
        _ => Err(RecordError::LinkWithoutGame),
    }
}

fn is_address(text: &str) -> bool {
    let has_domain = text
        .rsplit_once('.')
        .is_some_and(|(_, last)| last.bytes().take_while(u8::is_ascii_lowercase).count() > 1);
    text.is_empty() || text.contains('/') || text.starts_with("localhost") || has_domain
}

fn read_moves(mut game: Game, mut rest: &str) -> Result<Game, RecordError> {
    loop {
        rest = rest.trim_start_matches(is_separator);
        if let Some(after) = after_move_number(rest) {
            rest = after;
            continue;
        }
        let ply = game.plies();
        match *rest.as_bytes() {
            [] => return Ok(game),
            [letter @ b'a'..=b'z', digit @ b'0'..=b'9', ..] if ends_cell(&rest[2..]) => {
                let cell = digit.checked_sub(b'1').and_then(|row| Cell::new(letter - b'a', row));
                cell.ok_or(MoveError::OffBoard)
                    .and_then(|cell| game.play(cell))
                    .map_err(|cause| RecordError::Illegal { ply, text: rest[..2].into(), cause })?;
                rest = &rest[2..];
            }
            _ => {
                let word = rest.split(is_separator).next().unwrap_or(rest);
                return Err(RecordError::NotACell { ply, text: excerpt(word) });
            }
        }
    }
}

fn after_move_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits.len() < text.len() && after_digits.starts_with('.');
    is_numbered.then(|| after_digits.trim_start_matches('.'))
}

/// A row is one digit, so any further digit must begin a move number.
fn ends_cell(following: &str) -> bool {
    !following.starts_with(|c: char| c.is_ascii_digit()) || after_move_number(following).is_some()
}
