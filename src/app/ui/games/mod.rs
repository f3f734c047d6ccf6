//! The Games tab: results against each opponent, then every game, and last the ways to move them.

mod list;
mod results;

use bevy_egui::egui::Ui;

use super::{
    view::View,
    widgets::{self, Action},
};
use crate::{
    app::{
        model::{LiveRequest, SavesRequest, ShareRequest, Tab},
        theme::{self, GAP},
    },
    text::{MessageId, phrase},
};

pub fn show(ui: &mut Ui, view: &View) {
    // The list may be thousands of rows long, so the buttons that follow it do not scroll with it.
    let page = ui.available_rect_before_wrap();
    let (above, footer) = page.split_top_bottom_at_y(page.bottom() - theme::button_height(ui));
    widgets::within(ui, "games", above.with_max_y(above.bottom() - GAP / 2.0), |ui| {
        widgets::scrolling(ui, Tab::Games, |ui| results_and_games(ui, view));
    });
    let actions = [
        Action::new(MessageId::Paste, ShareRequest::Paste),
        Action::new(MessageId::Export, SavesRequest::Export),
        Action::new(MessageId::Import, SavesRequest::ChooseImport),
    ];
    widgets::within(ui, "games footer", footer, |ui| {
        widgets::row_of_actions(ui, view, &actions, actions.len())
    });
}

fn results_and_games(ui: &mut Ui, view: &View) {
    let results = view.saves.results();
    if !results.0.is_empty() {
        widgets::introduction(ui, view.translate(MessageId::GamesTitle), None);
        results::show(ui, view, &results);
    }
    live_rooms(ui, view);
    let (title, text) = match view.saves.games().count() {
        _ if view.saves.is_reading() => (phrase(MessageId::GamesLoading), None),
        // The introduction must not grow while an Undo button is beneath it.
        0 if !view.interface.deleted.is_empty() => (phrase(MessageId::GamesEmpty), None),
        0 => (phrase(MessageId::GamesEmpty), Some(view.translate(MessageId::GamesNone))),
        count => (phrase(MessageId::GamesCount).count("count", count), None),
    };
    widgets::introduction(ui, view.translate(title), text);
    let unreadable = match view.saves.unreadable_games() {
        0 => None,
        count => Some(phrase(MessageId::GamesUnreadable).count("count", count)),
    };
    let risk = view.preferences.system.storage_risk.map(|risk| risk.phrase());
    for warning in risk.into_iter().chain(unreadable) {
        widgets::card(ui, |ui| {
            widgets::paragraph(ui, view.translate(warning), view.palette.accent)
        });
    }
    list::show(ui, view);
}

/// Shows a card for each unfinished live game, with a button to return to it.
fn live_rooms(ui: &mut Ui, view: &View) {
    for room in view.saves.rooms().unfinished(chrono::Utc::now().date_naive()) {
        let title = phrase(MessageId::GamesLive)
            .with("code", room.invitation.room.grouped().replace(' ', "\u{a0}"));
        let back = Action::new(MessageId::BackToGame, LiveRequest::Enter(room.invitation.clone()));
        widgets::card(ui, |ui| {
            widgets::with_button(ui, view, Some(back), |ui| {
                widgets::heading(ui, view.translate(title), view.palette.accent);
                widgets::paragraph(ui, room.invitation.server.to_string(), view.palette.muted);
            });
        });
    }
}
