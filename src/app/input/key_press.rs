//! What one press of a key means, on any keyboard layout.

use bevy::input::keyboard::{Key as LogicalKey, KeyCode};
use bevy_egui::{
    egui::{Key, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::rules::Rules;

/// Besides letters, what the French, Belgian and Czech digit keys type with no modifier.
const BENEATH_DIGITS: &str = "&\"'(-_§!+";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// What the key typed or, in a script with no Latin letters, the key in its place.
    pub key: Key,
    /// The digit that it stands for on the board.
    pub digit: Option<u8>,
    /// What it would put in a text field. Those hold only addresses, so this is ASCII.
    pub character: Option<char>,
    pub modifiers: Modifiers,
    /// The system says that the key is being held.
    pub is_repeat: bool,
}

impl KeyPress {
    /// `None` for a modifier, and for other keys that mean nothing here.
    pub fn read(
        typed: &LogicalKey,
        place: KeyCode,
        modifiers: Modifiers,
        is_repeat: bool,
    ) -> Option<Self> {
        let key = bevy_to_egui_key(typed).or(bevy_to_egui_physical_key(&place))?;
        let placed_digit =
            bevy_to_egui_physical_key(&place).and_then(|key| key.name().parse().ok());
        // Some layouts have their digits under Shift, and a number pad with Num Lock off has none,
        // so a digit's place counts too. With Shift or AltGr it is a symbol that was meant.
        let (typed_digit, is_bare_key) = match typed {
            LogicalKey::Character(text) => (
                text.parse().ok(),
                text.chars().all(|c| c.is_alphabetic() || BENEATH_DIGITS.contains(c)),
            ),
            _ => (None, true),
        };
        let place_counts = is_bare_key && !modifiers.shift;
        let digit = if place_counts { typed_digit.or(placed_digit) } else { typed_digit };
        let character = match typed {
            LogicalKey::Character(text) if !modifiers.command => {
                text.parse().ok().filter(char::is_ascii_graphic)
            }
            _ => None,
        };
        Some(Self { key, digit, character, modifiers, is_repeat })
    }

    /// Ctrl or Cmd is held.
    pub fn is_command(self) -> bool {
        self.modifiers.ctrl || self.modifiers.command
    }

    /// The letter on the key, in lower case, if the largest board has such a column.
    pub fn column_letter(self) -> Option<char> {
        let letter = self.key.name().parse::<char>().ok()?.to_ascii_lowercase();
        ('a'..).take(Rules::MAX_SIZE.into()).find(|&column| column == letter)
    }
}

#[test]
fn a_digit_is_one_that_was_typed_or_an_unshifted_key_in_a_digits_place() {
    let character = |text: &str| LogicalKey::Character(text.into());
    for (layout, typed, place, modifiers, key, digit) in [
        ("US", character("7"), KeyCode::Digit7, Modifiers::NONE, Key::Num7, Some(7)),
        ("Russian", character("?"), KeyCode::Digit7, Modifiers::SHIFT, Key::Questionmark, None),
        ("Russian", character("с"), KeyCode::KeyC, Modifiers::NONE, Key::C, None),
        ("German", character("/"), KeyCode::Digit7, Modifiers::SHIFT, Key::Slash, None),
        ("AltGr", character("{"), KeyCode::Digit7, Modifiers::NONE, Key::OpenCurlyBracket, None),
        ("French", character("è"), KeyCode::Digit7, Modifiers::NONE, Key::Num7, Some(7)),
        ("French", character("7"), KeyCode::Digit7, Modifiers::SHIFT, Key::Num7, Some(7)),
        ("number pad", LogicalKey::Home, KeyCode::Numpad7, Modifiers::NONE, Key::Home, Some(7)),
    ] {
        let press = KeyPress::read(&typed, place, modifiers, false).unwrap();
        assert_eq!((press.key, press.digit), (key, digit), "{layout}");
    }
    assert_eq!(
        KeyPress::read(&LogicalKey::Shift, KeyCode::ShiftLeft, Modifiers::SHIFT, false),
        None
    );
}
