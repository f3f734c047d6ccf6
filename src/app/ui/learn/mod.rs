//! The Learn tab: the list of lessons, and the list of defences to the edge opening.

mod defences;
mod lessons;

use bevy_egui::egui::Ui;
pub use defences::defences;
pub use lessons::lessons;

use super::{view::View, widgets};
use crate::text::{MessageId, Phrase};

fn introduction(ui: &mut Ui, view: &View, title: Phrase, text: MessageId) {
    widgets::tinted_card(ui, view.palette.background, |ui| {
        widgets::heading(ui, view.translate(title), view.palette.text);
        widgets::paragraph(ui, view.translate(text), view.palette.muted);
    });
}
