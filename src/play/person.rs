//! The face and the name that a person plays under.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{EnumIter, IntoStaticStr};

use crate::text::{MessageId, Phrase, one_line, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub face: Face,
    #[serde(default, skip_serializing_if = "PersonName::is_empty")]
    pub name: PersonName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Face {
    Fox,
    Penguin,
    Cat,
    Frog,
    Owl,
    Bee,
    Crab,
    Goat,
    Bat,
    Mole,
    Knight,
    Wizard,
}

impl Face {
    pub fn phrase(self) -> Phrase {
        phrase(MessageId::FaceName).with("face", <&str>::from(self))
    }
}

impl Person {
    pub const USUAL_GUEST: Self = Self::unnamed(Face::Penguin);

    pub const fn unnamed(face: Face) -> Self {
        Self { face, name: PersonName(ArrayString::new_const()) }
    }

    /// A player who has not chosen a face. They look like neither `other` nor the usual guest.
    pub fn newcomer_against(other: Option<Self>) -> Self {
        let is_fox_taken = other.is_some_and(|other| other.face == Face::Fox);
        Self::unnamed(if is_fox_taken { Face::Cat } else { Face::Fox })
    }

    /// The second player at one screen, until they choose a face. They never look like `player`.
    pub fn guest_of(player: Self) -> Self {
        if player.face == Self::USUAL_GUEST.face {
            Self::unnamed(Face::Fox)
        } else {
            Self::USUAL_GUEST
        }
    }

    /// The name or, if there is none, what the face is called.
    pub fn phrase(self) -> Phrase {
        if self.name.is_empty() { self.face.phrase() } else { Phrase::verbatim(self.name) }
    }

    /// What a friend is recognised by, since there are no accounts: the name in any case, or else the face.
    pub fn key(self) -> String {
        if self.name.is_empty() {
            format!("face {}", <&str>::from(self.face))
        } else {
            format!("name {}", self.name.0.to_lowercase())
        }
    }
}

/// One line of text that a person has typed. It may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct PersonName(ArrayString<{ PersonName::MAX_CHARS * size_of::<char>() }>);

impl PersonName {
    pub const MAX_CHARS: usize = 12;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for PersonName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for PersonName {
    type Err = NameTooLong;

    fn from_str(text: &str) -> Result<Self, NameTooLong> {
        let name = one_line(text);
        let fitting =
            ArrayString::from(&name).ok().filter(|_| name.chars().count() <= Self::MAX_CHARS);
        fitting.map(Self).ok_or(NameTooLong)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

impl NameTooLong {
    pub fn phrase(&self) -> Phrase {
        phrase(MessageId::MadeLongName).count("most", PersonName::MAX_CHARS)
    }
}
crate::rules::error_from_phrase!(NameTooLong);

#[test]
fn a_name_is_one_line_of_at_most_twelve_characters_in_any_script() {
    let name = |text: &str| text.parse::<PersonName>().map(|name| name.to_string());
    assert_eq!(name("  Mia\n\u{202e}<b>{$x} "), Ok("Mia <b>{$x}".into()));
    assert_eq!(name(&"🦊".repeat(12)), Ok("🦊".repeat(12)));
    assert_eq!(name("Thirteen long"), Err(NameTooLong));
}
