//! Writes a game as a one-line record, and reads back exactly that. What people paste or type is read in
//! [`super::pasted`].

use std::fmt;

use serde::{Deserialize, Deserializer, de::Error as _};

use super::{Cell, Game, MoveError, Rules, RulesError, Side, error_from_phrase};
use crate::text::{MessageId, Phrase, phrase};

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is longer than 4 KiB.
    TooLong,
    /// The text is a link with no game after its `#`.
    LinkWithoutGame,
    /// The text has links to more than one game.
    SeveralGames,
    /// A cell follows the link, and it is unclear whether that is a move or a comment.
    MoveAfterLink(String),
    /// The record ends in a result, such as `1-0`, that its moves do not reach.
    WrongResult(String),
    /// The rules before the colon are wrong.
    Rules(RulesError),
    /// A move was expected, but the text there is not a cell.
    NotACell {
        /// How many moves came before it.
        ply: usize,
        /// The text that was found.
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
    /// There is no colon to show where the missing cells of a shape end and the moves begin.
    ShapeWithoutColon,
}

impl RecordError {
    pub(crate) fn phrase(&self) -> Phrase {
        let at_move = |ply: usize, text: &str, cause: Phrase| {
            phrase(MessageId::ErrorAtMove)
                .with("side", Side::after(ply))
                .count("number", ply / 2 + 1)
                .with("text", text)
                .nest("cause", cause)
        };
        match self {
            Self::TooLong => phrase(MessageId::ErrorTooLong),
            Self::LinkWithoutGame => phrase(MessageId::ErrorLinkWithoutGame),
            Self::SeveralGames => phrase(MessageId::ErrorSeveralGames),
            Self::MoveAfterLink(text) => phrase(MessageId::ErrorMoveAfterLink).with("text", text),
            Self::WrongResult(text) => phrase(MessageId::ErrorWrongResult).with("text", text),
            Self::Rules(error) => error.phrase(),
            Self::ShapeWithoutColon => phrase(MessageId::ErrorShapeWithoutColon),
            Self::NotACell { ply, text } => at_move(*ply, text, phrase(MessageId::ErrorNotACell)),
            Self::Illegal { ply, text, cause } => at_move(*ply, text, cause.phrase()),
        }
    }
}
error_from_phrase!(RecordError);

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // The server writes three records for each move, and formatting them cell by cell is slow.
        let mut moves = String::with_capacity(" a1".len() * self.plies());
        for cell in self.moves() {
            moves.push(' ');
            moves.extend(cell.letter_and_digit());
        }
        write!(formatter, "{}:{moves}", self.rules())
    }
}

impl Game {
    /// The record as it is written after the `#` of a link.
    pub fn fragment(&self) -> String {
        self.to_string().replace(' ', "")
    }

    /// Reads a record only as `Display` writes it.
    pub(crate) fn from_exact_record(record: &str) -> Option<Self> {
        let (name, moves) = record.split_once(':')?;
        let mut game = Self::new(Rules::from_exact_name(name)?);
        if !moves.is_empty() {
            for name in moves.strip_prefix(' ')?.split(' ') {
                game.play(Cell::from_name(name)?).ok()?;
            }
        }
        Some(game)
    }
}

/// Cell names with a space between them.
pub fn spaced(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// Saves and messages hold a record exactly as [`Game`] prints it, so anything else in them is damage.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = String::deserialize(deserializer)?;
        let game = Game::from_exact_record(&record);
        game.ok_or_else(|| D::Error::custom(format_args!("“{}” is not a record", excerpt(&record))))
    }
}

/// The start of some refused text, with control characters escaped so that it is safe to print.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let mut shown: String = text.chars().take(LONGEST).map(escape).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

#[test]
fn only_a_record_as_it_is_printed_is_read_from_json() {
    let read = |record: &str| serde_json::from_value::<Game>(record.into()).ok();
    for record in ["vanishing:", "classic: b2 a1", "4x4-3-3-a1d4: b2"] {
        assert_eq!(read(record).unwrap().to_string(), record);
    }
    for record in [
        "",
        "b2 a1",
        "classic",
        "Classic: b2",
        "classic:b2",
        "classic: B2",
        "classic: b2 ",
        "classic: b2 b2",
        "classic: z9",
        "classic: 1. b2",
        "4x4-3-3-d4a1: b2",
        "https://example.org/#classic:b2",
    ] {
        assert_eq!(read(record), None, "{record}");
    }
}
