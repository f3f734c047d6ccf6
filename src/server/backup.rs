//! Copies the database to a file, whether or not a server is using it.

use std::{io, path::Path};

use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::database::{Error, FILE_NAME, count_rooms};
use crate::{
    store::flush_folder_of,
    text::{MessageId, Phrase, phrase},
};

/// Writes the rooms in `folder`, as they were at one moment, to the new file `destination`. Returns
/// how many there are.
pub fn back_up(folder: &Path, destination: &Path) -> Result<usize, Phrase> {
    let source = folder.join(FILE_NAME);
    if !source.is_file() {
        return Err(phrase(MessageId::BackupNoDatabase).with("path", source.display()));
    }
    if destination.exists() {
        return Err(phrase(MessageId::BackupExists).with("path", destination.display()));
    }
    copy(&source, destination).map_err(|error| {
        phrase(MessageId::BackupFailed).with("path", destination.display()).with("cause", error)
    })
}

fn copy(source: &Path, destination: &Path) -> Result<usize, Error> {
    // Only the owner can read a temporary file, which matters because the rooms contain secrets. It
    // gets its real name last, so a backup that fails half way leaves nothing that looks complete.
    let file = NamedTempFile::new_in(destination.parent().unwrap_or(Path::new(".")))?;
    let path = file.path().to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
    Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_WRITE)?
        .execute("VACUUM INTO ?", [path])?;
    let rooms = count_rooms(&Connection::open(path)?)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(destination)?;
    flush_folder_of(destination);
    Ok(rooms)
}
