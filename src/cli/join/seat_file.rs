//! Keeps a seat's secret in a file while `join` plays, so that the same player gets the seat back if
//! the command is run again.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    play::GameId,
    protocol::{Invitation, Secret},
};

/// A server keeps a room for only a day after its last change.
const MAX_AGE: Duration = Duration::from_hours(7 * 24);

pub struct SeatFile {
    pub secret: Secret,
    path: PathBuf,
    /// The file is locked while a command is using the seat.
    _lock: File,
}

impl SeatFile {
    /// Takes the secret that `player` left behind in this room, or else makes a new one. A secret that a
    /// running command holds is passed over, so a player can still play against itself.
    pub fn take(folder: &Path, invitation: &Invitation, player: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        remove_old_files(folder);
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let name = GameId::derived_from(&format!("{} {player}", invitation.link(None)));
        for number in 1..=u8::MAX {
            let path = folder.join(format!("{name}-{number}"));
            let mut file = options.open(&path)?;
            match file.try_lock() {
                Ok(()) => {
                    let secret = read_or_make_secret(&mut file)?;
                    return Ok(Self { secret, path, _lock: file });
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// Deletes the file, once there is no seat to come back to.
    pub fn remove(self) {
        // A file that stays behind is removed when it is old.
        let _ = fs::remove_file(&self.path);
    }
}

fn read_or_make_secret(file: &mut File) -> io::Result<Secret> {
    let text = io::read_to_string(&mut *file)?;
    if !text.is_empty() {
        return Secret::try_from(text).map_err(io::Error::other);
    }
    let secret = Secret::random();
    file.write_all(String::from(secret).as_bytes())?;
    Ok(secret)
}

fn remove_old_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if age() > Some(MAX_AGE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[test]
fn a_secret_goes_only_to_the_same_player_and_only_when_it_is_not_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let invitation = Invitation::found_in("http://example.org/?room=12345678").unwrap();
    let take = |player| SeatFile::take(folder.path(), &invitation, player).unwrap();
    let (first, second) = (take("club"), take("club"));
    let secret = second.secret;
    assert_ne!(first.secret, secret);
    // A process that another test starts just now would keep a copy of the handle, and so the lock.
    second._lock.unlock().unwrap();
    assert_ne!(take("novice").secret, secret);
    let again = take("club");
    assert_eq!(again.secret, secret);
    again.remove();
    assert_ne!(take("club").secret, secret);
}
