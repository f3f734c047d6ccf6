//! Copies the database to a file, whether or not a server is using it.

use std::{io, path::Path};

use tempfile::NamedTempFile;

use super::{
    data_folder::DATABASE,
    database::{Error, check, count_rooms, open_read_only},
    site,
};
use crate::{
    store::flush_folder_of,
    text::{MessageId, Phrase, phrase},
};

/// Writes the rooms in `folder`, as they were at one moment, to the new file `destination`. Returns
/// how many there are.
pub fn back_up(folder: &Path, destination: &Path) -> Result<usize, Phrase> {
    let source = folder.join(DATABASE);
    let about = |id, path: &Path| phrase(id).with("path", path.display());
    if !source.is_file() {
        return Err(about(MessageId::BackupNoDatabase, &source));
    }
    if destination.exists() {
        return Err(about(MessageId::BackupExists, destination));
    }
    site::check_unpublished(destination)?;
    write(&source, destination).map_err(|error| match error {
        Error::Damaged => about(MessageId::BackupDamaged, &source),
        Error::Newer => about(MessageId::ServeNewerDatabase, &source),
        _ => about(MessageId::BackupFailed, destination).with("cause", error),
    })
}

fn write(source: &Path, destination: &Path) -> Result<usize, Error> {
    let copy = checked_copy(source, destination.parent().unwrap_or(Path::new(".")))?;
    let rooms = count_rooms(&open_read_only(copy.path())?)?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(destination).map_err(io::Error::from)?;
    flush_folder_of(destination);
    Ok(rooms)
}

/// Copies a database to a temporary file in `folder`, and makes sure that a server would start on it.
///
/// Only the owner can read a temporary file, which matters because the rooms contain secrets. It gets
/// its real name last, so a copy that fails half way leaves nothing that looks complete.
pub fn checked_copy(source: &Path, folder: &Path) -> Result<NamedTempFile, Error> {
    let source = open_read_only(source)?;
    // A copy of a damaged file could be whole in itself, and yet lack some rooms.
    check(&source)?;
    let copy = NamedTempFile::new_in(folder)?;
    let path = copy.path().to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
    source.execute("VACUUM INTO ?", [path])?;
    check(&open_read_only(copy.path())?)?;
    Ok(copy)
}
