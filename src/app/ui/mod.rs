//! The panels: plain functions from a view of the state to requests.

mod board_input;
mod cards;
mod dialogs;
mod drill;
mod games;
mod layout;
mod learn;
mod move_list;
mod navigation;
mod outlook;
mod play;
mod review;
mod settings;
mod setup;
pub mod theme;
mod widgets;

use std::cell::RefCell;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Id, Rect, Ui, UiBuilder, accesskit};
pub use board_input::board_id;
pub use drill::drill_words;
use layout::Layout;
pub use setup::setup_of;
use widgets::{Action, within};

use super::{
    announce::Announcement,
    board::BoardArea,
    frame::Step,
    insight::Coach,
    interface::{Dialog, Interface, Preferences},
    keyboard::Cursor,
    library::Library,
    past::Past,
    request::Request,
    saves::Saves,
    stage::{Activity, Stage},
    turn::TurnState,
};
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    let screen = Screen::default();
    theme::install(&screen.0);
    app.insert_resource(screen).add_systems(
        Update,
        (theme::follow_preferences, show_panels).chain().in_set(Step::ShowPanels),
    );
}

/// The egui context, which is open for drawing throughout `Update`.
#[derive(Resource, Default)]
pub struct Screen(pub egui::Context);

/// All that a panel may read, and the one way in which it may act.
#[derive(SystemParam)]
struct View<'w, 's> {
    stage: Res<'w, Stage>,
    turn: Res<'w, TurnState>,
    interface: Res<'w, Interface>,
    preferences: Res<'w, Preferences>,
    coach: Res<'w, Coach>,
    saves: Res<'w, Saves>,
    library: Res<'w, Library>,
    past: Res<'w, Past>,
    cursor: Res<'w, Cursor>,
    requests: Local<'s, RefCell<Vec<Request>>>,
}

impl View<'_, '_> {
    fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.preferences.language().say(phrase)
    }

    fn say_all(&self, sentences: impl IntoIterator<Item = Phrase>) -> String {
        self.preferences.language().say_all(sentences)
    }

    fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }
}

fn show_panels(
    screen: Res<Screen>,
    view: View,
    announcement: Res<Announcement>,
    mut board: ResMut<BoardArea>,
    mut requests: MessageWriter<Request>,
) {
    let context = &screen.0;
    let mut ui = Ui::new(
        context.clone(),
        Id::new("panels"),
        UiBuilder::new().max_rect(context.content_rect()),
    );
    let layout = Layout::of(context.content_rect(), view.stage.shown().rules().size());
    let mut overflow = Vec::new();
    *board = BoardArea::default();
    if view.stage.has_board() {
        *board = board_input::show(&ui, &view, layout.board);
        overflow = beside_board(&mut ui, &view, &layout);
    } else {
        within(&mut ui, "page", layout.page, |ui| page(ui, &view));
    }
    navigation::show(&mut ui, &view, &layout);
    dialogs::show(context, &view, &overflow);
    live_region(&ui, &announcement.0);
    requests.write_batch(view.requests.take());
}

fn page(ui: &mut Ui, view: &View) {
    widgets::scrolling(ui, view.stage.tab() as u8, |ui| {
        cards::alert(ui, view);
        match view.stage.activity {
            Activity::Lessons => learn::lessons(ui, view),
            Activity::Defences => learn::defences(ui, view),
            Activity::Games => games::show(ui, view),
            _ => widgets::card(ui, theme::CARD, |ui| {
                widgets::paragraph(ui, view.say("puzzles-loading"), theme::MUTED)
            }),
        }
    });
}

/// Shows the panels that go with a board, and returns the actions that found no room.
fn beside_board(ui: &mut Ui, view: &View, layout: &Layout) -> Vec<Action> {
    let is_tight = layout.info.height() < cards::ROOM_FOR_TWO;
    let mut actions = within(ui, "header", layout.header, |ui| match &view.stage.activity {
        Activity::Review(reviewing) => review::header(ui, view, reviewing),
        Activity::Drill(drilling) => drill::header(ui, view, drilling),
        _ => play::header(ui, view),
    });
    let mut overflow = Vec::new();
    if !layout.is_wide && view.stage.timeline().is_some() {
        actions.sort_by_key(|action| action.rank);
        overflow = actions.split_off((layout.action_slots() - 1).min(actions.len()));
        actions.push(Action::new("more", Request::ShowDialog(Some(Dialog::More))));
    }
    let unused = layout.unused_action_height(actions.len());
    let (info, buttons) = (
        layout.info.with_max_y(layout.info.bottom() + unused),
        layout.actions.with_min_y(layout.actions.top() + unused),
    );
    within(ui, "actions", buttons, |ui| {
        widgets::actions(ui, view, &actions, layout.action_columns.min(actions.len()))
    });
    let cards = within(ui, "cards", info, |ui| {
        widgets::scrolling(ui, view.stage.shown().plies(), |ui| {
            cards::alert(ui, view);
            match &view.stage.activity {
                Activity::Review(reviewing) => review::cards(ui, view, reviewing, is_tight),
                Activity::Drill(drilling) => drill::cards(ui, view, drilling, is_tight),
                _ => play::cards(ui, view, is_tight),
            }
        })
    });
    let rest = info.with_min_y(cards.bottom() + theme::GAP);
    match view.stage.drilling() {
        Some(drilling) => within(ui, "outlook", rest, |ui| outlook::show(ui, view, drilling)),
        None if rest.height() >= move_list::LEAST_HEIGHT => {
            within(ui, "moves", rest, |ui| move_list::card(ui, view))
        }
        None => {}
    }
    overflow
}

/// An unseen node whose text AccessKit hands to a screen reader whenever it changes.
fn live_region(ui: &Ui, text: &str) {
    let id = ui
        .interact(
            Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(1.0)),
            Id::new("news"),
            egui::Sense::hover(),
        )
        .id;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(accesskit::Role::Status);
        node.set_live(accesskit::Live::Polite);
        node.set_label(text);
    });
}
