//! `fleeting play`

use std::{ffi::OsString, io};

use super::{Output, records};
use crate::{rules::Game, text::Phrase};

pub fn run(words: &[OsString], output: &mut Output) -> io::Result<()> {
    let reading = if words.is_empty() { None } else { records::read(words).next().transpose()? };
    let opened = reading.transpose().map_err(|error| error.phrase()).and_then(open_window);
    opened.or_else(|reason| output.refuse(reason))
}

#[cfg(feature = "gui")]
fn open_window(game: Option<Game>) -> Result<(), Phrase> {
    crate::app::run(game)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<Game>) -> Result<(), Phrase> {
    Err("error-no-window".into())
}
