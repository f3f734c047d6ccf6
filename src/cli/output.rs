//! Prints a command's answers, either as JSON for programs or as text in the player's language.

use std::io::{self, Stdout, Write};

use anstream::AutoStream;
use serde::Serialize;

use crate::text::{Language, MessageId, Phrase, phrase};

pub struct Output {
    /// Standard output. Colour is stripped unless it is a terminal.
    stream: AutoStream<Stdout>,
    pub json: bool,
    pub language: Language,
    /// Where the game that is being answered was read, unless it was in the arguments.
    pub place: Option<Place>,
    has_answered: bool,
    has_refused: bool,
}

/// A line of a file or of standard input.
#[derive(Serialize)]
pub struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: usize,
}

impl Place {
    fn phrase(&self) -> Phrase {
        let named = match &self.file {
            Some(file) => phrase(MessageId::CliLineOfFile).with("path", file),
            None => phrase(MessageId::CliLine),
        };
        named.with("line", self.line)
    }
}

#[derive(Serialize)]
struct Refusal {
    error: String,
    #[serde(flatten)]
    place: Option<Place>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        // JSON errors are always in English, so that programs get the same text on every system.
        let language = if json { Language::English } else { Language::of_system() };
        Self {
            stream: AutoStream::auto(io::stdout()),
            json,
            language,
            place: None,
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
            let in_file = self.place.as_ref().filter(|place| place.file.is_some());
            let heading = in_file.map(|place| self.language.translate(place.phrase()));
            let lines: Vec<String> = heading.into_iter().chain(text(self.language)).collect();
            blank_line.to_owned() + &lines.join("\n")
        };
        self.has_answered = true;
        answer.push('\n');
        self.stream.write_all(answer.as_bytes())?;
        self.stream.flush()
    }

    /// Reports input that was refused. The program will then exit with status 1.
    pub fn refuse(&mut self, reason: Phrase) -> io::Result<()> {
        self.has_refused = true;
        let place = self.place.take();
        if self.json {
            let error = self.language.translate(reason);
            return self.answer(&Refusal { error, place }, |_| Vec::new());
        }
        note(&self.language.translate(match place {
            Some(place) => {
                phrase(MessageId::CliErrorAt).nest("place", place.phrase()).nest("reason", reason)
            }
            None => reason,
        }))
    }

    pub fn has_refused(&self) -> bool {
        self.has_refused
    }
}

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic if the pipe is closed.
pub fn note(message: &str) -> io::Result<()> {
    writeln!(io::stderr(), "fleeting: {message}")
}
