//! Reads numbered lines of text from a file or a pipe.

use std::io::{self, BufReader, Read};

use crate::{rules::RECORD_LIMIT, text::decoded};

pub struct Line {
    /// Counted from 1, as an editor shows it.
    pub number: usize,
    /// A line that is too long to be a record is cut short, but stays too long.
    pub text: String,
}

/// Yields each line as soon as its end arrives. A line ends in LF, CRLF or CR.
pub fn read(input: impl Read) -> impl Iterator<Item = io::Result<Line>> {
    let mut bytes = BufReader::new(decoded(input)).bytes().peekable();
    let mut follows_carriage_return = false;
    let mut number = 0;
    std::iter::from_fn(move || {
        if follows_carriage_return {
            bytes.next_if(|byte| matches!(byte, Ok(b'\n')));
        }
        // The iterator ends when the input does.
        let _ = bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            follows_carriage_return = matches!(byte, Ok(b'\r'));
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n' | b'\r') => break,
                Ok(byte) if line.len() <= RECORD_LIMIT => line.push(byte),
                Ok(_) => {}
            }
        }
        number += 1;
        Some(Ok(Line { number, text: String::from_utf8_lossy(&line).into_owned() }))
    })
}
