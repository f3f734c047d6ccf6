//! The player's progress as a link, which takes it to another device with no server. It ends in
//! `#progress=CODE`, and the code is the progress packed, compressed, and written in base 32.
//!
//! A QR code holds capitals and digits more densely than other text, which is why the base is not 64.

mod packed;

use std::{hash::Hasher, sync::Arc};

use data_encoding::BASE32_NOPAD;
use fnv::FnvHasher;
use packed::{Packed, compress, decompress};

use super::{
    Export, JourneyProgress, Ladder, Mergeable, Progress, Store, Streaks,
    ladder::MOST_NAMED_RESULTS,
};
use crate::text::{MessageId, Phrase, phrase};

const MARKER: &str = "#progress=";
/// A code begins with the checksum of the rest, and then this byte.
const FORMAT: u8 = 1;
/// A code that has been broken into lines has no more than this many.
const MAX_LINES: usize = 200;
/// A link names as many of the latest results against the computer as keep it within this many bytes.
const COMFORTABLE_SIZE: usize = 1100;

/// What an opened link holds. It is an export without games, so it is merged as any import is.
#[derive(Clone, Debug, PartialEq)]
pub struct ProgressLink(Arc<Export>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressLinkError {
    Damaged,
    Newer,
}

impl ProgressLinkError {
    pub fn phrase(self) -> Phrase {
        phrase(match self {
            Self::Damaged => MessageId::ProgressLinkDamaged,
            Self::Newer => MessageId::ProgressLinkNewer,
        })
    }
}

impl Store {
    /// What follows the site's address in a link to this device's progress.
    pub fn progress_fragment(&self) -> String {
        let naming = |results| compress(&Packed::of(self, results));
        let mut longer = [1, 2, 4].into_iter().map(|share| naming(MOST_NAMED_RESULTS / share));
        let compressed = longer.find(|compressed| compressed.len() <= COMFORTABLE_SIZE);
        let rest =
            [vec![FORMAT], compressed.unwrap_or_else(|| naming(MOST_NAMED_RESULTS / 8))].concat();
        let code = [&checksum(&rest)[..], &rest].concat();
        format!("{MARKER}{}", BASE32_NOPAD.encode(&code))
    }

    /// Whether merging `link` in would bring anything.
    pub fn would_gain_from(&self, link: &ProgressLink) -> bool {
        !self.journey().includes(link.journey())
            || !self.progress().includes(link.progress())
            || self.lacks_results_of(&link.0.scores.linked)
    }
}

impl ProgressLink {
    /// Reads the first progress link in `text`, which may be a whole message. It is `None` if there is none.
    pub fn found_in(text: &str) -> Option<Result<Self, ProgressLinkError>> {
        let text =
            percent_encoding::percent_decode_str(text).decode_utf8_lossy().to_ascii_uppercase();
        let (_, rest) = text.split_once(&MARKER.to_ascii_uppercase())?;
        // An email program may have broken the code into lines. Nothing but the checksum tells those from the
        // words that follow a whole code, so each line is added in turn.
        let mut code = String::new();
        let mut outcome = Err(ProgressLinkError::Damaged);
        for line in rest.lines().map(str::trim).take(MAX_LINES) {
            let end = line.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(line.len());
            code.push_str(&line[..end]);
            outcome = Self::from_code(&code);
            if outcome != Err(ProgressLinkError::Damaged) || end < line.len() {
                break;
            }
        }
        Some(outcome)
    }

    fn from_code(code: &str) -> Result<Self, ProgressLinkError> {
        let bytes = BASE32_NOPAD.decode(code.as_bytes()).map_err(|_| ProgressLinkError::Damaged)?;
        let compressed = match bytes.split_first_chunk() {
            Some((sum, rest)) if *sum == checksum(rest) => match rest {
                [FORMAT, compressed @ ..] => compressed,
                _ => return Err(ProgressLinkError::Newer),
            },
            _ => return Err(ProgressLinkError::Damaged),
        };
        let export = decompress(compressed).and_then(Packed::unpack);
        export.map(|export| Self(Arc::new(export))).ok_or(ProgressLinkError::Damaged)
    }

    pub fn into_export(self) -> Arc<Export> {
        self.0
    }

    pub fn journey(&self) -> &JourneyProgress {
        &self.0.journey
    }

    pub fn progress(&self) -> &Progress {
        &self.0.progress
    }

    pub fn streaks(&self) -> Streaks<'_> {
        Streaks { journey: self.journey(), progress: self.progress() }
    }

    pub fn ladder(&self) -> Ladder {
        self.0.scores.linked.ladder()
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    (hasher.finish() as u32).to_be_bytes()
}
