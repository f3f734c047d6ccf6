//! The id of a game, which names it in storage, in links and in exports.

use std::{fmt, hash::Hasher, str::FromStr};

use fnv::FnvHasher;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Twelve hexadecimal digits.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub struct GameId(u64);

impl GameId {
    const DIGITS: usize = 12;

    pub fn from_bits(bits: u64) -> Self {
        Self(bits >> (u64::BITS as usize - 4 * Self::DIGITS))
    }

    /// A hash of `text`. Every tab and every later version gets the same id from the same text, so a game that
    /// is saved twice is saved under one id. The hash is FNV-1a, because the standard hasher may change.
    pub fn derived_from(text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        // The extra bytes carry a difference in the last character up to the bits that are kept.
        hasher.write(&[0; 4]);
        Self::from_bits(hasher.finish())
    }

    /// A number that is as random as the id is.
    pub fn as_seed(self) -> u32 {
        self.0 as u32
    }

    /// The id that a game is saved under when this one is taken or its file is unusable.
    pub fn successor(self) -> Self {
        Self::derived_from(&format!("after {self}"))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:0digits$x}", self.0, digits = Self::DIGITS)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_id = text.len() == Self::DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        match u64::from_str_radix(text, 16) {
            Ok(number) if is_id => Ok(Self(number)),
            _ => Err("a game's id is twelve hexadecimal digits"),
        }
    }
}
