//! Reading an export's file. The whole file is checked, so that a bad one is refused before any of it has been
//! imported. A wrong file takes no more memory than its own size, and most are refused at their first byte.

use std::{
    fmt,
    io::{self, BufRead, BufReader, Read},
};

use serde::{
    Deserialize, Deserializer as _,
    de::{DeserializeOwned, SeqAccess, Visitor},
};
use serde_json::{error::Category, value::RawValue};

use super::{Export, ImportError, entry::Entry, format::VERSION};
use crate::{
    play::GameId,
    rules::Game,
    text::{MessageId, Phrase, phrase},
};

/// Parsing a game takes many times its size in memory. A real one is a few hundred bytes long.
const LARGEST_GAME: usize = 256 << 10;

/// The parts of an export, each still as JSON text.
#[derive(Deserialize)]
struct Parts {
    version: Option<u64>,
    games: Option<Box<RawValue>>,
    scores: Option<Box<RawValue>>,
    progress: Option<Box<RawValue>>,
    journey: Option<Box<RawValue>>,
    settings: Option<Box<RawValue>>,
}

impl Export {
    /// The size of the largest file that is imported, in bytes. It holds some 900,000 games.
    pub const LARGEST: u64 = 256 << 20;

    #[cfg(not(target_family = "wasm"))]
    pub fn read_file(path: &std::path::Path) -> Result<Self, ImportError> {
        let file = std::fs::File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        Self::read(file, size)
    }

    /// `size` is 0 for a pipe, whose size is not known in advance.
    #[cfg(not(target_family = "wasm"))]
    pub fn read(source: impl Read, size: u64) -> Result<Self, ImportError> {
        if size > Self::LARGEST {
            return Err(ImportError::TooLarge);
        }
        let mut source = source.take(Self::LARGEST + 1);
        let export = Self::read_utf8(crate::text::decoded(&mut source));
        if source.limit() == 0 { Err(ImportError::TooLarge) } else { export }
    }

    /// Reads a file that has been decoded, and whose size has been checked.
    pub fn read_utf8(mut text: impl Read) -> Result<Self, ImportError> {
        let Parts { version, games, scores, progress, journey, settings } = read_parts(&mut text)?;
        match version {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(ImportError::Newer),
            _ => return Err(ImportError::NotAnExport),
        }
        Ok(Self {
            games: parse_games(&games.ok_or(ImportError::NotAnExport)?)?,
            scores: parse_part(scores, "scores")?,
            progress: parse_part(progress, "progress")?,
            journey: match journey {
                Some(_) => parse_part(journey, "journey")?,
                None => Default::default(),
            },
            settings: parse_part(settings, "settings")?,
        })
    }
}

fn unreadable(error: io::Error) -> ImportError {
    ImportError::Unreadable(error.to_string())
}

fn read_parts(source: &mut dyn Read) -> Result<Parts, ImportError> {
    let mut text = BufReader::new(source);
    if !text.fill_buf().map_err(unreadable)?.trim_ascii_start().starts_with(b"{") {
        return Err(ImportError::NotAnExport);
    }
    serde_json::from_reader(text).map_err(|error| match error.classify() {
        Category::Io => unreadable(error.into()),
        Category::Eof => ImportError::CutShort,
        Category::Syntax => ImportError::BrokenJson { line: error.line(), column: error.column() },
        Category::Data => ImportError::NotAnExport,
    })
}

/// Parses the games one at a time, and stops at the first bad one.
fn parse_games(list: &RawValue) -> Result<Vec<Entry>, ImportError> {
    struct GameList<'a>(&'a mut Result<Vec<Entry>, ImportError>);

    impl<'text> Visitor<'text> for GameList<'_> {
        type Value = ();

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a list of games")
        }

        fn visit_seq<A: SeqAccess<'text>>(self, mut list: A) -> Result<(), A::Error> {
            let games = std::iter::from_fn(|| list.next_element::<&RawValue>().ok()?);
            *self.0 = games.zip(1..).map(|(game, number)| parse_game(game.get(), number)).collect();
            Ok(())
        }
    }

    let mut games = Err(ImportError::NotAnExport);
    // The syntax has been checked already. This fails only if it is not a list, or was left at a bad game, and
    // `games` says so in both cases.
    let _ = serde_json::Deserializer::from_str(list.get()).deserialize_seq(GameList(&mut games));
    games
}

fn parse_game(text: &str, number: usize) -> Result<Entry, ImportError> {
    #[derive(Default, Deserialize)]
    struct Names {
        id: Option<GameId>,
        record: Option<String>,
    }

    let error = if text.len() > LARGEST_GAME {
        phrase(MessageId::ImportGameTooLong)
    } else {
        match serde_json::from_str(text).map(Entry::checked) {
            Ok(Some(entry)) => return Ok(entry),
            Ok(None) => phrase(MessageId::ImportWrongResult),
            Err(error) => describe(&error),
        }
    };
    let Names { id, record } = serde_json::from_str(text).unwrap_or_default();
    let record_error = record.and_then(|record| record.parse::<Game>().err());
    Err(ImportError::BadGame { number, id, cause: record_error.map_or(error, |it| it.phrase()) })
}

fn parse_part<T: DeserializeOwned>(
    part: Option<Box<RawValue>>,
    name: &'static str,
) -> Result<T, ImportError> {
    serde_json::from_str(part.ok_or(ImportError::NotAnExport)?.get())
        .map_err(|error| ImportError::BadPart { name, cause: describe(&error) })
}

/// serde's own message, which is shortened because it can quote any amount of the file. Its line and column are
/// left out, because they count from the start of the part and not of the file.
fn describe(error: &serde_json::Error) -> Phrase {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let printable = message.chars().filter(|character| !character.is_control());
    Phrase::verbatim(printable.take(120).collect::<String>())
}
