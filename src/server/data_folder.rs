//! The folder that holds the database. One program uses it at a time, and only their owner can read
//! its files, because the rooms contain the seats' secrets.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::{
    store::Folder,
    text::{MessageId, Phrase, phrase},
};

pub const DATABASE: &str = "rooms.sqlite";
/// The database, and the files that SQLite keeps beside it.
pub const DATABASE_FILES: [&str; 4] =
    [DATABASE, "rooms.sqlite-wal", "rooms.sqlite-shm", "rooms.sqlite-journal"];
pub const LOCK: &str = "server.lock";

/// The folder that was chosen, or else the one beside the player's saves.
pub fn chosen_or_default(chosen: Option<PathBuf>) -> Result<PathBuf, Phrase> {
    let default = || Some(Folder::of_user().0?.join("server"));
    chosen.or_else(default).ok_or(phrase(MessageId::ServeNoDataFolder))
}

pub struct DataFolder {
    pub path: PathBuf,
    /// This file stays locked, so that two servers cannot each have their own copy of a room. The
    /// database itself is not locked, so it can be backed up.
    _lock: File,
}

impl DataFolder {
    /// Creates the folder if it is missing, and keeps every other server and restore out of it.
    pub fn lock(path: &Path) -> Result<Self, Phrase> {
        let about = |id| phrase(id).with("path", path.join(DATABASE).display());
        let cannot_open = |error| about(MessageId::ServeNoDatabase).with("cause", error);
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).map_err(cannot_open)?;
        let lock = open_or_create(&path.join(LOCK)).map_err(cannot_open)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => about(MessageId::ServeDatabaseInUse),
            TryLockError::Error(error) => cannot_open(error),
        })?;
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    /// Creates the database's file if it is missing, and takes away everyone else's access to the
    /// files that were there. SQLite gives the files that it creates the database's permissions.
    ///
    /// The folder itself is left as it is, because it may hold other things.
    pub fn make_files_private(&self) -> io::Result<()> {
        open_or_create(&self.path.join(DATABASE))?;
        for name in DATABASE_FILES.into_iter().chain([LOCK]) {
            match make_private(&self.path.join(name)) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}

fn open_or_create(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

#[cfg(unix)]
fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    if fs::metadata(path)?.permissions().mode() & 0o077 == 0 {
        return Ok(());
    }
    fs::set_permissions(path, fs::Permissions::from_mode(0o600))
}

/// On Windows, a file has the permissions of its folder.
#[cfg(not(unix))]
fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}
