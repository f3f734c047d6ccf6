//! The egui panels. Each is a plain function that reads a [`View`] of the state and sends requests.
//! Each tab has a folder.

mod action_bar;
mod announce;
mod banner;
mod beside_board;
mod board_cells;
mod board_overlay;
mod calendar;
mod cards;
mod cell_tip;
mod coach_card;
mod dialogs;
mod drawing;
mod exercise;
mod faces;
mod games;
mod journey;
mod layout;
mod live;
mod maker;
mod move_list;
mod names;
mod panels;
mod play;
mod prelude;
mod record;
mod review;
mod run_result;
mod scenery;
mod scoreboard;
mod tab_bar;
mod tries;
mod view;
mod widgets;

pub use announce::Announcement;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use layout::{Layout, Needs, ScreenKind};
#[cfg(test)]
pub use live::status as live_status;
use panels::Overflow;
pub use view::View;
use widgets::Action;
#[allow(unused_imports, reason = "only the web platform needs this")]
pub use widgets::use_system_fonts;

use super::{
    frame::FrameSet,
    model::{InterfaceRequest, OnBoard, Request, Screen, Stage},
    screen::{BoardArea, UiContext},
    theme::UiZoom,
};
use crate::text::MessageId;

pub fn plugin(app: &mut App) {
    // The Tab key visits the controls in this order.
    let panels = (
        show_beside_board.run_if(in_state(Screen::Board)),
        page(journey::map).run_if(in_state(Screen::Map)),
        page(journey::defences).run_if(in_state(Screen::Defences)),
        page(maker::show).run_if(in_state(Screen::Maker)),
        page(run_result::show).run_if(in_state(Screen::RunResult)),
        page(loading).run_if(in_state(Screen::Loading)),
        page(games::show).run_if(in_state(Screen::Games)),
        page(record::show).run_if(in_state(Screen::Record)),
        show_tabs_and_dialogs,
    );
    app.init_resource::<Layout>()
        .init_resource::<Overflow>()
        .add_plugins(announce::plugin)
        .add_systems(OnExit(Screen::Board), |mut overflow: ResMut<Overflow>| *overflow = default())
        .add_systems(
            Update,
            (lay_out.in_set(FrameSet::LayOut), panels.chain().in_set(FrameSet::ShowPanels)),
        );
}

/// Adds the dialogs that only the desktop version has.
pub fn desktop_plugin(app: &mut App) {
    let show = |screen: Res<UiContext>, view: View, mut requests: MessageWriter<Request>| {
        dialogs::show_desktop_only(&screen, &view);
        requests.write_batch(view.take_requests());
    };
    app.add_systems(Update, show.after(show_tabs_and_dialogs).in_set(FrameSet::ShowPanels));
}

fn lay_out(
    screen: Res<UiContext>,
    stage: Res<Stage>,
    ui_zoom: Res<UiZoom>,
    mut layout: ResMut<Layout>,
    mut board: ResMut<BoardArea>,
) {
    let kind = match stage.on_board() {
        Some(OnBoard::Local(_) | OnBoard::Live(_)) | None => ScreenKind::Game,
        Some(OnBoard::Review(_)) => ScreenKind::Review,
        Some(OnBoard::Exercise(exercise)) if exercise.level().is_some() => ScreenKind::Level,
        Some(OnBoard::Exercise(_)) => ScreenKind::Exercise,
    };
    let cells_per_side = stage.displayed_game().rules().bounds().longer_side();
    let needs = Needs { kind, cells_per_side, text_scale: ui_zoom.text_scale };
    *layout = Layout::of(screen.content_rect(), needs);
    board.0 = layout.board;
}

fn show_beside_board(
    screen: Res<UiContext>,
    layout: Res<Layout>,
    view: View,
    mut overflow: ResMut<Overflow>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(game) = view.stage.on_board() {
        *overflow = beside_board::show(&mut screen.root_ui("panels"), &view, game, &layout);
    }
    requests.write_batch(view.take_requests());
}

/// The system for a screen that has no board, and whose contents `show` draws.
fn page(
    show: fn(&mut Ui, &View),
) -> impl Fn(Res<UiContext>, Res<Layout>, Res<State<Screen>>, View, MessageWriter<Request>) {
    move |screen, layout, state, view, mut requests| {
        widgets::within(&mut screen.root_ui("panels"), "page", layout.page, |ui| {
            // On the map and in the maker, a notice answers a press on something that must not move away from under the finger.
            // Any other message stays for too long to cover a part of the map.
            if matches!(**state, Screen::Map | Screen::Maker) && view.interface.notice.is_some() {
                banner::over_top_of(ui, &view, ui.max_rect());
            } else {
                banner::show(ui, &view);
            }
            if view.interface.has_engine_failed {
                engine_failure(ui, &view)
            } else {
                show(ui, &view)
            }
        });
        requests.write_batch(view.take_requests());
    }
}

fn engine_failure(ui: &mut Ui, view: &View) {
    widgets::card(ui, |ui| {
        cards::engine_failure(view).show_in_full(ui, view);
        let retry = Action::new(MessageId::TryAgain, InterfaceRequest::RestartEngine);
        widgets::actions(ui, view, &[retry.primary()], 1);
    });
}

fn loading(ui: &mut Ui, view: &View) {
    widgets::card(ui, |ui| {
        widgets::paragraph(ui, view.translate(MessageId::Loading), view.palette.muted);
    });
}

fn show_tabs_and_dialogs(
    screen: Res<UiContext>,
    layout: Res<Layout>,
    view: View,
    overflow: Res<Overflow>,
    announcement: Res<Announcement>,
    mut requests: MessageWriter<Request>,
) {
    let ui = &mut screen.root_ui("tabs");
    tab_bar::show(ui, &view, &layout);
    dialogs::show(&screen, &view, &layout, &overflow);
    // The page has a live region of its own.
    if !view.preferences.system.is_browser {
        announce::live_region(ui, &announcement);
    }
    requests.write_batch(view.take_requests());
}
