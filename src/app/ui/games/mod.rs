//! The Games tab: the unfinished live games, the way to the player's record, every saved game, and
//! the ways to move them.

mod list;
mod live_rooms;

use super::{prelude::*, record};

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
    live_rooms::show(ui, view);
    record::entrance(ui, view);
    let (title, text) = match view.saves.games().count() {
        _ if !view.saves.has_read_all_games() => (phrase(MessageId::Loading), None),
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
