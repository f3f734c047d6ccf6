//! Prints a command's answers, either as JSON for programs or as text in the player's language.

use std::io::{self, Stdout, Write};

use anstream::AutoStream;
use serde::Serialize;

use crate::text::{Language, Phrase};

pub struct Output {
    /// Standard output. Colour is stripped unless it is a terminal.
    stream: AutoStream<Stdout>,
    pub json: bool,
    pub language: Language,
    has_answered: bool,
    has_refused: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        // JSON errors are always in English, so that programs get the same text on every system.
        let language = if json { Language::English } else { Language::of_system() };
        Self {
            stream: AutoStream::auto(io::stdout()),
            json,
            language,
            has_answered: false,
            has_refused: false,
        }
    }

    /// Prints one answer: `fields` as a line of JSON, or else the lines that `text` makes.
    pub fn answer(
        &mut self,
        fields: &impl Serialize,
        text: impl FnOnce(Language) -> Vec<String>,
    ) -> io::Result<()> {
        let mut answer = if self.json {
            serde_json::to_string(fields)?
        } else {
            let blank_line = if self.has_answered { "\n" } else { "" };
            blank_line.to_owned() + &text(self.language).join("\n")
        };
        self.has_answered = true;
        answer.push('\n');
        self.stream.write_all(answer.as_bytes())?;
        self.stream.flush()
    }

    /// Reports input that was refused. The program will then exit with status 1.
    pub fn refuse(&mut self, reason: Phrase) -> io::Result<()> {
        self.has_refused = true;
        let message = self.language.translate(reason);
        if self.json {
            return self.answer(&serde_json::json!({ "error": message }), |_| Vec::new());
        }
        note(&message)
    }

    pub fn has_refused(&self) -> bool {
        self.has_refused
    }
}

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic if the pipe is closed.
pub fn note(message: &str) -> io::Result<()> {
    writeln!(io::stderr(), "fleeting: {message}")
}
