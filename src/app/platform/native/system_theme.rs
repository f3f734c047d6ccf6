//! Whether the desktop is light or dark, on macOS and Windows, where the window is told.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::Preferences,
    },
    store::Theme,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_system_theme.in_set(FrameSet::RecordInput));
}

fn follow_system_theme(
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut latest: Local<Option<WindowTheme>>,
    mut preferences: ResMut<Preferences>,
    mut clock: ResMut<Clock>,
) {
    // The window holds only the theme that it opened under.
    let theme =
        changes.read().last().map(|change| change.theme).or(*latest).or(window.window_theme);
    if theme != *latest {
        *latest = theme;
        preferences.system.theme =
            if theme == Some(WindowTheme::Light) { Theme::Light } else { Theme::Dark };
        clock.keep_awake();
    }
}
