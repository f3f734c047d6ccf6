//! Puts a backup in the place of a stopped server's database.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use chrono::Utc;
use rusqlite::Connection;

use super::{
    backup::checked_copy,
    data_folder::{DATABASE, DATABASE_FILES, DataFolder, LOCK},
    database::{Error, count_rooms, delete_expired},
    site,
};
use crate::{
    store::flush_folder_of,
    text::{MessageId, Phrase, phrase},
};

#[derive(Debug)]
pub struct Restored {
    /// How many rooms can be played in.
    pub rooms: usize,
    /// How many other rooms the backup held, which have expired since it was made.
    pub expired: usize,
    /// The database.
    pub path: PathBuf,
    /// The folder to which the previous database was moved, if there was one.
    pub replaced: Option<PathBuf>,
}

/// Nothing in `folder` is replaced unless the backup is whole and no server is using the folder.
pub fn restore(backup: &Path, folder: &Path) -> Result<Restored, Phrase> {
    let about = |id, path: &Path| phrase(id).with("path", path.display());
    let failed = |error: Error| about(MessageId::RestoreFailed, backup).with("cause", error);
    fs::metadata(backup).map_err(|error| failed(error.into()))?;
    site::check_unpublished(folder)?;
    let folder = DataFolder::lock(folder).map_err(|refusal| match refusal.message_id() {
        MessageId::ServeDatabaseInUse => about(MessageId::RestoreInUse, folder),
        _ => refusal,
    })?;
    replace_database(backup, &folder.path).map_err(|error| match error {
        Error::Damaged | Error::NoRooms => about(MessageId::RestoreNotABackup, backup),
        Error::Newer => about(MessageId::ServeNewerDatabase, backup),
        _ => failed(error),
    })
}

fn replace_database(backup: &Path, folder: &Path) -> Result<Restored, Error> {
    // This comes first, so that even a restore that fails leaves no lock that the server cannot open.
    give_to_owner_of(folder, &folder.join(LOCK))?;
    let copy = checked_copy(backup, folder)?;
    let connection = Connection::open(copy.path())?;
    let expired = delete_expired(&connection, Utc::now().timestamp_millis())?;
    let rooms = count_rooms(&connection)?;
    drop(connection);
    give_to_owner_of(folder, copy.path())?;
    copy.as_file().sync_all()?;

    let (path, replaced) = (folder.join(DATABASE), set_database_aside(folder)?);
    copy.persist_noclobber(&path).map_err(io::Error::from)?;
    flush_folder_of(&path);
    Ok(Restored { rooms, expired, path, replaced })
}

/// Moves the database's files into a new folder, so that a mistaken restore can be undone. The log of a
/// server that crashed must go too, or SQLite would apply it to the restored file.
fn set_database_aside(folder: &Path) -> io::Result<Option<PathBuf>> {
    let names: Vec<_> =
        DATABASE_FILES.into_iter().filter(|name| folder.join(name).exists()).collect();
    if names.is_empty() {
        return Ok(None);
    }
    let prefix = format!("replaced-{}-", Utc::now().date_naive());
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let aside = builder.prefix(&prefix).tempdir_in(folder)?.keep();
    for name in names {
        fs::rename(folder.join(name), aside.join(name))?;
    }
    // The log must be gone from the disk before the restored file appears there.
    flush_folder_of(&aside.join(DATABASE));
    flush_folder_of(&aside);
    Ok(Some(aside))
}

/// Root restores on behalf of the server's user. Under systemd's `DynamicUser` that user has no name
/// while the service is stopped, but still owns the folder.
#[cfg(unix)]
fn give_to_owner_of(folder: &Path, file: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};

    let folder = fs::metadata(folder)?;
    match lchown(file, Some(folder.uid()), Some(folder.gid())) {
        // Only root can give a file away, and any other user restores for a server of their own.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        outcome => outcome,
    }
}

#[cfg(not(unix))]
fn give_to_owner_of(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}
