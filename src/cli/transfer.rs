//! `fleeting export` and `fleeting import`: copy the player's saves to and from one file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use indicatif::ProgressBar;

use super::{CommandResult, Output, STANDARD_STREAM};
use crate::{
    store::{Export, Folder, ImportError, Importer, Missing, Store, write_atomically},
    text::{MessageId, Phrase, phrase},
};

pub fn export(file: &Path, force: bool, output: &mut Output) -> CommandResult {
    let folder = Folder::of_user();
    let path = folder.0.clone().unwrap_or_default();
    let mut store = Store::open_and_wait(folder.into_backend());
    let (export, summary) = store.export();
    let mut report = summary.phrase(file.display());
    if !summary.left_out.is_empty() {
        output.has_failed = true;
        let files = summary.left_out.iter().map(|name| Phrase::verbatim(path.join(name).display()));
        report = phrase(MessageId::CliExportGaps).nest("report", report).list("files", files);
    }

    let is_device_or_pipe =
        fs::metadata(file).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
    let is_stream = file == STANDARD_STREAM || is_device_or_pipe;
    if !is_stream
        && !force
        && let Some(reason) = reason_to_keep(file, &store)
    {
        return Err(reason.with("path", file.display()).into());
    }
    if !store.has_any_file() {
        return Err(phrase(MessageId::CliNothingToExport).with("path", path.display()).into());
    }
    if is_stream {
        let mut stream: Box<dyn Write> = if file == STANDARD_STREAM {
            Box::new(io::stdout())
        } else {
            Box::new(File::options().write(true).open(file)?)
        };
        stream.write_all(export.text().as_bytes())?;
        stream.flush()?;
        // Standard output may be where the export has gone, so the report stays out of it.
        return Ok(output.note(report)?);
    }

    // If the file is a symbolic link, the link stays and its target is replaced.
    let target = fs::canonicalize(file).unwrap_or_else(|_| file.into());
    write_atomically(&target, &export.text())
        .map_err(|error| phrase(MessageId::ExportFailed).with("cause", error.kind()))?;
    output.answer_with_phrases(&summary, vec![report])
}

/// Why `file` must not be overwritten, if it holds anything that a new export would not.
fn reason_to_keep(file: &Path, store: &Store) -> Option<Phrase> {
    let metadata = fs::metadata(file).ok()?;
    if metadata.is_file() && metadata.len() == 0 {
        return None;
    }
    let Ok(earlier) = read_export(file) else { return Some(phrase(MessageId::ExportInTheWay)) };
    match store.missing_from(&earlier) {
        Missing { games: 0, has_scores_or_progress: false } => None,
        Missing { games, .. } => Some(phrase(MessageId::ExportWouldLose).count("count", games)),
    }
}

fn read_export(file: &Path) -> Result<Export, ImportError> {
    if file == STANDARD_STREAM { Export::read(io::stdin(), 0) } else { Export::read_file(file) }
}

pub fn import(file: &Path, output: &mut Output) -> CommandResult {
    let export = read_export(file).map_err(|error| error.phrase())?;
    // The bar is drawn on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(100);
    let mut store = Store::open_and_wait(Folder::of_user().into_backend());
    let importer = Importer::new(&mut store, Arc::new(export));
    let outcome = importer.run(&mut store, |fraction| bar.set_position((100.0 * fraction) as u64));
    bar.finish_and_clear();
    let summary = outcome.map_err(|error| error.phrase())?;
    output.answer_with_phrases(&summary, vec![summary.phrase()])
}
