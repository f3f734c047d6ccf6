//! Where answers go: as JSON for programs, or as text in the player's language.

use std::io::{self, Stdout, Write};

use anstream::AutoStream;
use serde::Serialize;

use crate::text::{Language, Phrase};

pub struct Output {
    /// Strips colour unless it is a terminal.
    stream: AutoStream<Stdout>,
    pub json: bool,
    pub language: Language,
    has_answered: bool,
    has_refused: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        // Programs get the same errors wherever they run.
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
        let gap = if std::mem::replace(&mut self.has_answered, true) { "\n" } else { "" };
        let mut answer = match self.json {
            true => serde_json::to_string(fields)?,
            false => gap.to_owned() + &text(self.language).join("\n"),
        };
        answer.push('\n');
        self.stream.write_all(answer.as_bytes())?;
        self.stream.flush()
    }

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

/// One line on standard error, whose reader may have gone too.
pub fn note(message: &str) -> io::Result<()> {
    writeln!(io::stderr(), "fleeting: {message}")
}
