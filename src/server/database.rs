//! The rooms on disk, in SQLite. Each is one row, which is written whole.

use std::{fs, path::Path};

use rusqlite::{Connection, ErrorCode, OptionalExtension};

use super::room::Stored;
use crate::{
    protocol::RoomCode,
    text::{MessageId, Phrase, phrase},
};

/// It is the file's `user_version`.
const VERSION: u32 = 1;

pub type Error = Box<dyn std::error::Error + Send + Sync>;

pub struct Database(pub Connection);

impl Database {
    pub fn open(folder: &Path) -> Result<Self, Phrase> {
        let path = folder.join("rooms.sqlite");
        let about = |words| phrase(words).with("path", path.display());
        let mut builder = fs::DirBuilder::new();
        // The rooms hold their seats' secrets.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(folder)
            .map_err(|error| about(MessageId::ServeNoDatabase).with("cause", error))?;
        match Self::open_file(&path) {
            Ok(Some(database)) => Ok(database),
            Ok(None) => Err(about(MessageId::ServeNewerDatabase)),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                Err(about(MessageId::ServeDatabaseInUse))
            }
            Err(error) => Err(about(MessageId::ServeNoDatabase).with("cause", error)),
        }
    }

    /// `None` for a file from a later version, which is left as it is.
    fn open_file(path: &Path) -> rusqlite::Result<Option<Self>> {
        let connection = Connection::open(path)?;
        // The lock is kept, so that two servers cannot each hold their own copy of one room.
        connection.execute_batch("PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE")?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > VERSION {
            return Ok(None);
        }
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE",
        )?;
        if version == 0 {
            connection.execute_batch(
                "CREATE TABLE rooms (code INTEGER PRIMARY KEY, expires_at INTEGER NOT NULL, room TEXT NOT NULL)",
            )?;
            connection.pragma_update(None, "user_version", VERSION)?;
        }
        connection.execute_batch("COMMIT")?;
        Ok(Some(Self(connection)))
    }

    /// The room and when it expires. Times are milliseconds since 1970.
    pub fn load(&self, code: RoomCode) -> Result<Option<(Stored, i64)>, Error> {
        let mut query =
            self.0.prepare_cached("SELECT room, expires_at FROM rooms WHERE code = ?")?;
        let row: Option<(String, i64)> =
            query.query_row([code.0], |row| row.try_into()).optional()?;
        // The parser's own words could quote a secret.
        let read = |(text, expires_at): (String, i64)| match serde_json::from_str(&text) {
            Ok(stored) => Ok((stored, expires_at)),
            Err(_) => Err("a room's row is damaged".into()),
        };
        row.map(read).transpose()
    }

    /// All or none of them, and on the disk itself by the time that it returns.
    pub fn store<'a>(
        &mut self,
        rooms: impl Iterator<Item = (RoomCode, &'a Stored)>,
        expires_at: i64,
    ) -> Result<(), Error> {
        let transaction = self.0.transaction()?;
        for (code, room) in rooms {
            let mut insert =
                transaction.prepare_cached("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)")?;
            insert.execute((code.0, expires_at, serde_json::to_string(room)?))?;
        }
        Ok(transaction.commit()?)
    }

    pub fn delete_expired(&self, now: i64) -> Result<(), Error> {
        self.0.execute("DELETE FROM rooms WHERE expires_at <= ?", [now])?;
        Ok(())
    }

    pub fn count(&self) -> Result<usize, Error> {
        let count: u32 = self.0.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(count as usize)
    }
}
