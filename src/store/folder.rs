//! Saves as files in a folder.

use std::{
    env, fs,
    io::{self, ErrorKind, Read, Write},
    path::PathBuf,
};

use tempfile::NamedTempFile;

use super::Backend;

/// No save comes near this. A larger file is cut off here, and so reads as damaged.
const LARGEST_FILE: u64 = 1 << 20;

/// `None` where the platform has no data folder.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn of_user() -> Self {
        let chosen = env::var_os("FLEETING_DATA_DIR").filter(|path| !path.is_empty());
        Self(chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("fleeting"))))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or(ErrorKind::NotFound)?.join(name))
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl Backend for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let file = unless_missing(self.path(name).and_then(fs::File::open))?;
        file.map(|file| io::read_to_string(file.take(LARGEST_FILE))).transpose()
    }

    /// The new text reaches the disk under another name before it replaces the old.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name)?;
        let folder = path.parent().ok_or(ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(&path)?;
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries =
            unless_missing(self.path(folder).and_then(fs::read_dir))?.into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names
            .filter(|name| name.ends_with(".json"))
            .map(|name| format!("{folder}/{name}"))
            .collect())
    }
}
