//! Stores the rooms in SQLite. Each room is one row of JSON, which is rewritten on every change.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use rusqlite::{Connection, ErrorCode, OptionalExtension};

use super::room::StoredRoom;
use crate::{
    protocol::RoomCode,
    text::{MessageId, Phrase, phrase},
};

/// This is stored as the file's `user_version`.
const SCHEMA_VERSION: u32 = 1;

pub type Error = Box<dyn std::error::Error + Send + Sync>;

pub const FILE_NAME: &str = "rooms.sqlite";
const LOCK_FILE_NAME: &str = "server.lock";

pub struct Database {
    pub connection: Connection,
    /// This file stays locked while the database is open, so that two servers cannot each have their
    /// own copy of a room. The database itself is not locked, so it can be backed up.
    _lock: File,
}

/// Whether SQLite says that the file is damaged, which will not get better by itself.
pub fn is_damage(error: &Error) -> bool {
    let code = error.downcast_ref::<rusqlite::Error>().and_then(rusqlite::Error::sqlite_error_code);
    code == Some(ErrorCode::DatabaseCorrupt)
}

/// Why the server does not use a file that it could read. It leaves such a file unchanged.
enum Unusable {
    Newer,
    Damaged,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self, Phrase> {
        let path = folder.join(FILE_NAME);
        let error_phrase = |id| phrase(id).with("path", path.display());
        let cannot_open =
            |cause: Error| error_phrase(MessageId::ServeNoDatabase).with("cause", cause);
        let mut builder = fs::DirBuilder::new();
        // Only the owner may read the folder, because the rooms contain the players' secrets.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let lock = (builder.recursive(true).create(folder))
            .and_then(|()| File::create(folder.join(LOCK_FILE_NAME)))
            .map_err(|error| cannot_open(error.into()))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => error_phrase(MessageId::ServeDatabaseInUse),
            TryLockError::Error(error) => cannot_open(error.into()),
        })?;
        match Self::open_file(&path) {
            Ok(Ok(connection)) => Ok(Self { connection, _lock: lock }),
            Ok(Err(Unusable::Newer)) => Err(error_phrase(MessageId::ServeNewerDatabase)),
            Ok(Err(Unusable::Damaged)) => Err(error_phrase(MessageId::ServeDamagedDatabase)),
            Err(error) => Err(match error.sqlite_error_code() {
                // An older server locks the database itself.
                Some(ErrorCode::DatabaseBusy) => error_phrase(MessageId::ServeDatabaseInUse),
                Some(ErrorCode::DatabaseCorrupt) => error_phrase(MessageId::ServeDamagedDatabase),
                _ => cannot_open(error.into()),
            }),
        }
    }

    fn open_file(path: &Path) -> rusqlite::Result<Result<Connection, Unusable>> {
        let connection = Connection::open(path)?;
        connection.execute_batch("PRAGMA busy_timeout = 1000")?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > SCHEMA_VERSION {
            return Ok(Err(Unusable::Newer));
        }
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Ok(Err(Unusable::Damaged));
        }
        // Without `fullfsync`, macOS leaves a flushed write in the disk's own cache.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        )?;
        if version == 0 {
            connection.execute_batch(
                "BEGIN; CREATE TABLE rooms (code INTEGER PRIMARY KEY, expires_at INTEGER NOT NULL, room TEXT NOT NULL)",
            )?;
            connection.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            connection.execute_batch("COMMIT")?;
        }
        Ok(Ok(connection))
    }

    /// Writes about as much as a move does, and flushes it to the disk, without changing any room.
    pub fn test_write(&mut self) -> Result<(), Error> {
        let transaction = self.connection.transaction()?;
        transaction.execute_batch(
            "INSERT INTO rooms VALUES (-1, 0, hex(randomblob(512))); DELETE FROM rooms WHERE code = -1",
        )?;
        Ok(transaction.commit()?)
    }

    /// Returns the room and the time at which it expires, in milliseconds since 1970.
    pub fn load(&self, code: RoomCode) -> Result<Option<(StoredRoom, i64)>, Error> {
        let mut query =
            self.connection.prepare_cached("SELECT room, expires_at FROM rooms WHERE code = ?")?;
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
        let transaction = self.connection.transaction()?;
        for (code, room) in rooms {
            let mut insert =
                transaction.prepare_cached("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)")?;
            insert.execute((code.0, expires_at, serde_json::to_string(room)?))?;
        }
        Ok(transaction.commit()?)
    }

    pub fn delete_expired(&self, now: i64) -> Result<(), Error> {
        self.connection.execute("DELETE FROM rooms WHERE expires_at <= ?", [now])?;
        Ok(())
    }

    pub fn count(&self) -> Result<usize, Error> {
        count_rooms(&self.connection)
    }
}

pub fn count_rooms(connection: &Connection) -> Result<usize, Error> {
    let count: u32 = connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
    Ok(count as usize)
}
