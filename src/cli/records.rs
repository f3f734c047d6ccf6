//! Finds the games that a command is given: in its arguments, in files, or on standard input.

use std::{ffi::OsString, fs::File, io, iter, path::Path};

use super::{
    CommandResult, Output, STANDARD_STREAM,
    game_list::{self, ListedGame},
    lines,
    output::Place,
};
use crate::{
    rules::{Game, PastedGame},
    text::{MessageId, Phrase, phrase},
};

/// A game, or the reason why it was refused.
pub struct Input {
    /// `None` for a record in the arguments, and for a file that could not be read.
    pub place: Option<Place>,
    pub parsed: Result<PastedGame, Phrase>,
}

type Inputs<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// Parses the arguments, joined by spaces, as one record. If they are not a record and the first
/// names a file, it yields the games of each file in turn.
pub fn read(words: &[OsString]) -> Inputs<'_> {
    let record = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let parsed = record.parse::<PastedGame>().map_err(|error| error.phrase());
    let mut paths = words.iter().map(Path::new).peekable();
    if parsed.is_err() && paths.peek().is_some_and(|first| is_file_name(first)) {
        return Box::new(paths.flat_map(games_in));
    }
    Box::new(iter::once(Input { place: None, parsed }))
}

/// Answers each game in turn. A game that is refused does not stop the rest.
pub fn answer_each(
    words: &[OsString],
    output: &mut Output,
    answer: impl Fn(&Game, &mut Output) -> CommandResult,
) -> CommandResult {
    for Input { place, parsed } in read(words) {
        output.place = place;
        let result = parsed.map_err(Into::into).and_then(|pasted| answer(&pasted.game, output));
        output.report(result)?;
    }
    Ok(())
}

/// A word with an ending such as `.txt` counts even if there is no such file, so that a mistyped
/// name is not reported as a bad move.
fn is_file_name(word: &Path) -> bool {
    let text = word.to_string_lossy();
    let is_link = text.contains('#') || text.contains("://");
    let has_extension = word
        .extension()
        .and_then(|ending| ending.to_str())
        .is_some_and(|ending| ending.len() > 2 && ending.chars().all(|c| c.is_ascii_alphabetic()));
    word == STANDARD_STREAM || word.exists() || (has_extension && !is_link)
}

fn games_in(path: &Path) -> Inputs<'_> {
    if path == STANDARD_STREAM {
        return with_places(game_list::of_stream(lines::read(io::stdin())), path);
    }
    let mut games = match File::open(path) {
        Ok(file) => game_list::of_file(lines::read(file)).peekable(),
        Err(error) => return Box::new(iter::once(unreadable(path, &error))),
    };
    if games.peek().is_none() {
        let reason = phrase(MessageId::CliFileWithoutGames).with("path", printable(path));
        return Box::new(iter::once(Input { place: None, parsed: Err(reason) }));
    }
    with_places(games, path)
}

/// Says where each game was read, and stops after the first failure to read.
fn with_places<'a>(
    games: impl Iterator<Item = io::Result<ListedGame>> + 'a,
    path: &'a Path,
) -> Inputs<'a> {
    let file = (path != STANDARD_STREAM).then(|| printable(path));
    let mut unread = Some(games);
    Box::new(iter::from_fn(move || {
        Some(match unread.as_mut()?.next()? {
            Ok(ListedGame { line, parsed }) => {
                Input { place: Some(Place { file: file.clone(), line }), parsed }
            }
            Err(error) => {
                unread = None;
                unreadable(path, &error)
            }
        })
    }))
}

fn unreadable(path: &Path, error: &io::Error) -> Input {
    let reason = match error.kind() {
        io::ErrorKind::NotFound => phrase(MessageId::CliFileMissing),
        kind => phrase(MessageId::CliFileUnreadable).with("cause", kind),
    };
    Input { place: None, parsed: Err(reason.with("path", printable(path))) }
}

fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, " ")
}
