//! The egui panels. Each is a plain function that reads a [`View`] of the state and sends requests.
//! Each tab has a folder.

mod action_bar;
mod announce;
mod banner;
mod beside_board;
mod board_overlay;
mod cards;
mod coach_card;
mod dialogs;
mod exercise;
mod faces;
mod games;
mod journey;
mod layout;
mod live;
mod move_list;
mod names;
mod play;
mod puzzle_choices;
mod review;
mod run_result;
mod scoreboard;
mod tab_bar;
mod view;
mod widgets;

pub use announce::Announcement;
#[cfg(any(test, target_family = "wasm"))]
pub use announce::describe_control;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use layout::{BannerPlace, Layout, Needs, ScreenKind};
#[cfg(test)]
pub use live::status as live_status;
pub use view::View;
use widgets::Action;

use super::{
    frame::FrameSet,
    model::{Activity, InterfaceRequest, OnBoard, Request, Stage},
    screen::{BoardArea, UiContext},
    theme::UiZoom,
};
use crate::text::MessageId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_plugins(announce::plugin).add_systems(
        Update,
        (lay_out.in_set(FrameSet::LayOut), show_panels.in_set(FrameSet::ShowPanels)),
    );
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
        Some(OnBoard::Exercise(_)) => ScreenKind::Exercise,
    };
    let cells_per_side = stage.displayed_game().rules().bounds().longer_side();
    let needs = Needs { kind, cells_per_side, text_scale: ui_zoom.text_scale };
    *layout = Layout::of(screen.content_rect(), needs);
    board.0 = layout.board;
}

fn show_panels(
    screen: Res<UiContext>,
    layout: Res<Layout>,
    view: View,
    announcement: Res<Announcement>,
    mut requests: MessageWriter<Request>,
) {
    let ui = &mut screen.root_ui("panels");
    let overflow = if let Some(game) = view.stage.on_board() {
        beside_board::show(ui, &view, game, &layout)
    } else {
        widgets::within(ui, "page", layout.page, |ui| page(ui, &view));
        default()
    };
    tab_bar::show(ui, &view, &layout);
    dialogs::show(&screen, &view, &layout, &overflow);
    announce::live_region(ui, &announcement);
    requests.write_batch(view.take_requests());
}

/// A screen with no board.
fn page(ui: &mut Ui, view: &View) {
    // On the map a notice answers a press on a stop, which must not move away from under the finger.
    // A reminder stays for too long to cover a part of the map.
    if matches!(view.stage.activity(), Activity::Map) && view.live_reminder().is_none() {
        banner::floating(ui, view, BannerPlace::TopOf(ui.max_rect()));
    } else {
        banner::show(ui, view);
    }
    if view.interface.has_engine_failed {
        return widgets::card(ui, |ui| {
            cards::engine_failure(view).show_in_full(ui, view);
            let retry = Action::new(MessageId::TryAgain, InterfaceRequest::RestartEngine);
            widgets::actions(ui, view, &[retry.primary()], 1);
        });
    }
    let tab = view.stage.tab();
    match view.stage.activity() {
        Activity::Map => journey::map(ui, view),
        Activity::Defences => widgets::scrolling(ui, tab, |ui| journey::defences(ui, view)),
        Activity::RunResult { run, misses } => {
            widgets::scrolling(ui, tab, |ui| run_result::show(ui, view, run, misses))
        }
        Activity::Games => games::show(ui, view),
        _ => widgets::card(ui, |ui| {
            widgets::paragraph(ui, view.translate(MessageId::PuzzlesLoading), view.palette.muted);
        }),
    }
}
