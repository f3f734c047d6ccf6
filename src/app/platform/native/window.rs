//! Manages the desktop window's size, icon, title and full-screen mode.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCloseRequested, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use winit::window::{Fullscreen, Icon};

use crate::app::{
    frame::FrameSet,
    model::{FullScreen, PlatformCommand, Preferences, Stage},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, set_icon)
        .add_systems(
            Update,
            (update_full_screen, update_title).in_set(FrameSet::RunPlatformCommands),
        )
        .add_systems(
            PostUpdate,
            hide.run_if(on_message::<WindowCloseRequested>.or_else(on_message::<AppExit>)),
        );
}

pub fn window() -> Window {
    Window {
        title: "Fleeting".into(),
        name: Some("fleeting".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

/// Calls `act` with the winit window. The marker keeps the system on the main thread, which alone
/// can reach it.
fn with_winit_window(_main_thread: NonSendMarker, act: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.windows.values().next() {
            act(window);
        }
    });
}

fn set_icon(main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let pixels = include_bytes!("../../../../assets/icon/64.rgba");
    let icon = Icon::from_rgba(pixels.into(), SIDE, SIDE).ok();
    with_winit_window(main_thread, |window| window.set_window_icon(icon));
}

/// The program may have to wait for the disk before it exits, and must not show a frozen window meanwhile.
fn hide(main_thread: NonSendMarker) {
    with_winit_window(main_thread, |window| window.set_visible(false));
}

fn update_title(stage: Res<Stage>, preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    if stage.is_changed() {
        let title = preferences.language().translate(stage.title());
        window.reborrow().map_unchanged(|window| &mut window.title).set_if_neq(title);
    }
}

/// Toggles and tracks full screen through winit, because Bevy's `Window` misses changes made from
/// the title bar.
fn update_full_screen(
    main_thread: NonSendMarker,
    mut commands: MessageReader<PlatformCommand>,
    mut preferences: ResMut<Preferences>,
) {
    with_winit_window(main_thread, |window| {
        for command in commands.read() {
            if *command == PlatformCommand::ToggleFullScreen {
                let is_windowed = window.fullscreen().is_none();
                window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
            }
        }
        preferences.system.full_screen =
            if window.fullscreen().is_some() { FullScreen::On } else { FullScreen::Off };
    });
}
