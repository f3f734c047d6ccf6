//! Interprets one key press, on any keyboard layout.

use bevy::input::keyboard::{Key as LogicalKey, KeyCode};
use bevy_egui::{
    egui::{Key, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::rules::Rules;

/// The symbols that the digit keys type without Shift on French, Belgian and Czech layouts. Some
/// also type letters.
const UNSHIFTED_DIGIT_ROW_SYMBOLS: &str = "&\"'(-_§!+";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// The logical key. On a layout without Latin letters, it is the physical key instead.
    pub key: Key,
    /// The digit that the key stands for when choosing a cell.
    pub digit: Option<u8>,
    /// The character that it types in a text field.
    pub character: Option<char>,
    pub modifiers: Modifiers,
    /// Whether the system generated this press because the key is being held down.
    pub is_repeat: bool,
}

impl KeyPress {
    /// Returns `None` for a modifier key, and for any other key that egui has no name for.
    pub fn read(
        typed: &LogicalKey,
        physical: KeyCode,
        modifiers: Modifiers,
        is_repeat: bool,
    ) -> Option<Self> {
        let key = bevy_to_egui_key(typed).or(bevy_to_egui_physical_key(&physical))?;
        let physical_digit =
            bevy_to_egui_physical_key(&physical).and_then(|key| key.name().parse().ok());
        // Some layouts need Shift to type a digit, and a number pad with Num Lock off types none,
        // so the physical key counts too. It does not count with Shift or AltGr, because then a
        // symbol was meant.
        let (typed_digit, is_bare_key) = match typed {
            LogicalKey::Character(text) => (
                text.parse().ok(),
                text.chars().all(|c| c.is_alphabetic() || UNSHIFTED_DIGIT_ROW_SYMBOLS.contains(c)),
            ),
            _ => (None, true),
        };
        let physical_key_counts = is_bare_key && !modifiers.shift;
        let digit = if physical_key_counts { typed_digit.or(physical_digit) } else { typed_digit };
        let character = match typed {
            _ if modifiers.command => None,
            LogicalKey::Character(text) => text.parse().ok().filter(|c: &char| !c.is_control()),
            LogicalKey::Space => Some(' '),
            _ => None,
        };
        Some(Self { key, digit, character, modifiers, is_repeat })
    }

    /// Whether Ctrl or Cmd is held.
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
    for (layout, typed, physical, modifiers, key, digit) in [
        ("US", character("7"), KeyCode::Digit7, Modifiers::NONE, Key::Num7, Some(7)),
        ("Russian", character("?"), KeyCode::Digit7, Modifiers::SHIFT, Key::Questionmark, None),
        ("Russian", character("с"), KeyCode::KeyC, Modifiers::NONE, Key::C, None),
        ("German", character("/"), KeyCode::Digit7, Modifiers::SHIFT, Key::Slash, None),
        ("AltGr", character("{"), KeyCode::Digit7, Modifiers::NONE, Key::OpenCurlyBracket, None),
        ("French", character("è"), KeyCode::Digit7, Modifiers::NONE, Key::Num7, Some(7)),
        ("French", character("7"), KeyCode::Digit7, Modifiers::SHIFT, Key::Num7, Some(7)),
        ("number pad", LogicalKey::Home, KeyCode::Numpad7, Modifiers::NONE, Key::Home, Some(7)),
    ] {
        let press = KeyPress::read(&typed, physical, modifiers, false).unwrap();
        assert_eq!((press.key, press.digit), (key, digit), "{layout}");
    }
    assert_eq!(
        KeyPress::read(&LogicalKey::Shift, KeyCode::ShiftLeft, Modifiers::SHIFT, false),
        None
    );
}

#[test]
fn a_name_can_be_typed_with_spaces_and_accents() {
    let types =
        |typed, physical| KeyPress::read(&typed, physical, Modifiers::NONE, false)?.character;
    assert_eq!(types(LogicalKey::Space, KeyCode::Space), Some(' '));
    assert_eq!(types(LogicalKey::Character("é".into()), KeyCode::Digit2), Some('é'));
    assert_eq!(types(LogicalKey::Enter, KeyCode::Enter), None);
}
