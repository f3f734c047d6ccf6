//! Stores the rooms in SQLite. Each room is one row of JSON, which is rewritten on every change.

mod check;
mod error;
mod stamps;

use std::path::{Path, PathBuf};

pub use check::{check, open_read_only};
pub use error::Error;
use rusqlite::{Connection, OptionalExtension, Transaction};
use stamps::Stamps;

use super::{
    data_folder::{DATABASE, DataFolder},
    room::StoredRoom,
};
use crate::{
    protocol::RoomCode,
    text::{MessageId, Phrase, phrase},
};

/// This is stored as the file's `user_version`.
const SCHEMA_VERSION: u32 = 1;

pub struct Database {
    pub connection: Connection,
    path: PathBuf,
    /// The files as the last write left them.
    stamps: Stamps,
    /// Once this is set nothing more is written, since no server would start on the file to read it.
    is_damaged: bool,
    /// This is last, so that the folder stays locked until the connection has closed.
    _folder: DataFolder,
}

impl Database {
    /// A file that is damaged or from a newer version is refused, and left unchanged.
    pub fn open(folder: DataFolder) -> Result<Self, Phrase> {
        let path = folder.path.join(DATABASE);
        let about = |id| phrase(id).with("path", path.display());
        Self::open_file(&path, folder).map_err(|error| match error {
            Error::Newer => about(MessageId::ServeNewerDatabase),
            Error::Damaged => about(MessageId::ServeDamagedDatabase),
            _ => about(MessageId::ServeNoDatabase).with("cause", error),
        })
    }

    fn open_file(path: &Path, folder: DataFolder) -> Result<Self, Error> {
        folder.make_files_private()?;
        let connection = Connection::open(path)?;
        connection.execute_batch("PRAGMA busy_timeout = 1000")?;
        let is_new = match check(&connection) {
            Err(Error::NoRooms) => true,
            outcome => outcome.map(|()| false)?,
        };
        // Without `fullfsync`, macOS leaves a flushed write in the disk's own cache.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        )?;
        if is_new {
            connection.execute_batch(
                "BEGIN; CREATE TABLE rooms (code INTEGER PRIMARY KEY, expires_at INTEGER NOT NULL, room TEXT NOT NULL)",
            )?;
            connection.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            connection.execute_batch("COMMIT")?;
        }
        // A restored file has no write-ahead log until it is first read in this mode.
        connection.execute_batch("BEGIN IMMEDIATE; COMMIT")?;
        // If the file is a symbolic link, SQLite keeps the log beside its target.
        let path = path.canonicalize()?;
        let stamps = Stamps::read(&path)?;
        Ok(Self { connection, path, stamps, is_damaged: false, _folder: folder })
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    fn note_damage<T>(&mut self, outcome: Result<T, Error>) -> Result<T, Error> {
        self.is_damaged |= matches!(outcome, Err(Error::Damaged));
        outcome
    }

    /// Runs `change` in a transaction. If this succeeds, a server that starts now will find the change.
    fn write(
        &mut self,
        change: impl FnOnce(&Transaction) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.is_damaged {
            return Err(Error::Damaged);
        }
        let outcome = self.check_outside_changes().and_then(|()| {
            let written =
                self.connection.transaction().map_err(Error::from).and_then(|transaction| {
                    change(&transaction)?;
                    Ok(transaction.commit()?)
                });
            // Even a write that failed may have changed the files.
            self.stamps = self.stamps.read_again(&self.path)?;
            written
        });
        self.note_damage(outcome)
    }

    /// SQLite trusts its cache and its open files, so it would not notice by itself that another
    /// program has deleted the database or written over it.
    fn check_outside_changes(&mut self) -> Result<(), Error> {
        if self.stamps.read_again(&self.path)? != self.stamps {
            check(&open_read_only(&self.path)?)?;
            // The check reads only the latest copy of each page in the log, but recovery from a crash
            // needs the whole log. It is therefore moved into the database, and begun again.
            self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        }
        Ok(())
    }

    /// Writes about as much as a move does, and flushes it to the disk, without changing any room.
    pub fn test_write(&mut self) -> Result<(), Error> {
        self.write(|transaction| {
            Ok(transaction.execute_batch(
                "INSERT INTO rooms VALUES (-1, 0, hex(randomblob(512))); DELETE FROM rooms WHERE code = -1",
            )?)
        })
    }

    /// Returns the room and the time at which it expires, in milliseconds since 1970.
    pub fn load(&mut self, code: RoomCode) -> Result<Option<(StoredRoom, i64)>, Error> {
        let outcome = self.read_room(code);
        self.note_damage(outcome)
    }

    fn read_room(&self, code: RoomCode) -> Result<Option<(StoredRoom, i64)>, Error> {
        let mut query =
            self.connection.prepare_cached("SELECT room, expires_at FROM rooms WHERE code = ?")?;
        let row: Option<(String, i64)> =
            query.query_row([code.0], |row| row.try_into()).optional()?;
        let Some((text, expires_at)) = row else { return Ok(None) };
        Ok(Some((serde_json::from_str(&text)?, expires_at)))
    }

    /// Stores the rooms in one transaction, which has been flushed to the disk when this returns.
    pub fn store<'a>(
        &mut self,
        rooms: impl Iterator<Item = (RoomCode, &'a StoredRoom)>,
        expires_at: i64,
    ) -> Result<(), Error> {
        self.write(|transaction| {
            let mut insert =
                transaction.prepare_cached("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)")?;
            for (code, room) in rooms {
                insert.execute((code.0, expires_at, serde_json::to_string(room)?))?;
            }
            Ok(())
        })
    }

    pub fn delete_expired(&mut self, now: i64) -> Result<(), Error> {
        self.write(|transaction| delete_expired(transaction, now).map(drop))
    }
}

/// Returns how many rooms it has deleted.
pub fn delete_expired(connection: &Connection, now: i64) -> Result<usize, Error> {
    Ok(connection.execute("DELETE FROM rooms WHERE expires_at <= ?", [now])?)
}

pub fn count_rooms(connection: &Connection) -> Result<usize, Error> {
    let count: u32 = connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
    Ok(count as usize)
}
