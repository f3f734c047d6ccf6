//! Checks that a database is whole. A server, a backup and a restore all use this one check, so a
//! server starts on whatever the other two have accepted.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{Error, SCHEMA_VERSION};

pub fn open_read_only(path: &Path) -> Result<Connection, Error> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

/// Reads the whole file.
pub fn check(connection: &Connection) -> Result<(), Error> {
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        0 => return Err(Error::NoRooms),
        SCHEMA_VERSION => {}
        _ => return Err(Error::Newer),
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    // SQLite checks only its own structures, and not the text that they hold.
    let bad_rows = "SELECT 1 FROM rooms WHERE NOT json_valid(room)";
    if verdict != "ok" || connection.prepare(bad_rows)?.exists([])? {
        return Err(Error::Damaged);
    }
    Ok(())
}
