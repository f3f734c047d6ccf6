//! The panels that go with a board: a header, cards, whatever fits beneath them, and the actions.

use bevy_egui::egui::Ui;

use super::{
    action_bar::ActionBar,
    cards::{self, Room},
    exercise,
    layout::Layout,
    live, move_list, play, review,
    view::View,
    widgets::{self, Action, within},
};
use crate::app::{model::Activity, theme::GAP};

/// Returns the actions that found no room.
pub fn show(ui: &mut Ui, view: &View, layout: &Layout) -> Vec<Action> {
    let activity = &view.stage.activity;
    let live_game = view.stage.live_on_board();
    within(ui, "header", layout.header, |ui| match activity {
        Activity::Review(reviewing) => review::header(ui, view, reviewing),
        Activity::Exercise(exercise) => exercise::header(ui, view, exercise),
        _ if let Some(stay) = live_game => live::header(ui, view, stay),
        _ => play::score_card(ui, view),
    });

    let actions = match activity {
        Activity::Review(reviewing) => review::actions(view, reviewing),
        Activity::Exercise(exercise) => exercise::actions(view, exercise),
        _ if let Some(stay) = live_game => live::actions(view, stay),
        _ => play::actions(view),
    };
    let bar = ActionBar::arrange(actions, layout);
    let bar_rect = layout.actions.with_min_y(layout.actions.bottom() - bar.height());
    within(ui, "actions", bar_rect, |ui| bar.show(ui, view));

    // The cards take over any row that the actions leave empty.
    let info = layout.info.with_max_y(layout.info.bottom() + bar_rect.top() - layout.actions.top());
    let room = Room::of(ui, layout.info);
    let cards = within(ui, "cards", info, |ui| {
        widgets::scrolling(ui, view.stage.shown().plies(), |ui| {
            cards::alert(ui, view);
            match (view.stage.show_me(), activity) {
                _ if view.interface.has_engine_failed => cards::engine_failure(ui, view),
                (Some(demo), _) => cards::show_me(ui, view, &demo.game, demo.has_begun),
                (None, Activity::Review(reviewing)) => review::cards(ui, view, reviewing, room),
                (None, Activity::Exercise(exercise)) => exercise::cards(ui, view, exercise, room),
                (None, _) if let Some(stay) = live_game => live::cards(ui, view, stay),
                (None, _) => play::cards(ui, view, room),
            }
        })
    });

    let rest = info.with_min_y(cards.bottom() + GAP);
    within(ui, "beneath cards", rest, |ui| match activity {
        Activity::Exercise(exercise) => exercise::outlook(ui, view, exercise),
        Activity::Play if view.stage.session.timeline.whole().plies() == 0 => {
            play::other_games(ui, view);
        }
        _ => move_list::card(ui, view),
    });
    bar.overflow
}
