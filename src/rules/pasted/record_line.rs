//! Sorts the lines of a file of games into comments, records, and lines that may go on with the
//! game before them.

use super::moves::{begins_with_move, is_separator, normalise, skip_move_number, written_result};
use crate::rules::{Game, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordLine {
    /// A blank line, a comment, or a ruled line such as `---`.
    Ignored,
    /// A line that stands by itself. It may still prove to be a bad record.
    Record,
    /// A number and then three moves or more, so the number counts games and not moves.
    NumberedGame,
    /// A number and then one move, or the moves of X and O, as on a score sheet.
    NumberedMove { number: MoveNumber, has_both_sides: bool },
    /// Nothing but a result, such as `1-0`.
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub number: usize,
    /// Whether it is written as `3...`, which means O's half of that move.
    is_for_o: bool,
}

impl RecordLine {
    pub fn of(line: &str) -> Self {
        let normalised = normalise(line);
        let text = normalised.trim();
        if text.chars().all(|c| "-=*_".contains(c)) || is_comment(text) {
            return Self::Ignored;
        }
        if written_result(text).is_some() {
            return Self::Result;
        }
        let Some((number, moves)) = split_move_number(text) else { return Self::Record };
        match moves_before_next_number(moves) {
            3.. => Self::NumberedGame,
            count => Self::NumberedMove { number, has_both_sides: count == 2 },
        }
    }
}

impl MoveNumber {
    /// Whether this is the number of the first move of a game.
    pub fn is_first(self) -> bool {
        self.number == 1 && !self.is_for_o
    }

    /// Whether this is the number of the next move of `game`.
    pub fn is_next_in(self, game: &Game, may_count_plies: bool) -> bool {
        let ply = game.plies();
        let is_right_side = !self.is_for_o || game.position().to_move() == Side::O;
        is_right_side && (self.number == ply / 2 + 1 || (may_count_plies && self.number == ply + 1))
    }
}

/// A link's fragment also starts with `#`, but its record follows with no space.
fn is_comment(text: &str) -> bool {
    let Some(after) = text.strip_prefix('#') else { return text.starts_with("//") };
    let word = after.split(char::is_whitespace).next().unwrap_or_default();
    // A fragment with a mistake in it must be refused, and not skipped.
    let has_moves = word.split(':').any(begins_with_move);
    word.is_empty() || !(has_moves || text.parse::<Game>().is_ok())
}

/// Splits `text` into the move number that it starts with and the moves that follow.
fn split_move_number(text: &str) -> Option<(MoveNumber, &str)> {
    let after = skip_move_number(text).or_else(|| Some(text.split_once(is_separator)?.1))?;
    let written = &text[..text.len() - after.len()];
    let number = written.trim_matches(|c| is_separator(c) || "().…".contains(c)).parse().ok()?;
    let is_for_o = written.contains("..") || written.contains('…');
    begins_with_move(after).then_some((MoveNumber { number, is_for_o }, after))
}

fn moves_before_next_number(moves: &str) -> usize {
    let is_letter = |c: char| c.is_ascii_lowercase();
    // Each piece holds a cell's row, and then whatever comes before the next cell's column.
    let mut pieces = moves.split(is_letter).skip(1);
    let has_number = |piece: &str| piece.chars().skip(1).any(|c| c.is_ascii_digit());
    pieces.position(has_number).map_or(moves.matches(is_letter).count(), |index| index + 1)
}
