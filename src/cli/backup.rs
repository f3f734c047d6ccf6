//! `fleeting backup`: copies a server's rooms to a file.

use std::{io, path::PathBuf};

use clap::Args;
use serde_json::json;

use super::Output;
use crate::{
    server::{Config, back_up},
    text::{MessageId, phrase},
};

#[derive(Args)]
pub struct BackupArgs {
    /// The file to write, which must not exist yet
    file: PathBuf,
    /// Where the server keeps its rooms [default: server, beside your saves]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub fn run(BackupArgs { file, data }: BackupArgs, output: &mut Output) -> io::Result<()> {
    match back_up(&data.unwrap_or_else(Config::default_data_folder), &file) {
        Ok(rooms) => output.answer(&json!({ "rooms": rooms }), |language| {
            let done = phrase(MessageId::BackupDone).count("rooms", rooms);
            vec![language.translate(done.with("path", file.display()))]
        }),
        Err(reason) => output.refuse(reason),
    }
}
