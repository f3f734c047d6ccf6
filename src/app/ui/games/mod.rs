//! The Games tab: results against each opponent, and every past game.

mod list;

use bevy_egui::egui::{Align, Ui};

use super::{
    view::View,
    widgets::{self, Action, Line},
};
use crate::{
    app::model::ShareRequest,
    text::{Words, phrase},
};

pub fn show(ui: &mut Ui, view: &View) {
    let archive = &view.archive;
    let count = match archive.games.len() {
        _ if archive.is_loading() => phrase(Words::GamesLoading),
        0 => phrase(Words::GamesNone),
        count => phrase(Words::GamesCount).count("count", count),
    };
    widgets::card(ui, |ui| {
        widgets::with_button(
            ui,
            view,
            Some(Action::new(Words::Paste, ShareRequest::Paste)),
            |ui| {
                widgets::heading(ui, view.say(Words::GamesTitle), view.palette.text);
                widgets::paragraph(ui, view.say(count), view.palette.muted);
            },
        );
        if archive.unreadable > 0 {
            let unreadable = phrase(Words::GamesUnreadable).count("count", archive.unreadable);
            widgets::paragraph(ui, view.say(unreadable), view.palette.accent);
        }
        if !archive.results.0.is_empty() {
            results(ui, view);
        }
    });
    list::show(ui, view);
}

fn results(ui: &mut Ui, view: &View) {
    let palette = &view.palette;
    let headings = [
        Words::GamesAgainst,
        Words::GamesWon,
        Words::GamesDrawn,
        Words::GamesLost,
        Words::GamesHelped,
    ];
    table_row(ui, 30.0, headings.map(|words| Line::regular(view.say(words), 12.0, palette.muted)));
    for (opponent, record) in &view.archive.results.0 {
        let texts = [
            view.say(opponent.phrase()),
            record.tally.wins.to_string(),
            record.tally.draws.to_string(),
            record.tally.losses.to_string(),
            record.helped_wins.to_string(),
        ];
        table_row(ui, 24.0, texts.map(|text| Line::regular(text, 15.0, palette.text)));
    }
}

fn table_row(ui: &mut Ui, height: f32, lines: [Line; 5]) {
    let places = widgets::grid(ui, lines.len(), lines.len(), height);
    for (column, (line, (_, rect))) in lines.into_iter().zip(places).enumerate() {
        line.paint(ui, rect, if column == 0 { Align::Min } else { Align::Max });
    }
}
