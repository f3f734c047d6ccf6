//! Reads records from the arguments or from standard input.

use std::{
    ffi::OsString,
    io::{self, BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Output;
use crate::rules::{Game, PastedGame, RECORD_LIMIT, RecordError};

/// The outer error is a failure to read, which ends the command. The inner error is one bad record.
type ReadResult = io::Result<Result<PastedGame, RecordError>>;

/// Parses the arguments, joined by spaces, as one record. If the only argument is `-`, it yields
/// each line of standard input as that line arrives.
pub fn read(words: &[OsString]) -> Box<dyn Iterator<Item = ReadResult>> {
    if words == ["-"] {
        return Box::new(records_by_line(io::stdin()));
    }
    let record = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    Box::new(std::iter::once(Ok(record.parse())))
}

pub fn answer_each(
    words: &[OsString],
    output: &mut Output,
    answer: impl Fn(&Game, &mut Output) -> io::Result<()>,
) -> io::Result<()> {
    read(words).try_for_each(|result| match result? {
        Ok(pasted) => answer(&pasted.game, output),
        Err(error) => output.refuse(error.phrase()),
    })
}

fn records_by_line(input: impl Read) -> impl Iterator<Item = ReadResult> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut bytes = BufReader::new(decoded).bytes().peekable();
    std::iter::from_fn(move || {
        loop {
            // The iterator ends when the input does.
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
