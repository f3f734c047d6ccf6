//! `fleeting play`: opens the window, on a record or an invitation if one is given.

use std::{ffi::OsString, io};

#[cfg(not(feature = "gui"))]
use self::refuse_window as open_window;
use super::{
    Output,
    records::{self, Input},
};
#[cfg(feature = "gui")]
use crate::app::run as open_window;
use crate::{
    play::Link,
    protocol::{Invitation, RoomCode},
    text::{MessageId, Phrase},
};

pub fn run(words: &[OsString], output: &mut Output) -> io::Result<()> {
    let invitation = words.iter().find_map(|word| Invitation::found_in(&word.to_string_lossy()));
    let find_code = |word: &OsString| RoomCode::from_link(&word.to_string_lossy());
    if let Some(Err(wrong_length)) = words.iter().find_map(find_code) {
        return output.refuse(wrong_length.phrase());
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
            return output.refuse(reason);
        }
        Some(Input { parsed: Ok(pasted), .. }) => Some(Link::from(pasted)),
        None => None,
    };
    open_window(link, invitation, report_failure).or_else(|reason| output.refuse(reason))
}

#[cfg_attr(feature = "gui", expect(dead_code, reason = "only a build with no window calls it"))]
fn refuse_window(_: Option<Link>, _: Option<Invitation>, _: impl Fn(Phrase)) -> Result<(), Phrase> {
    Err(MessageId::ErrorNoWindow.into())
}
