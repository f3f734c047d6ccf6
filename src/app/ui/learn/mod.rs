//! The Learn tab: the list of lessons, and the list of defences to the edge opening.

mod defences;
mod lessons;

use bevy_egui::egui::Ui;
pub use defences::defences;
pub use lessons::lessons;

use super::{view::View, widgets};
use crate::text::{MessageId, Phrase};

fn introduction(ui: &mut Ui, view: &View, title: Phrase, text: MessageId) {
    widgets::introduction(ui, view.translate(title), Some(view.translate(text)));
}
