//! Turns the lines of a file or of standard input into games.

use std::{io, mem};

use super::lines::Line;
use crate::{
    rules::{Game, MoveNumber, PastedGame, RECORD_LIMIT, RecordError, RecordLine},
    text::{MessageId, Phrase, phrase},
};

/// A game, or the reason why it was refused.
pub struct ListedGame {
    /// The line on which the game starts, or the line that is at fault.
    pub line: usize,
    pub parsed: Result<PastedGame, Phrase>,
}

/// Reads a file, in which a game may go on over several lines. Each game is therefore known only
/// once the next has begun.
pub fn of_file(
    mut lines: impl Iterator<Item = io::Result<Line>>,
) -> impl Iterator<Item = io::Result<ListedGame>> {
    let mut list = GameList::default();
    std::iter::from_fn(move || {
        for line in lines.by_ref() {
            match line.map(|line| list.add(&line)) {
                Err(error) => return Some(Err(error)),
                Ok(Added::NewGame { previous: Some(game) }) => return Some(Ok(game)),
                Ok(_) => {}
            }
        }
        list.current.take().map(Ok)
    })
}

/// Reads a stream whose writer may be waiting for each answer. A game is yielded as soon as its
/// first line arrives, so a line that goes on with that game comes too late, and is refused.
pub fn of_stream(
    lines: impl Iterator<Item = io::Result<Line>>,
) -> impl Iterator<Item = io::Result<ListedGame>> {
    let mut list = GameList::default();
    lines.filter_map(move |line| {
        let read = line.map(|line| {
            let parsed = match list.add(&line) {
                Added::Nothing => return None,
                Added::NewGame { .. } => list.current.as_ref()?.parsed.clone(),
                // After `vanishing:` alone, the first moves mean the same with or without that line.
                Added::MoreMoves => match (&list.current.as_ref()?.parsed, parse(&line.text)) {
                    (Ok(joined), Ok(alone)) if *joined == alone => Ok(alone),
                    _ => Err(MessageId::CliGameOnSeveralLines.into()),
                },
            };
            Some(ListedGame { line: line.number, parsed })
        });
        read.transpose()
    })
}

#[derive(Default)]
struct GameList {
    current: Option<ListedGame>,
    /// Whether the numbers at the start of the lines have proved to count games and not moves.
    numbers_count_games: bool,
    /// Whether the last line gave a number to a single ply, so that the next line may count plies.
    may_count_plies: bool,
}

enum Added {
    Nothing,
    NewGame { previous: Option<ListedGame> },
    MoreMoves,
}

impl GameList {
    fn add(&mut self, line: &Line) -> Added {
        let kind = RecordLine::of(&line.text);
        let is_cut_short = line.text.len() > RECORD_LIMIT;
        // A line that was cut short may hold a record after its spaces.
        if kind == RecordLine::Ignored && !(is_cut_short && line.text.trim().is_empty()) {
            return Added::Nothing;
        }
        self.numbers_count_games |= kind == RecordLine::NumberedGame;
        let numbers_one_ply =
            matches!(kind, RecordLine::NumberedMove { has_both_sides: false, .. });
        let may_count_plies = mem::replace(&mut self.may_count_plies, numbers_one_ply);
        match (&mut self.current, kind) {
            (Some(current), RecordLine::Result) => current.extend(line, |_| Ok(())),
            (Some(current), RecordLine::NumberedMove { number, .. })
                if !self.numbers_count_games && (!number.is_first() || current.has_no_moves()) =>
            {
                current.extend(line, |game| check_number(number, game, may_count_plies));
            }
            _ => {
                let game = ListedGame { line: line.number, parsed: parse(&line.text) };
                return Added::NewGame { previous: self.current.replace(game) };
            }
        }
        Added::MoreMoves
    }
}

impl ListedGame {
    fn has_no_moves(&self) -> bool {
        self.parsed.as_ref().is_ok_and(|pasted| pasted.game.plies() == 0)
    }

    /// Plays the moves on `line`, if the game passes `check`. A game that has been refused keeps its
    /// first error.
    fn extend(&mut self, line: &Line, check: impl FnOnce(&Game) -> Result<(), Phrase>) {
        let Ok(PastedGame { game, .. }) = &self.parsed else { return };
        self.parsed = check(game).and_then(|()| parse(&format!("{game} {}", line.text)));
        if self.parsed.is_err() {
            self.line = line.number;
        }
    }
}

fn parse(text: &str) -> Result<PastedGame, Phrase> {
    text.parse().map_err(|error: RecordError| error.phrase())
}

fn check_number(found: MoveNumber, game: &Game, may_count_plies: bool) -> Result<(), Phrase> {
    if found.is_next_in(game, may_count_plies) {
        return Ok(());
    }
    Err(phrase(MessageId::CliWrongMoveNumber)
        .with("found", found.number)
        .with("side", game.position().to_move())
        .with("expected", game.plies() / 2 + 1))
}
