//! The storage of the window and the commands: one file for each save, in a folder.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

use super::{Backend, storage::Format};

/// No real save is nearly this large. Reading stops after this many bytes, so a larger file counts as damaged.
const LARGEST_FILE: u64 = 16 << 20;
/// The start of the name of a temporary file, which is renamed once it has been written completely.
const TEMPORARY_PREFIX: &str = ".tmp";

/// How many files are written at once. Flushing a file takes milliseconds, but a disk can serve many
/// flushes in the time of one.
const WRITER_THREADS: usize = 32;

/// The path of the folder. It is `None` if the platform has no data folder, and then every write fails.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn of_user() -> Self {
        let chosen = env::var_os("FLEETING_DATA_DIR").filter(|path| !path.is_empty());
        Self(chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("fleeting"))))
    }

    /// Removes the half-written files that a crash has left behind.
    pub fn without_temporary_files(self) -> Self {
        let current = [Format::CURRENT.path(""), Format::CURRENT.path("games")];
        if self.path(&current[0]).is_ok_and(|folder| folder.exists())
            && let Some(_lock) = self.lock()
        {
            current.iter().for_each(|folder| self.remove_temporary_files(folder, Duration::ZERO));
        }
        // The build that wrote format 1 takes no lock, and may be in the middle of a write.
        ["", "games"]
            .into_iter()
            .for_each(|folder| self.remove_temporary_files(folder, Duration::from_secs(60)));
        self
    }

    fn remove_temporary_files(&self, folder: &str, least_age: Duration) {
        for entry in self.path(folder).and_then(fs::read_dir).into_iter().flatten().flatten() {
            let name = entry.file_name();
            // The folder may be the player's own, so only names exactly like our temporary ones are removed.
            let is_ours = name
                .to_str()
                .and_then(|name| name.strip_prefix(TEMPORARY_PREFIX))
                .is_some_and(|random| {
                    random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
                });
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if is_ours && age().unwrap_or_default() >= least_age {
                // A leftover file does no harm, so a failure here is ignored.
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or(ErrorKind::NotFound)?.join(name))
    }

    /// Like [`Self::path`], but it also creates the folder that the file goes in.
    fn path_to_write(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        fs::create_dir_all(path.parent().ok_or(ErrorKind::NotFound)?)?;
        Ok(path)
    }
}

/// Writes a temporary file, flushes it to the disk and renames it, so a crash leaves the old text or the new.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    replace_file(path, text)?;
    flush_folder_of(path);
    Ok(())
}

/// On Unix a rename survives a power cut only once its folder has been flushed. Windows and some
/// network drives cannot flush a folder, and the file is in place anyway, so a failure is ignored.
pub fn flush_folder_of(file: &Path) {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
}

fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file =
        NamedTempFile::with_prefix_in(TEMPORARY_PREFIX, path.parent().ok_or(ErrorKind::NotFound)?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

fn none_if_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl Backend for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let file = none_if_missing(self.path(name).and_then(File::open))?;
        file.map(|file| io::read_to_string(file.take(LARGEST_FILE))).transpose()
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_atomically(&self.path_to_write(name)?, text)
    }

    fn write_many(&self, files: &[(String, String)]) -> io::Result<()> {
        let files_per_thread = files.len().div_ceil(WRITER_THREADS).max(1);
        thread::scope(|scope| {
            let start_writer = |share| {
                let share: &[(String, String)] = share;
                let write = move || {
                    share
                        .iter()
                        .try_for_each(|(name, text)| replace_file(&self.path_to_write(name)?, text))
                };
                thread::Builder::new().spawn_scoped(scope, write)
            };
            let writers: Vec<_> = files.chunks(files_per_thread).map(start_writer).collect();
            writers
                .into_iter()
                .try_for_each(|writer| writer?.join().unwrap_or(Err(ErrorKind::Other.into())))
        })?;
        let mut paths =
            files.iter().map(|(name, _)| self.path(name)).collect::<io::Result<Vec<_>>>()?;
        paths.dedup_by(|path, earlier| path.parent() == earlier.parent());
        paths.iter().for_each(|path| flush_folder_of(path));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries =
            none_if_missing(self.path(folder).and_then(fs::read_dir))?.into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names
            .filter(|name| name.ends_with(".json"))
            .map(|name| format!("{folder}/{name}"))
            .collect())
    }

    fn lock(&self) -> Option<File> {
        let path = self.path(&Format::CURRENT.path("lock")).ok()?;
        fs::create_dir_all(path.parent()?).ok()?;
        let file = File::options().create(true).write(true).truncate(false).open(path).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}
