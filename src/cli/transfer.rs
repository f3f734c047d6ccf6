//! `fleeting export` and `fleeting import`

use std::{io, path::Path};

use serde_json::json;

use super::Output;
use crate::{
    store::{Export, Folder, ImportError, Store, write_whole},
    text::{Words, phrase},
};

pub fn export(file: &Path, output: &mut Output) -> io::Result<()> {
    let name = file.display();
    if file.exists() && Export::read_file(file).is_err() {
        return output.refuse(phrase(Words::ExportInTheWay).with("path", name));
    }
    let export = Store::open(Folder::of_user()).export();
    if let Err(error) = write_whole(file, &export.text()) {
        return output.refuse(phrase(Words::ExportFailed).with("cause", error.kind()));
    }
    output.answer(&json!({ "games": export.game_count() }), |language| {
        vec![language.say(phrase(Words::ExportedTo).with("path", name))]
    })
}

pub fn import(file: &Path, output: &mut Output) -> io::Result<()> {
    let imported = Export::read_file(file).and_then(|export| {
        let mut store = Store::open(Folder::of_user());
        let count = store.import(export)?;
        // This program is about to end, so nothing can be left waiting.
        if store.is_behind() { Err(ImportError::NoRoom) } else { Ok(count) }
    });
    match imported {
        Ok(count) => output.answer(&json!({ "games": count }), |language| {
            vec![language.say(phrase(Words::Imported).count("count", count))]
        }),
        Err(error) => output.refuse(error.phrase()),
    }
}
