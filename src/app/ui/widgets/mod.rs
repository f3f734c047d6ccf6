//! The controls that every panel is built from.

mod action;
mod button_groups;
mod buttons;
mod containers;
mod dialog_focus;
mod icons;
mod pictures;
mod qr_code;
mod rewards;
mod text;
mod typed_text;

pub use action::{Action, ButtonStyle, Placement, PressGuard};
pub use button_groups::{actions, options, row_of_actions, stepper, with_button};
pub use buttons::{button, natural_width, picture_button, pressable};
pub use containers::{
    allocate_wide, card, grid, paint_card, scroll_into_view, scroll_with_keys, scrolling, square,
    was_missing_last_frame, within,
};
pub use dialog_focus::return_focus_after_dialog;
pub use icons::Icon;
pub use pictures::{
    badge, cell_kind, coloured_mark, cross, silhouette, small_mark, thumbnail, thumbnail_in, tick,
    wordmark,
};
pub use qr_code::qr_code;
pub use rewards::{arrival, burst, landing_scale, seal, star, stars};
pub use text::{
    FittedText, centred_paragraph, heading, heading_in, introduction, name_for_screen_readers,
    paragraph, place_text, section, text_width, title_and_subtitle, unbreakable_words,
    wrapped_text,
};
#[allow(unused_imports, reason = "only the web platform needs this")]
pub use typed_text::use_system_fonts;
