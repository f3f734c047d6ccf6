//! The controls that every panel is built from.

mod action;
mod buttons;
mod containers;
mod icons;
mod pictures;
mod text;

pub use action::Action;
pub use buttons::{actions, button, options, pressable, stepper, with_button};
pub use containers::{
    card, grid, scroll_into_view, scroll_with_keys, scrolling, tinted_card, within,
};
pub use icons::Icon;
pub use pictures::{badge, small_mark, thumbnail, tick};
pub use text::{FittedText, heading, paragraph, section, shifted};
