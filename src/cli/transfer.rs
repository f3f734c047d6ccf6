//! `fleeting export` and `fleeting import`: copy the player's saves to and from one file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use indicatif::ProgressBar;
use serde_json::json;

use super::{Output, STANDARD_STREAM, output::note};
use crate::{
    store::{Export, Folder, ImportError, Importer, Missing, Store, write_atomically},
    text::{MessageId, Phrase, phrase},
};

pub fn export(file: &Path, force: bool, output: &mut Output) -> io::Result<()> {
    let mut store = Store::open(Folder::of_user());
    let (export, summary) = store.export();
    let report = summary.phrase(file.display());

    let is_device_or_pipe =
        fs::metadata(file).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
    if file == STANDARD_STREAM || is_device_or_pipe {
        let mut stream: Box<dyn Write> = if file == STANDARD_STREAM {
            Box::new(io::stdout())
        } else {
            Box::new(File::options().write(true).open(file)?)
        };
        stream.write_all(export.text().as_bytes())?;
        stream.flush()?;
        // Standard output may be where the export has gone, so the report stays out of it.
        return note(&output.language.translate(report));
    }

    if !force && let Some(reason) = reason_to_keep(file, &mut store) {
        return output.refuse(reason.with("path", file.display()));
    }
    // If the file is a symbolic link, the link stays and its target is replaced.
    let target = fs::canonicalize(file).unwrap_or_else(|_| file.into());
    match write_atomically(&target, &export.text()) {
        Ok(()) => output.answer(&summary, |language| vec![language.translate(report)]),
        Err(error) => output.refuse(phrase(MessageId::ExportFailed).with("cause", error.kind())),
    }
}

/// Why `file` must not be overwritten, if it holds anything that a new export would not.
fn reason_to_keep(file: &Path, store: &mut Store) -> Option<Phrase> {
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
    let bytes = if file == STANDARD_STREAM {
        Export::bytes_from(Ok(io::stdin()))
    } else {
        Export::bytes_from(File::open(file))
    };
    Export::parse(&bytes?)
}

pub fn import(file: &Path, output: &mut Output) -> io::Result<()> {
    let outcome = read_export(file).and_then(|export| {
        // The bar is drawn on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(100);
        let importer = Importer::new(Store::open(Folder::of_user()), export);
        let outcome = importer.run(|fraction| bar.set_position((100.0 * fraction) as u64));
        bar.finish_and_clear();
        outcome
    });
    match outcome {
        Ok(summary) => output.answer(&json!({ "games": summary.games }), |language| {
            vec![language.translate(phrase(MessageId::Imported).count("count", summary.games))]
        }),
        Err(error) => output.refuse(error.phrase()),
    }
}
