//! The title, the tabs and the way to Settings.

use bevy_egui::egui::{Align, Color32, Id, Rect, Stroke, Ui, vec2};

use super::{
    View,
    layout::Layout,
    theme::{self, TOUCH},
    widgets::{self, Action, Look},
};
use crate::app::{
    board::glyph::capsule,
    interface::Dialog,
    request::{Request, Tab},
};

const TABS: [(Tab, &str); 4] = [
    (Tab::Play, "tab-play"),
    (Tab::Learn, "tab-learn"),
    (Tab::Puzzles, "tab-puzzles"),
    (Tab::Games, "tab-games"),
];

pub fn show(ui: &mut Ui, view: &View, layout: &Layout) {
    let mut bar = layout.tabs;
    let open_settings = Request::ShowDialog(Some(Dialog::Settings));
    let settings = bar.with_min_x(bar.right() - if layout.is_wide { 92.0 } else { TOUCH });
    if layout.is_wide {
        let title = widgets::fitted_text(
            ui,
            bar,
            Align::Min,
            view.say("title"),
            theme::bold(23.0),
            theme::TEXT,
        );
        bar.min.x = title.right() + 28.0;
    }
    let width = ((settings.left() - bar.left()) / TABS.len() as f32).min(if layout.is_wide {
        88.0
    } else {
        f32::MAX
    });
    for (index, (tab, label)) in TABS.into_iter().enumerate() {
        let rect =
            Rect::from_min_size(bar.min + vec2(index as f32 * width, 0.0), vec2(width, TOUCH));
        let action = Action {
            look: Look::Tab(view.stage.tab() == tab),
            ..Action::new(label, Request::Open(tab))
        };
        widgets::button(ui, view, Id::new(label), rect, &action);
    }
    let id = Id::new("open settings");
    if layout.is_wide {
        widgets::button(
            ui,
            view,
            id,
            settings,
            &Action { look: Look::Tab(false), ..Action::new("settings", open_settings) },
        );
    } else {
        if widgets::pressable(ui, id, settings, &view.say("settings"), Color32::TRANSPARENT)
            .clicked()
        {
            view.ask(open_settings);
        }
        paint_sliders(ui, settings);
    }
}

fn paint_sliders(ui: &Ui, rect: Rect) {
    for (down, knob) in [(-6.0, -3.0), (0.0, 4.0), (6.0, -1.0)] {
        let at = |right: f32| rect.center() + vec2(right, down);
        capsule(ui.painter(), [at(-8.0), at(8.0)], Stroke::new(1.5, theme::MUTED));
        ui.painter().circle_filled(at(knob), 2.6, theme::MUTED);
    }
}
