//! Stores the rooms in SQLite. Each room is one row of JSON, which is rewritten on every change.

use std::{fs, path::Path};

use rusqlite::{Connection, ErrorCode, OptionalExtension};

use super::room::StoredRoom;
use crate::{
    protocol::RoomCode,
    text::{MessageId, Phrase, phrase},
};

/// This is stored as the file's `user_version`.
const SCHEMA_VERSION: u32 = 1;

pub type Error = Box<dyn std::error::Error + Send + Sync>;

pub struct Database(pub Connection);

impl Database {
    pub fn open(folder: &Path) -> Result<Self, Phrase> {
        let path = folder.join("rooms.sqlite");
        let error_phrase = |id| phrase(id).with("path", path.display());
        let mut builder = fs::DirBuilder::new();
        // Only the owner may read the folder, because the rooms contain the players' secrets.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(folder)
            .map_err(|error| error_phrase(MessageId::ServeNoDatabase).with("cause", error))?;
        match Self::open_file(&path) {
            Ok(Some(database)) => Ok(database),
            Ok(None) => Err(error_phrase(MessageId::ServeNewerDatabase)),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                Err(error_phrase(MessageId::ServeDatabaseInUse))
            }
            Err(error) => Err(error_phrase(MessageId::ServeNoDatabase).with("cause", error)),
        }
    }

    /// Returns `None` for a file from a later version, and leaves that file unchanged.
    fn open_file(path: &Path) -> rusqlite::Result<Option<Self>> {
        let connection = Connection::open(path)?;
        // The file stays locked while it is open, so that two servers cannot each have their own copy
        // of a room.
        connection.execute_batch("PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE")?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > SCHEMA_VERSION {
            return Ok(None);
        }
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE",
        )?;
        if version == 0 {
            connection.execute_batch(
                "CREATE TABLE rooms (code INTEGER PRIMARY KEY, expires_at INTEGER NOT NULL, room TEXT NOT NULL)",
            )?;
            connection.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        connection.execute_batch("COMMIT")?;
        Ok(Some(Self(connection)))
    }

    /// Returns the room and the time at which it expires, in milliseconds since 1970.
    pub fn load(&self, code: RoomCode) -> Result<Option<(StoredRoom, i64)>, Error> {
        let mut query =
            self.0.prepare_cached("SELECT room, expires_at FROM rooms WHERE code = ?")?;
        let row: Option<(String, i64)> =
            query.query_row([code.0], |row| row.try_into()).optional()?;
        let Some((text, expires_at)) = row else { return Ok(None) };
        // The parser's error is discarded, because it could quote a secret into the log.
        let stored = serde_json::from_str(&text).map_err(|_| "a room's row is damaged")?;
        Ok(Some((stored, expires_at)))
    }

    /// Stores the rooms in one transaction, which has been flushed to the disk when this returns.
    pub fn store<'a>(
        &mut self,
        rooms: impl Iterator<Item = (RoomCode, &'a StoredRoom)>,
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
