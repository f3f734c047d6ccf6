//! `fleeting play`: opens the window, on a record or an invitation if one is given.

use std::ffi::OsString;

use super::{
    CommandResult, Output,
    records::{self, Input},
};
use crate::{
    play::Link,
    protocol::{Invitation, RoomCode},
    text::{MessageId, Phrase, phrase},
};

/// Runs the game until its window closes. The last argument reports a failure that ends the program at once.
pub type OpenWindow =
    fn(Option<Link>, Option<Invitation>, Box<dyn Fn(Phrase) + Send + Sync>) -> Result<(), Phrase>;

pub fn run(
    words: &[OsString],
    open_window: Option<OpenWindow>,
    output: &mut Output,
) -> CommandResult {
    let invitation = words.iter().find_map(|word| Invitation::found_in(&word.to_string_lossy()));
    let find_code = |word: &OsString| RoomCode::from_link(&word.to_string_lossy());
    if let Some(Err(wrong_length)) = words.iter().find_map(find_code) {
        return Err(wrong_length.phrase().into());
    }
    let has_record = !words.is_empty() && invitation.is_none();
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
        Some(Input { parsed: Ok(pasted), .. }) => Some(Link::from(pasted)),
        None => None,
    };
    let open_window = open_window.ok_or(phrase(MessageId::ErrorNoWindow))?;
    Ok(open_window(link, invitation, Box::new(report_failure))?)
}
