//! `fleeting play`: opens the window, on a record, an invitation or a progress link if one is given.

use std::ffi::OsString;

use super::{
    CommandResult, Output,
    records::{self, Input},
};
use crate::{
    play::Link,
    protocol::{Invitation, RoomCode},
    store::{ProgressLink, ProgressLinkError},
    text::{MessageId, Phrase, phrase},
};

/// Runs the game until its window closes. The text is opened as if it had been pasted. The last
/// argument reports a failure that ends the program at once.
pub type OpenWindow =
    fn(Option<Link>, Option<String>, Box<dyn Fn(Phrase) + Send + Sync>) -> Result<(), Phrase>;

pub fn run(
    words: &[OsString],
    open_window: Option<OpenWindow>,
    output: &mut Output,
) -> CommandResult {
    let mut pasted = None;
    for word in words.iter().map(|word| word.to_string_lossy()) {
        let progress =
            ProgressLink::found_in(&word).transpose().map_err(ProgressLinkError::phrase)?;
        if progress.is_some() || Invitation::found_in(&word).is_some() {
            pasted.get_or_insert(word.into_owned());
        }
    }
    let find_code = |word: &OsString| RoomCode::from_link(&word.to_string_lossy());
    if let Some(Err(wrong_length)) = words.iter().find_map(find_code) {
        return Err(wrong_length.phrase().into());
    }
    let has_record = !words.is_empty() && pasted.is_none();
    let input = if has_record { records::read(words).next() } else { None };
    let json = output.json;
    let report_failure = move |reason| {
        // The program is about to exit, so there is no way to report a failure to write this.
        let _ = Output::new(json).refuse(reason);
    };
    let link = match input {
        Some(Input { place, parsed: Err(reason) }) => {
            output.place = place;
            return Err(reason.into());
        }
        Some(Input { parsed: Ok(game), .. }) => Some(Link::from(game)),
        None => None,
    };
    let open_window = open_window.ok_or(phrase(MessageId::ErrorNoWindow))?;
    Ok(open_window(link, pasted, Box::new(report_failure))?)
}
