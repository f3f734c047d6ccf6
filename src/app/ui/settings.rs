//! The Settings dialog.

use bevy_egui::egui::Ui;

use super::{
    View,
    dialogs::section,
    widgets::{self, Action},
};
use crate::{app::request::Request, store::Settings, text::Language};

const VOLUME_STEP: u8 = 10;

pub fn show(ui: &mut Ui, view: &View) {
    let settings = view.preferences.settings;
    let choice = |label: &'static str, changed: Settings, is_on| {
        Action::new(label, Request::ChangeSettings(changed)).chosen(is_on)
    };

    section(ui, view, "settings-language");
    let languages = Language::ALL.map(|language| {
        let name = match language {
            Language::English => "language-english",
            Language::Simplified => "language-simplified",
            Language::Traditional => "language-traditional",
        };
        choice(
            name,
            Settings { language: Some(language), ..settings },
            language == view.preferences.language(),
        )
    });
    widgets::actions(ui, view, &languages, 3);

    section(ui, view, "settings-sound");
    let volume = settings.volume.min(100);
    let steps =
        [volume.saturating_sub(VOLUME_STEP), (volume + VOLUME_STEP).min(100)].map(|changed| {
            (changed != volume).then_some(Request::ChangeSettings(Settings {
                volume: changed,
                muted: false,
                ..settings
            }))
        });
    widgets::stepper(ui, view, "settings-volume", format!("{volume}%"), steps);
    let muting = [("settings-sound-on", false), ("settings-mute", true)];
    widgets::actions(
        ui,
        view,
        &muting.map(|(label, muted)| {
            choice(label, Settings { muted, ..settings }, muted == settings.muted)
        }),
        2,
    );

    section(ui, view, "settings-motion");
    let motions =
        [("motion-system", None), ("motion-full", Some(false)), ("motion-reduced", Some(true))]
            .map(|(label, reduced_motion)| {
                choice(
                    label,
                    Settings { reduced_motion, ..settings },
                    reduced_motion == settings.reduced_motion,
                )
            });
    widgets::actions(ui, view, &motions, 3);

    section(ui, view, "memory-mode");
    let memory =
        [("memory-mode-off", false), ("memory-mode-on", true)].map(|(label, memory_mode)| {
            choice(label, Settings { memory_mode, ..settings }, memory_mode == settings.memory_mode)
        });
    widgets::actions(ui, view, &memory, 2);
}
