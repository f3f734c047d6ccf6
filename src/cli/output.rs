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
    /// Whether the program will exit with status 1.
    pub has_failed: bool,
}

/// Why a command stopped early.
pub enum Failure {
    Refused(Phrase),
    Io(io::Error),
}

pub type CommandResult = Result<(), Failure>;

impl From<Phrase> for Failure {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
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
        let language = if json { Language::English } else { Language::of_system().for_commands() };
        Self {
            stream: AutoStream::auto(io::stdout()),
            json,
            language,
            place: None,
            has_answered: false,
            has_failed: false,
        }
    }

    /// Prints one answer: `fields` as a line of JSON, or else the lines that `text` makes.
    pub fn answer(
        &mut self,
        fields: &impl Serialize,
        text: impl FnOnce(Language) -> Vec<String>,
    ) -> CommandResult {
        if self.json {
            return Ok(self.print(serde_json::to_string(fields).map_err(io::Error::from)?)?);
        }
        let blank_line = if self.has_answered { "\n" } else { "" };
        let in_file = self.place.as_ref().filter(|place| place.file.is_some());
        let heading = in_file.map(|place| self.language.translate(place.phrase()));
        let lines: Vec<String> = heading.into_iter().chain(text(self.language)).collect();
        self.has_answered = true;
        Ok(self.print(blank_line.to_owned() + &lines.join("\n"))?)
    }

    /// As [`Self::answer`], for a text that has one phrase on each line.
    pub fn answer_with_phrases(
        &mut self,
        fields: &impl Serialize,
        lines: Vec<Phrase>,
    ) -> CommandResult {
        self.answer(fields, |language| {
            lines.into_iter().map(|line| language.translate(line)).collect()
        })
    }

    fn print(&mut self, text: String) -> io::Result<()> {
        self.stream.write_all((text + "\n").as_bytes())?;
        self.stream.flush()
    }

    /// Reports input that was refused. The program will then exit with status 1.
    pub fn refuse(&mut self, reason: Phrase) -> io::Result<()> {
        self.has_failed = true;
        let place = self.place.take();
        if self.json {
            let error = self.language.translate(reason);
            return self.print(serde_json::to_string(&Refusal { error, place })?);
        }
        self.note(match place {
            Some(place) => {
                phrase(MessageId::CliErrorAt).nest("place", place.phrase()).nest("reason", reason)
            }
            None => reason,
        })
    }

    /// Reports the refusal in `result`, if there is one, and passes on any other failure.
    pub fn report(&mut self, result: CommandResult) -> io::Result<()> {
        result.or_else(|failure| match failure {
            Failure::Refused(reason) => self.refuse(reason),
            Failure::Io(error) => Err(error),
        })
    }

    /// Prints a message on standard error.
    pub fn note(&self, message: Phrase) -> io::Result<()> {
        print_error(&self.language.translate(message))
    }
}

/// Unlike `eprintln!`, this does not panic if the pipe is closed.
pub fn print_error(message: &str) -> io::Result<()> {
    writeln!(io::stderr(), "fleeting: {message}")
}
