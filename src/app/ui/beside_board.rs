//! Lays out the panels around the board: a header, the cards, whatever fits beneath them, and the
//! action bar.

use bevy_egui::egui::Ui;

use super::{
    action_bar::ActionBar,
    cards::{self, CardSpace},
    exercise,
    layout::Layout,
    live, move_list, play, review,
    view::View,
    widgets::{self, Action, within},
};
use crate::app::{model::OnBoard, theme::GAP};

/// Returns the actions that did not fit in the action bar.
pub fn show(ui: &mut Ui, view: &View, game: OnBoard, layout: &Layout) -> Vec<Action> {
    within(ui, "header", layout.header, |ui| match game {
        OnBoard::Local(session) => play::score_card(ui, view, session),
        OnBoard::Live(live) => live::header(ui, view, live),
        OnBoard::Review(review_state) => review::header(ui, view, review_state),
        OnBoard::Exercise(exercise) => exercise::header(ui, view, exercise),
    });

    let actions = match game {
        OnBoard::Local(session) => play::actions(view, session),
        OnBoard::Live(live) => live::actions(view, live),
        OnBoard::Review(review_state) => review::actions(view, review_state),
        OnBoard::Exercise(exercise) => exercise::actions(view, exercise),
    };
    let bar = ActionBar::arrange(actions, layout);
    let bar_rect = layout.actions.with_min_y(layout.actions.bottom() - bar.height());
    within(ui, "actions", bar_rect, |ui| bar.show(ui, view));

    // The cards take over any row that the actions leave empty.
    let info = layout.info.with_max_y(layout.info.bottom() + bar_rect.top() - layout.actions.top());
    let space = CardSpace::of(ui, layout.info);
    let cards = within(ui, "cards", info, |ui| {
        widgets::scrolling(ui, view.stage.displayed_game().plies(), |ui| {
            cards::alerts(ui, view);
            if view.interface.has_engine_failed {
                return cards::engine_failure(ui, view);
            }
            if let Some(demo) = view.stage.show_me() {
                return cards::show_me(ui, view, &demo.game, demo.has_begun);
            }
            match game {
                OnBoard::Local(session) => play::cards(ui, view, session, space),
                OnBoard::Live(live) => live::cards(ui, view, live),
                OnBoard::Review(review_state) => review::cards(ui, view, review_state, space),
                OnBoard::Exercise(exercise) => exercise::cards(ui, view, exercise, space),
            }
        })
    });

    let rest = info.with_min_y(cards.bottom() + GAP);
    within(ui, "beneath cards", rest, |ui| match game {
        OnBoard::Exercise(exercise) => exercise::overview(ui, view, exercise),
        OnBoard::Local(session) if session.timeline.whole().plies() == 0 => {
            play::other_games(ui, view, session);
        }
        OnBoard::Local(_) | OnBoard::Live(_) | OnBoard::Review(_) => move_list::card(ui, view),
    });
    bar.overflow
}
