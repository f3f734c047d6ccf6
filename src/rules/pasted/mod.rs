//! The forgiving reading of what people paste or type, which may be a record or a message with a link
//! somewhere in it. This file finds the game in the text, and [`moves`] reads it.

mod moves;
mod record_line;

use std::str::FromStr;

use moves::{begins_with_move, narrowed, read_record};
pub(super) use moves::{is_separator, normalise};
use percent_encoding::percent_decode_str;
pub use record_line::{MoveNumber, RecordLine};

use super::{Game, RecordError, Rules, excerpt};

/// The longest text that is read, in bytes.
pub const RECORD_LIMIT: usize = 4096;

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(input: &str) -> Result<Self, RecordError> {
        Ok(input.parse::<PastedGame>()?.game)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedGame {
    pub game: Game,
    /// The part of the link before the `#`, if the game came in a link. It keeps its capital letters.
    pub address: Option<String>,
}

impl FromStr for PastedGame {
    type Err = RecordError;

    fn from_str(input: &str) -> Result<Self, RecordError> {
        if input.len() > RECORD_LIMIT {
            return Err(RecordError::TooLong);
        }
        // An escaped space does not end a link, so percent-escapes are decoded only after the links
        // have been found.
        let text = if input.contains(['#', '＃']) {
            narrowed(input)
        } else {
            narrowed(&percent_decode_str(input).decode_utf8_lossy())
        };
        let mut links = links_in(&text).into_iter();
        let Some(first) = links.next() else {
            if text.contains("://") {
                return Err(RecordError::LinkWithoutGame);
            }
            return Ok(Self {
                game: read_record(unwrapped(&text.to_ascii_lowercase()))?,
                address: None,
            });
        };
        // A link that can be read is preferred to one that cannot, but readable links must agree.
        let mut chosen = first;
        for next in links.flatten() {
            match &chosen {
                Ok(earlier) if earlier.game != next.game => return Err(RecordError::SeveralGames),
                Ok(_) => {}
                Err(_) => chosen = Ok(next),
            }
        }
        chosen
    }
}

fn unescaped(text: &str) -> String {
    normalise(&percent_decode_str(text).decode_utf8_lossy())
}

/// `text` without the quotes, brackets or emphasis around it.
fn unwrapped(text: &str) -> &str {
    let unquoted = text.trim_matches(is_quoting);
    match unquoted.trim_matches(|c| is_quoting(c) || "()[]{}【】《》*_".contains(c)) {
        // Brackets with nothing inside are kept, so that they are refused and not read as an empty
        // game.
        "" => unquoted,
        inside => inside,
    }
}

fn is_quoting(c: char) -> bool {
    c.is_whitespace() || "\"'`“”‘’「」『』«»<>".contains(c)
}

/// Parses each link in `cased`. A `#` with no address before it may be a hashtag, so it is read as a
/// link only if it is the first `#` and is not attached to a word or a record.
fn links_in(cased: &str) -> Vec<Result<PastedGame, RecordError>> {
    let (text, mut links) = (cased.to_ascii_lowercase(), Vec::new());
    for (number, (at, _)) in text.match_indices('#').enumerate() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let is_first = number == 0;
        let parsed = if ["?game=", "&game=", "?day=", "&day=", "?made=", "&made="]
            .iter()
            .any(|name| word.contains(name))
        {
            read_generated_fragment(after)
        } else if is_address(word) || (is_first && is_address(before)) {
            read_typed_fragment(after, true)
        } else if is_first && !word.contains(char::is_alphanumeric) && !is_part_of_record(before) {
            // If more moves follow, the whole text must parse. Otherwise a stray `#` in a record
            // would drop moves without an error.
            let has_later_moves = after.split_whitespace().skip(1).any(begins_with_move);
            read_typed_fragment(after, !has_later_moves)
        } else {
            continue;
        };
        links.push(
            parsed
                .map(|game| PastedGame { game, address: Some(cased[at - word.len()..at].into()) }),
        );
    }
    links
}

fn is_part_of_record(text: &str) -> bool {
    let names_rules = text.trim_end().trim_end_matches(':').parse::<Rules>().is_ok();
    names_rules || text.split(|c: char| !c.is_ascii_alphanumeric()).any(begins_with_move)
}

fn is_address(text: &str) -> bool {
    let has_domain = text
        .rsplit_once('.')
        .is_some_and(|(_, last)| last.bytes().take_while(u8::is_ascii_lowercase).count() > 1);
    text.contains('/') || text.contains("localhost") || has_domain
}

fn read_whole(fragment: &str) -> Result<Game, RecordError> {
    match unwrapped(fragment) {
        "" => Err(RecordError::LinkWithoutGame),
        record => read_record(record),
    }
}

/// Reads a fragment that may have punctuation stuck to its end.
fn read_trimmed(fragment: &str) -> Result<Game, RecordError> {
    let fragment = unescaped(fragment);
    // An ellipsis is kept so that it causes an error: it means that a chat app cut the link short.
    let fragment =
        fragment.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !":…".contains(c));
    read_whole(fragment)
        .or_else(|error| read_whole(fragment.trim_end_matches(':')).map_err(|_| error))
}

/// Reads the fragment of a link that has a `game`, `day` or `made` parameter. Fleeting generated such a
/// link, so it ends at the first character that Fleeting never writes.
fn read_generated_fragment(after: &str) -> Result<Game, RecordError> {
    let end = after.find(|c: char| !c.is_ascii_alphanumeric() && !":-%…".contains(c));
    read_trimmed(&after[..end.unwrap_or(after.len())])
}

/// Reads a fragment that a person may have typed. It may have spaces between its moves, so it ends
/// only at the first word that is not a move.
fn read_typed_fragment(after: &str, may_have_words_after: bool) -> Result<Game, RecordError> {
    let whole = read_whole(unescaped(after).trim_end_matches(|c| is_quoting(c) || c == '.'));
    // Chinese text has no space after a link, so any CJK character ends one.
    let ends_link = |c: char| c.is_whitespace() || "\"|],;".contains(c) || c >= '\u{3000}';
    let (fragment, words) = after.split_at(after.find(ends_link).unwrap_or(after.len()));
    if begins_with_move(words) && whole.is_ok() && words.contains(['?', '!']) {
        return Err(RecordError::MoveAfterLink(excerpt(words.trim())));
    }
    if whole.is_ok() || !may_have_words_after || begins_with_move(words) {
        return whole;
    }
    read_trimmed(without_tracking(fragment))
}

/// Removes the tracking parameters that some apps add to the very end of a link.
fn without_tracking(fragment: &str) -> &str {
    match fragment.split_once(['?', '&']) {
        Some((record, parameters)) if parameters.contains('=') => record,
        _ => fragment,
    }
}
