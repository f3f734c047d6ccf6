//! Notices when another program has changed the files of an open database.
//!
//! The files are never opened here. On Unix, closing any handle to a file would release the locks
//! that SQLite holds on it.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::Error;

#[derive(PartialEq)]
pub struct Stamps {
    database: Stamp,
    write_ahead_log: Stamp,
}

#[derive(PartialEq)]
struct Stamp {
    /// The device and the inode. Windows needs none, since it lets nobody delete these files.
    identity: Option<(u64, u64)>,
    length: u64,
    modified: SystemTime,
}

impl Stamps {
    pub fn read(database: &Path) -> Result<Self, Error> {
        let mut log = PathBuf::from(database);
        log.as_mut_os_string().push("-wal");
        Ok(Self { database: Stamp::read(database)?, write_ahead_log: Stamp::read(&log)? })
    }

    /// Fails if the files have changed in a way in which the server never changes them.
    pub fn read_again(&self, database: &Path) -> Result<Self, Error> {
        let now = Self::read(database)?;
        if now.database.identity != self.database.identity
            || now.write_ahead_log.identity != self.write_ahead_log.identity
        {
            return Err(Error::Gone);
        }
        // SQLite keeps the pages of deleted rooms for reuse, so the file never shrinks.
        if now.database.length < self.database.length {
            return Err(Error::Damaged);
        }
        Ok(now)
    }
}

impl Stamp {
    fn read(path: &Path) -> Result<Self, Error> {
        let metadata = fs::metadata(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => Error::Gone,
            _ => error.into(),
        })?;
        let identity = cfg_select! {
            unix => {{
                use std::os::unix::fs::MetadataExt;
                Some((metadata.dev(), metadata.ino()))
            }}
            _ => { None }
        };
        Ok(Self { identity, length: metadata.len(), modified: metadata.modified()? })
    }
}
