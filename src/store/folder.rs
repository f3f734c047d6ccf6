//! The storage of the window and the commands: one file for each save, in a folder.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write as _},
    path::{Path, PathBuf},
    sync::mpsc::{Sender, channel},
    thread,
};

use tempfile::NamedTempFile;

use super::{
    backend::{Backend, Contents, Job, OnReply, Reply, Write, WriteOutcome},
    format,
};
use crate::text::decoded;

/// No real save is nearly this large. Reading stops after this many bytes, so a larger file counts as damaged.
const LARGEST_FILE: u64 = 16 << 20;
/// The start of the name of a temporary file, which is renamed once it has been written completely.
const TEMPORARY_PREFIX: &str = ".tmp";

/// How many files are written at once. Flushing a file takes milliseconds, but a disk can serve many
/// flushes in the time of one.
const WRITER_THREADS: usize = 32;

/// The path of the folder. It is `None` if the platform has no data folder, and then every write fails.
pub struct Folder(pub Option<PathBuf>);

/// The channel to the thread that does the jobs of a [`Folder`].
impl Backend for Sender<(Job, OnReply)> {
    fn start(&self, job: Job, on_reply: OnReply) {
        self.send((job, on_reply)).expect("the thread runs for as long as it has a sender");
    }
}

impl Folder {
    pub fn of_user() -> Self {
        let chosen = env::var_os("FLEETING_DATA_DIR").filter(|path| !path.is_empty());
        Self(chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("fleeting"))))
    }

    pub fn into_backend(self) -> impl Backend {
        let (sender, jobs) = channel::<(Job, OnReply)>();
        thread::spawn(move || {
            self.clean_up_after_crash();
            jobs.into_iter().for_each(|(job, on_reply)| on_reply(self.run(job)));
        });
        sender
    }

    /// Removes the half-written files that a crash has left behind. If another window holds the lock, the files
    /// may be its own, so they are left for the next start.
    fn clean_up_after_crash(&self) {
        let Ok(lock) = self.path(&format::path("lock")).and_then(File::open) else { return };
        if lock.try_lock().is_err() {
            return;
        }
        for folder in ["", "games"] {
            let entries = self.path(&format::path(folder)).and_then(fs::read_dir);
            for entry in entries.into_iter().flatten().flatten() {
                if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) {
                    // A leftover file does no harm, so a failure here is ignored.
                    let _ = fs::remove_file(entry.path());
                }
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

    fn run(&self, job: Job) -> Reply {
        match job {
            Job::List(folder) => Reply::Listed { names: self.list(&folder).ok() },
            Job::Read(names) => {
                let contents: Vec<Contents> = names.iter().map(|name| self.read(name)).collect();
                Reply::Read(names.into_iter().zip(contents).collect())
            }
            Job::Write(writes) => {
                let outcomes = self.write_all(&writes);
                Reply::Wrote(writes.into_iter().zip(outcomes).collect())
            }
        }
    }

    fn read(&self, name: &str) -> Contents {
        let read_text = |file: File| io::read_to_string(decoded(file.take(LARGEST_FILE)));
        match none_if_missing(self.path(name).and_then(File::open).and_then(read_text)) {
            Ok(text) => text.map_or(Contents::Missing, Contents::Text),
            // A folder in a file's place counts as a damaged file.
            Err(error) if error.kind() == ErrorKind::IsADirectory => Contents::Text(String::new()),
            Err(_) => Contents::Blocked,
        }
    }

    fn write_all(&self, writes: &[Write]) -> Vec<WriteOutcome> {
        let _lock = self.lock();
        let outcomes = thread::scope(|scope| {
            let shares = writes.chunks(writes.len().div_ceil(WRITER_THREADS).max(1));
            let write_share =
                |share: &[Write]| Vec::from_iter(share.iter().map(|write| self.write(write)));
            let writers: Vec<_> =
                shares.map(|share| scope.spawn(move || write_share(share))).collect();
            writers
                .into_iter()
                .flat_map(|writer| writer.join().expect("a write never panics"))
                .collect()
        });
        let mut paths: Vec<PathBuf> =
            writes.iter().flat_map(|write| self.path(&write.name)).collect();
        paths.dedup_by(|path, earlier| path.parent() == earlier.parent());
        paths.iter().for_each(|path| flush_folder_of(path));
        outcomes
    }

    fn write(&self, write: &Write) -> WriteOutcome {
        let contents = self.read(&write.name);
        if contents != write.expected {
            return WriteOutcome::Outdated(contents);
        }
        match self.path_to_write(&write.name).and_then(|path| replace_file(&path, &write.text)) {
            Ok(()) => WriteOutcome::Written,
            Err(_) => WriteOutcome::Failed,
        }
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

    /// Stops other windows from writing until the returned file is dropped. Some network drives have no
    /// locks, and saving goes on without one there.
    fn lock(&self) -> Option<File> {
        let path = self.path_to_write(&format::path("lock")).ok()?;
        let file = File::options().create(true).write(true).truncate(false).open(path).ok()?;
        file.lock().ok()?;
        Some(file)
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
