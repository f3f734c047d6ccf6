//! Writes the games of a match to a file that `review` and `analyze` can read.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use super::{STANDARD_STREAM, player::PlayerSpec};
use crate::{
    rules::{Game, Side},
    text::{Language, MessageId, Phrase, phrase},
};

/// The first line, by which a later match knows that it may replace the file.
const HEADER: &str = "# The games of a Fleeting match";

pub struct MatchFile {
    stream: Box<dyn Write>,
    /// The comments are in English on every system, so that a script can search them.
    name_of_a: String,
    name_of_b: String,
}

impl MatchFile {
    pub fn create(path: &Path, a: &PlayerSpec, b: &PlayerSpec) -> Result<Self, Phrase> {
        let about = |id| phrase(id).with("path", path.display());
        let failure =
            |error: io::Error| about(MessageId::CliFileUnwritable).with("cause", error.kind());
        let mut stream: Box<dyn Write> = if path == STANDARD_STREAM {
            Box::new(io::stdout())
        } else if holds_something_else(path).map_err(failure)? {
            return Err(about(MessageId::CliFileInTheWay));
        } else {
            Box::new(File::create(path).map_err(failure)?)
        };
        writeln!(stream, "{HEADER}").map_err(failure)?;
        let [name_of_a, name_of_b] = [a, b].map(|spec| Language::English.translate(spec.phrase()));
        Ok(Self { stream, name_of_a, name_of_b })
    }

    /// Writes one game at once, so that a match that is interrupted keeps its finished games.
    /// `winner` differs from the record's own result if a player forfeited.
    pub fn add(
        &mut self,
        number: u32,
        game: &Game,
        side_of_a: Side,
        winner: Option<Side>,
    ) -> io::Result<()> {
        let outcome = match winner {
            Some(winner) if winner == side_of_a => "won",
            Some(_) => "lost",
            None => "drew",
        };
        let how = if game.is_over() { "" } else { ", by forfeit" };
        let (a, b) = (&self.name_of_a, &self.name_of_b);
        let text =
            format!("# Game {number}: {a} {outcome} as {side_of_a} against {b}{how}\n{game}\n");
        self.stream.write_all(text.as_bytes())?;
        self.stream.flush()
    }
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    if !fs::metadata(path).is_ok_and(|metadata| metadata.is_file()) {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?.take(HEADER.len() as u64).read_to_end(&mut start)?;
    Ok(!start.is_empty() && start != HEADER.as_bytes())
}
