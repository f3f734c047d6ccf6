//! The egui panels. Each is a plain function that reads a [`View`] of the state and sends requests.
//! Each tab has a folder.

mod action_bar;
mod announce;
mod beside_board;
mod cards;
mod coach_card;
mod dialogs;
mod exercise;
mod games;
mod layout;
mod learn;
mod live;
mod move_list;
mod names;
mod play;
mod puzzle_choices;
mod review;
mod tab_bar;
mod view;
mod widgets;

pub use announce::Announcement;
#[cfg(any(test, target_family = "wasm"))]
pub use announce::describe_control;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use layout::Layout;
use view::View;

use super::{
    frame::FrameSet,
    model::{Activity, Request, Stage},
    screen::{BoardArea, UiContext},
    theme::HasPalette,
};
use crate::text::MessageId;

pub fn plugin(app: &mut App) {
    app.add_plugins((announce::plugin, live::plugin)).add_systems(
        Update,
        (lay_out.in_set(FrameSet::LayOut), show_panels.in_set(FrameSet::ShowPanels)),
    );
}

fn layout(screen: &UiContext, stage: &Stage) -> Layout {
    Layout::of(screen.content_rect(), stage.displayed_game().rules().size())
}

fn lay_out(screen: Res<UiContext>, stage: Res<Stage>, mut board: ResMut<BoardArea>) {
    board.0 = layout(&screen, &stage).board;
}

fn show_panels(
    screen: Res<UiContext>,
    view: View,
    announcement: Res<Announcement>,
    mut requests: MessageWriter<Request>,
) {
    let ui = &mut screen.root_ui("panels");
    let layout = layout(&screen, &view.stage);
    let mut overflow = Vec::new();
    if let Some(game) = view.stage.on_board() {
        overflow = beside_board::show(ui, &view, game, &layout);
    } else {
        widgets::within(ui, "page", layout.page, |ui| page(ui, &view));
    }
    tab_bar::show(ui, &view, &layout);
    dialogs::show(&screen, &view, &overflow);
    announce::live_region(ui, &announcement);
    requests.write_batch(view.take_requests());
}

/// A screen with no board.
fn page(ui: &mut Ui, view: &View) {
    widgets::scrolling(ui, view.stage.tab(), |ui| {
        cards::alerts(ui, view);
        if view.interface.has_engine_failed {
            return cards::engine_failure(ui, view);
        }
        match view.stage.activity() {
            Activity::Lessons => learn::lessons(ui, view),
            Activity::Defences => learn::defences(ui, view),
            Activity::Games => games::show(ui, view),
            _ => widgets::card(ui, |ui| {
                widgets::paragraph(
                    ui,
                    view.translate(MessageId::PuzzlesLoading),
                    ui.palette().muted,
                );
            }),
        }
    });
}
