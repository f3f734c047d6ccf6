//! Taking records from the arguments or from standard input.

use std::{
    ffi::OsString,
    io::{self, BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Output;
use crate::rules::{Game, Pasted, RECORD_LIMIT, RecordError};

type Reading = io::Result<Result<Pasted, RecordError>>;

/// The record that the arguments spell, or for `-` each one on standard input as it comes.
pub fn read(words: &[OsString]) -> Box<dyn Iterator<Item = Reading>> {
    if words == ["-"] {
        return Box::new(lines(io::stdin()));
    }
    let record = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    Box::new(std::iter::once(Ok(record.parse())))
}

pub fn answer_each(
    words: &[OsString],
    output: &mut Output,
    answer: impl Fn(&Game, &mut Output) -> io::Result<()>,
) -> io::Result<()> {
    read(words).try_for_each(|reading| match reading? {
        Ok(pasted) => answer(&pasted.game, output),
        Err(error) => output.refuse(error.phrase()),
    })
}

fn lines(input: impl Read) -> impl Iterator<Item = Reading> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut bytes = BufReader::new(decoded).bytes().peekable();
    std::iter::from_fn(move || {
        loop {
            let _ = bytes.peek()?;
            let mut line = Vec::new();
            for byte in bytes.by_ref() {
                match byte {
                    Err(error) => return Some(Err(error)),
                    Ok(b'\n' | b'\r') => break,
                    // One byte over the limit is enough to refuse the line, and the rest is skipped.
                    Ok(byte) if line.len() <= RECORD_LIMIT => line.push(byte),
                    Ok(_) => {}
                }
            }
            let text = String::from_utf8_lossy(&line);
            if line.len() > RECORD_LIMIT || !text.trim().is_empty() {
                return Some(Ok(text.parse()));
            }
        }
    })
}
