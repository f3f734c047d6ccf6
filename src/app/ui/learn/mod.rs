//! The Learn tab: the list of lessons, and the map of the edge win's defences.

mod defences;
mod lessons;

use bevy_egui::egui::Ui;
pub use defences::defences;
pub use lessons::lessons;

use super::{view::View, widgets};
use crate::text::{Phrase, Words};

fn introduction(ui: &mut Ui, view: &View, title: Phrase, text: Words) {
    widgets::tinted_card(ui, view.palette.ground, |ui| {
        widgets::heading(ui, view.say(title), view.palette.text);
        widgets::paragraph(ui, view.say(text), view.palette.muted);
    });
}
