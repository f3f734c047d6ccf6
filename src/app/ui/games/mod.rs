//! The Games tab: results against each opponent, and every game.

mod list;

use bevy_egui::egui::{Align, Ui};

use super::{
    names,
    view::View,
    widgets::{self, Action, FittedText},
};
use crate::{
    app::model::{LiveRequest, SavesRequest, ShareRequest},
    store::Results,
    text::{MessageId, phrase},
};

pub fn show(ui: &mut Ui, view: &View) {
    let palette = &view.palette;
    let count = if view.saves.is_reading() {
        phrase(MessageId::GamesLoading)
    } else {
        match view.saves.games().count() {
            0 => phrase(MessageId::GamesNone),
            count => phrase(MessageId::GamesCount).count("count", count),
        }
    };
    let actions = [
        Action::new(MessageId::Paste, ShareRequest::Paste),
        Action::new(MessageId::Export, SavesRequest::Export),
        Action::new(MessageId::Import, SavesRequest::ChooseImport),
    ];
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.translate(MessageId::GamesTitle), palette.text);
        widgets::paragraph(ui, view.translate(count), palette.muted);
        if let Some(risk) = view.preferences.system.storage_risk {
            widgets::paragraph(ui, view.translate(risk.phrase()), palette.accent);
        }
        let unreadable = view.saves.unreadable_games();
        if unreadable > 0 {
            let unreadable = phrase(MessageId::GamesUnreadable).count("count", unreadable);
            widgets::paragraph(ui, view.translate(unreadable), palette.accent);
        }
        ui.add_space(4.0);
        widgets::actions(ui, view, &actions, actions.len());
        results(ui, view, &view.saves.results());
    });
    live_rooms(ui, view);
    list::show(ui, view);
}

/// Shows a card for each unfinished live game, with a button to return to it.
fn live_rooms(ui: &mut Ui, view: &View) {
    for room in view.saves.rooms().unfinished(chrono::Utc::now().date_naive()) {
        let title = phrase(MessageId::GamesLive).with("code", room.invitation.room.grouped());
        let back = Action::new(MessageId::BackToGame, LiveRequest::Enter(room.invitation.clone()));
        widgets::card(ui, |ui| {
            widgets::with_button(ui, view, Some(back), |ui| {
                widgets::heading(ui, view.translate(title), view.palette.accent);
                widgets::paragraph(ui, room.invitation.server.to_string(), view.palette.muted);
            });
        });
    }
}

fn results(ui: &mut Ui, view: &View, results: &Results) {
    if results.0.is_empty() {
        return;
    }
    let palette = &view.palette;
    let headings = [
        MessageId::GamesAgainst,
        MessageId::GamesWon,
        MessageId::GamesDrawn,
        MessageId::GamesLost,
        MessageId::GamesHelped,
    ];
    table_row(
        ui,
        30.0,
        headings
            .map(|message_id| FittedText::regular(view.translate(message_id), 12.0, palette.muted)),
    );
    for (&rival, record) in &results.0 {
        let texts = [
            view.translate(names::seat(rival)),
            record.tally.wins.to_string(),
            record.tally.draws.to_string(),
            record.tally.losses.to_string(),
            record.helped_wins.to_string(),
        ];
        table_row(ui, 24.0, texts.map(|text| FittedText::regular(text, 15.0, palette.text)));
    }
}

fn table_row(ui: &mut Ui, height: f32, texts: [FittedText; 5]) {
    let cells = widgets::grid(ui, texts.len(), texts.len(), height);
    for (column, (text, (_, rect))) in texts.into_iter().zip(cells).enumerate() {
        text.paint(ui, rect, if column == 0 { Align::Min } else { Align::Max });
    }
}
