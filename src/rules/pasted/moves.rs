//! Reads the rules and the moves of a record, in the many ways in which people retype them.

use crate::rules::{Cell, Game, MoveError, RecordError, Rules, RulesError, Side, excerpt};

/// Parses a record that has been through [`normalise`] and has no other text around it.
pub(super) fn read_record(record: &str) -> Result<Game, RecordError> {
    let (rules, moves) = match record.split_once(':') {
        Some((name, moves)) => (name.parse().map_err(RecordError::Rules)?, moves),
        None if begins_with_move(record) => (Rules::default(), record),
        None => match record.parse::<Rules>() {
            Err(RulesError::Unknown(_)) => (Rules::default(), record),
            Ok(rules) if rules.is_irregular() && record.trim().contains(is_separator) => {
                return Err(RecordError::ShapeWithoutColon);
            }
            parsed => (parsed.map_err(RecordError::Rules)?, ""),
        },
    };
    read_moves(Game::new(rules), moves)
}

/// Converts `text` to lower case, after [`narrowed`].
pub fn normalise(text: &str) -> String {
    narrowed(text).to_ascii_lowercase()
}

/// Replaces the full-width characters of a Chinese keyboard and the dashes of a word processor with their
/// ASCII equivalents.
pub(super) fn narrowed(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '。' => '.',
        '、' => ',',
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        // Byte-order marks and zero-width spaces are often copied with text, unnoticed.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Skips what people write between moves: separators, dashes, arrows, slashes, and `!` or `?`.
fn skip_punctuation(text: &str) -> &str {
    let text = text.trim_start_matches(|c| is_separator(c) || "!?/→·".contains(c));
    match text.strip_prefix("->").or_else(|| text.strip_prefix('-')) {
        Some(rest) => skip_punctuation(rest),
        None => text,
    }
}

pub(super) fn begins_with_move(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_separator(c) || c == ':');
    let text = skip_move_number(text).unwrap_or(text).trim_start();
    matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

fn read_moves(mut game: Game, mut rest: &str) -> Result<Game, RecordError> {
    loop {
        let ply = game.plies();
        rest =
            if ply == 0 { rest.trim_start_matches(is_separator) } else { skip_punctuation(rest) };
        if ply > 0 && rest.chars().all(|c| c == '.') {
            return Ok(game);
        }
        if let Some(result) = written_result(rest) {
            if game.is_over() && game.position().winner() == result.winner {
                return Ok(game);
            }
            return Err(RecordError::WrongResult(excerpt(rest)));
        }
        if let Some(after) = skip_move_number(rest).or_else(|| skip_bare_number(rest, ply)) {
            rest = after;
            continue;
        }
        match *rest.as_bytes() {
            [] => return Ok(game),
            [letter @ b'a'..=b'z', digit @ b'0'..=b'9', ..] if ends_cell(&rest[2..]) => {
                let cell = digit.checked_sub(b'1').and_then(|row| Cell::new(letter - b'a', row));
                cell.ok_or(MoveError::OffBoard)
                    .and_then(|cell| game.play(cell))
                    .map_err(|cause| RecordError::Illegal { ply, text: rest[..2].into(), cause })?;
                rest = &rest[2..];
            }
            _ => {
                let word = rest.split(is_separator).next().unwrap_or(rest);
                return Err(RecordError::NotACell { ply, text: excerpt(word) });
            }
        }
    }
}

pub(super) struct WrittenResult {
    /// `None` for a draw.
    winner: Option<Side>,
}

/// Parses `text` if all of it is a result as chess players write it, such as `1-0`.
pub(super) fn written_result(text: &str) -> Option<WrittenResult> {
    const LONGEST: usize = 20;
    if text.len() > LONGEST || !text.contains('-') {
        return None;
    }
    let bare = text.replace(|c: char| c.is_whitespace() || "()[]".contains(c), "");
    match bare.trim_end_matches(['.', '!']) {
        "1-0" => Some(WrittenResult { winner: Some(Side::X) }),
        "0-1" => Some(WrittenResult { winner: Some(Side::O) }),
        "1/2-1/2" | "½-½" | "0.5-0.5" => Some(WrittenResult { winner: None }),
        _ => None,
    }
}

/// Skips `1.`, `1...`, `1)` or `(1)`.
pub(super) fn skip_move_number(text: &str) -> Option<&str> {
    let number = text.strip_prefix('(').unwrap_or(text);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = after_digits.trim_start_matches(['.', '…', ')']);
    let has_digits = after_digits.len() < number.len();
    let has_punctuation = after.len() < after_digits.len();
    if has_digits && has_punctuation { Some(after) } else { None }
}

/// Skips a move number that has no dot. Such a number might be half of a mistyped cell, so it is
/// skipped only if it is the correct number, in plies or in moves, for the move that follows it.
fn skip_bare_number(text: &str, ply: usize) -> Option<&str> {
    let (number, after) = text.split_once(is_separator)?;
    let number: usize = number.parse().ok()?;
    let is_right = number == ply + 1 || (ply.is_multiple_of(2) && number == ply / 2 + 1);
    if is_right && begins_with_move(after) { Some(after) } else { None }
}

/// Whether a cell's name can end just before `following`. A row is one digit, so a further digit is
/// allowed only as the start of a move number.
fn ends_cell(following: &str) -> bool {
    !following.starts_with(|c: char| c.is_ascii_digit()) || skip_move_number(following).is_some()
}
