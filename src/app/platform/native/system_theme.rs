//! Follows the system's light or dark theme on macOS and Windows, where winit reports it.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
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
    mut redraws: ResMut<RedrawScheduler>,
) {
    // `Window::window_theme` holds only the theme at start-up, so later changes are remembered in
    // `latest`.
    let changed_to = changes.read().last().map(|change| change.theme);
    let theme = changed_to.or(*latest).or(window.window_theme);
    if theme != *latest {
        *latest = theme;
        preferences.system.theme =
            if theme == Some(WindowTheme::Light) { Theme::Light } else { Theme::Dark };
        redraws.request_redraw();
    }
}
