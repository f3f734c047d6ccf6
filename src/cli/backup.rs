//! `fleeting backup` and `fleeting restore`: copy a server's rooms to and from a file.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{CommandResult, Output};
use crate::{
    server::{self, Restored, data_folder},
    text::{MessageId, phrase},
};

pub fn back_up(file: &Path, data: Option<PathBuf>, output: &mut Output) -> CommandResult {
    let rooms = server::back_up(&data_folder(data)?, file)?;
    let done = phrase(MessageId::BackupDone).count("rooms", rooms).with("path", file.display());
    output.answer_with_phrases(&json!({ "rooms": rooms }), vec![done])
}

pub fn restore(file: &Path, data: Option<PathBuf>, output: &mut Output) -> CommandResult {
    let Restored { rooms, expired, path, replaced } = server::restore(file, &data_folder(data)?)?;
    let replaced = replaced.map(|folder| folder.display().to_string());
    let fields = json!({ "rooms": rooms, "expired": expired, "replaced": replaced });
    let mut lines = vec![
        phrase(MessageId::RestoreDone).count("rooms", rooms).with("path", path.display()),
        phrase(MessageId::RestoreExpired).count("rooms", expired),
    ];
    lines.extend(replaced.map(|folder| phrase(MessageId::RestoreReplaced).with("path", folder)));
    output.answer_with_phrases(&fields, lines)
}
