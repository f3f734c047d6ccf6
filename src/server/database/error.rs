//! What can go wrong with a database.

use std::io;

use rusqlite::ErrorCode;
use strum::Display;

#[derive(Debug, Display)]
pub enum Error {
    /// This will not get better by itself.
    #[strum(to_string = "the database is damaged")]
    Damaged,
    #[strum(to_string = "a file of the database has been deleted or replaced")]
    Gone,
    #[strum(to_string = "the database is from a newer version")]
    Newer,
    /// The file is empty, or is another program's database.
    #[strum(to_string = "the file is not a database of rooms")]
    NoRooms,
    /// A row is JSON, but not a room that this version can read.
    #[strum(to_string = "a room is in a form that this version does not know")]
    UnknownRoom,
    #[strum(to_string = "{0}")]
    Sqlite(rusqlite::Error),
    #[strum(to_string = "{0}")]
    Io(io::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The parser's own words are discarded, because they could quote a secret into the log.
impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        if error.is_data() { Self::UnknownRoom } else { Self::Damaged }
    }
}

#[test]
fn a_cause_is_shown_in_its_own_words() {
    assert_eq!(Error::from(io::Error::other("the disk is full")).to_string(), "the disk is full");
}
