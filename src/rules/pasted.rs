//! Finding the game in what people paste: a record, or a message with a link somewhere in it.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{
    Game, RECORD_LIMIT, RecordError, Rules,
    record::{begins_with_move, excerpt, fold, read_record},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub game: Game,
    /// What stood before the `#`, if the game came in a link.
    pub address: Option<String>,
}

impl FromStr for Pasted {
    type Err = RecordError;

    fn from_str(input: &str) -> Result<Self, RecordError> {
        if input.len() > RECORD_LIMIT {
            return Err(RecordError::TooLong);
        }
        // An escaped space does not end a link, so escapes are undone only once links are found.
        let text = if input.contains(['#', '＃']) { fold(input) } else { unescaped(input) };
        let mut links = links_in(&text).into_iter();
        let Some(first) = links.next() else {
            if text.contains("://") {
                return Err(RecordError::LinkWithoutGame);
            }
            return Ok(Self { game: read_record(unwrapped(&text))?, address: None });
        };
        links.fold(first, |chosen, next| match (chosen, next) {
            (Ok(chosen), Ok(next)) if chosen.game != next.game => Err(RecordError::SeveralGames),
            (Err(error), Ok(next)) if error != RecordError::SeveralGames => Ok(next),
            (chosen, _) => chosen,
        })
    }
}

fn unescaped(text: &str) -> String {
    fold(&percent_decode_str(text).decode_utf8_lossy())
}

/// `text` without the quotes, brackets or emphasis around it.
fn unwrapped(text: &str) -> &str {
    let unquoted = text.trim_matches(is_quoting);
    match unquoted.trim_matches(|c| is_quoting(c) || "()[]{}【】《》*_".contains(c)) {
        // Brackets alone are no way to write the empty game.
        "" => unquoted,
        inside => inside,
    }
}

fn is_quoting(c: char) -> bool {
    c.is_whitespace() || "\"'`“”‘’「」『』«»<>".contains(c)
}

/// What each link in `text` holds. A fragment with no address counts only where it stands alone,
/// since it may be a hashtag.
fn links_in(text: &str) -> Vec<Result<Pasted, RecordError>> {
    let mut links = Vec::new();
    for (number, (at, _)) in text.match_indices('#').enumerate() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let is_first = number == 0;
        let reading = if word.contains("?game=") || word.contains("&game=") {
            read_own_fragment(after)
        } else if is_address(word) || (is_first && is_address(before)) {
            read_typed_fragment(after, true)
        } else if is_first && !word.contains(char::is_alphanumeric) && !is_part_of_record(before) {
            // Moves on either side of a stray `#` must not go missing in silence.
            read_typed_fragment(after, !after.split_whitespace().skip(1).any(begins_with_move))
        } else {
            continue;
        };
        links.push(reading.map(|game| Pasted { game, address: Some(word.into()) }));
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
    // An ellipsis is how a chat shows that it has cut a link short.
    let fragment =
        fragment.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !":…".contains(c));
    read_whole(fragment)
        .or_else(|error| read_whole(fragment.trim_end_matches(':')).map_err(|_| error))
}

/// A link that names its game is as the game wrote it, so it ends at the first character that the
/// game never writes.
fn read_own_fragment(after: &str) -> Result<Game, RecordError> {
    let end = after.find(|c: char| !c.is_ascii_alphanumeric() && !":-%…".contains(c));
    read_trimmed(&after[..end.unwrap_or(after.len())])
}

/// Any other may have been typed, with spaces, so only the first word that is no move ends it.
fn read_typed_fragment(after: &str, may_have_words_after: bool) -> Result<Game, RecordError> {
    let whole = read_whole(unescaped(after).trim_end_matches(|c| is_quoting(c) || c == '.'));
    // Chinese leaves no space after a link.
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

/// Some apps add their parameters to the very end of a link.
fn without_tracking(fragment: &str) -> &str {
    match fragment.split_once(['?', '&']) {
        Some((record, parameters)) if parameters.contains('=') => record,
        _ => fragment,
    }
}
